pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import BlackjackMania.Bridge
import "../controls"
import "../style"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property History history: pages.history

    component ExportButton: TextButton {
        required property int format
        required property string name

        visible: root.backend.can.mayExport && (root.history.onlyMistakes || root.history.total > 0)
        text: tools.width > Theme.type(760, 700) ? Accessible.name : name
        size: Theme.type(15, 13)
        available: !root.history.exporting
        Accessible.name: qsTr("Export %1").arg(name)
        onTriggered: root.history.exportAs(format)
    }

    title: qsTr("History")
    gist: history.total ? count.text : emptiness.text
    Component.onCompleted: if (history.startRow)
        list.positionViewAtIndex(history.startRow, ListView.Center)

    Item {
        id: tools

        width: parent.width
        height: Theme.touch

        Label {
            id: count

            objectName: "history-count"
            width: Math.min(implicitWidth, exports.x - Theme.gap)
            height: parent.height
            wrapMode: Text.Wrap
            fontSizeMode: Text.Fit
            text: qsTr("%Ln round(s)", "", root.history.total) + (root.history.searching ? "…" : "")
            color: Theme.quietText
        }

        Slider {
            objectName: "history-position"
            x: count.width + Theme.gap
            width: exports.x - x - Theme.gap
            visible: root.history.total > 30 && width >= Theme.touch * 1.5
            text: qsTr("Go to a round")
            from: 1
            to: root.history.total
            stepSize: 1
            setting: {
                const topRow = list.indexAt(0, list.contentY);
                const rowBelowGap = list.indexAt(0, list.contentY + list.spacing + 1);
                return root.history.total - Math.max(0, rowBelowGap, topRow);
            }
            onChosen: number => list.positionViewAtIndex(root.history.total - number, ListView.Beginning)
        }

        Row {
            id: exports

            anchors.right: parent.right
            spacing: 4

            TextButton {
                objectName: "only-mistakes"
                visible: root.backend.can.hasCoach && (lit || root.history.total > 0)
                lit: root.history.onlyMistakes
                text: tools.width > Theme.type(600, 520) ? Accessible.name : qsTr("Mistakes", "a filter")
                size: Theme.type(15, 13)
                Accessible.role: Accessible.CheckBox
                Accessible.name: qsTr("Only mistakes")
                Accessible.checkable: true
                Accessible.checked: lit
                onTriggered: root.history.filter(!lit)
            }

            ExportButton {
                objectName: "export-csv"
                format: ExportFormat.Csv
                name: "CSV"
            }

            ExportButton {
                objectName: "export-json"
                format: ExportFormat.Json
                name: "JSON"
            }
        }
    }

    ListView {
        id: list

        objectName: "history-list"
        y: tools.height + Theme.gap
        width: parent.width
        height: parent.height - y
        clip: true
        focus: true
        currentIndex: -1
        keyNavigationEnabled: false
        // Rows made ahead in Qt's cache stay hidden from screen readers; those in a margin do not.
        cacheBuffer: 0
        displayMarginBeginning: Theme.touch
        displayMarginEnd: Theme.touch
        spacing: 4
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.Document
        Accessible.name: qsTr("Read with the down arrow")
        Keys.onPressed: event => bar.handle(event)

        model: root.history.rounds

        delegate: HistoryRow {
            width: list.width
            onTriggered: root.pages.replay.start(row.roundId)
        }

        T.ScrollBar.vertical: ScrollBar {
            id: bar

            view: list
        }
    }

    Paragraph {
        id: emptiness

        anchors.centerIn: parent
        horizontalAlignment: Text.AlignHCenter
        visible: root.history.total === 0
        text: {
            if (root.history.searching)
                return qsTr("Looking for mistakes…");
            if (root.history.onlyMistakes)
                return qsTr("No round has a mistake.");
            return qsTr("Finished rounds appear here. Choose one to watch it again.");
        }
        color: Theme.quietText
    }
}
