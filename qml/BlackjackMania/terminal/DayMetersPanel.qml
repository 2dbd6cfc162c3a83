pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property DayMeters meters: pages.days
    readonly property list<real> shares: [0.16, 0.19, 0.15, 0.25, 0.25]

    function cells(first: string, day: MeterDay): list<string> {
        const counts = [day.visits, day.rounds].map(count => Format.number(count, 0));
        return [first, ...counts, Format.money(day.staked), Format.money(day.returned)];
    }

    function inWords(day: int, form: string): string {
        return new Date(meters.year, meters.month - 1, day, 12).toLocaleDateString(Qt.locale(Format.localeName), form);
    }

    component MeterRow: Rectangle {
        id: row

        property list<string> cells
        property color ink: Theme.text
        property int weight: 450
        readonly property string text: cells.join(" | ")

        width: parent?.width ?? 0
        height: Theme.type(34, 28)
        color: "transparent"
        Accessible.role: Accessible.Row
        Accessible.name: text

        Row {
            x: 3

            Repeater {
                model: root.shares.length

                Label {
                    required property int index

                    width: Math.floor((row.width - Theme.gap * 2) * root.shares[index])
                    height: row.height
                    horizontalAlignment: index ? Text.AlignRight : Text.AlignLeft
                    fontSizeMode: Text.HorizontalFit
                    size: Theme.type(16, 12)
                    text: row.cells[index] ?? ""
                    color: row.ink
                    weight: row.weight
                }
            }
        }
    }

    title: qsTr("Meters by day")
    wantedWidth: Theme.type(760, 620)

    Item {
        id: month

        width: parent.width
        height: Theme.touch

        RoundButton {
            objectName: "earlier-month"
            icon: "previous"
            text: qsTr("Earlier month")
            available: root.meters.hasEarlier
            onTriggered: root.meters.turn(-1)
        }

        Label {
            objectName: "month"
            anchors.centerIn: parent
            text: {
                if (!root.meters.month)
                    return root.meters.counting ? qsTr("Counting…") : qsTr("Nobody has played yet");
                return `${Qt.locale(Format.localeName).standaloneMonthName(root.meters.month - 1)} ${root.meters.year}`;
            }
            size: Theme.large
            weight: 600
        }

        RoundButton {
            objectName: "later-month"
            anchors.right: parent.right
            icon: "next"
            text: qsTr("Later month")
            available: root.meters.hasLater
            onTriggered: root.meters.turn(1)
        }
    }

    MeterRow {
        id: headings

        y: month.height
        visible: root.meters.month > 0
        cells: [qsTr("Day"), qsTr("Visits"), qsTr("Rounds"), qsTr("Staked"), qsTr("Returned")]
        ink: Theme.quietText
    }

    ScrollArea {
        y: headings.y + headings.height
        visible: headings.visible
        spacing: 0

        MeterRow {
            objectName: "month-total"
            cells: root.cells(qsTr("Total"), root.meters.total)
            color: Theme.raised
            ink: Theme.gold
            weight: 600
        }

        Repeater {
            model: root.meters.days

            MeterRow {
                required property MeterDay modelData
                required property int index

                objectName: "day-" + modelData.day
                cells: root.cells(root.inWords(modelData.day, qsTr("ddd d", "weekday and day of the month")), modelData)
                color: index % 2 ? Theme.panelTop : "transparent"
            }
        }
    }
}
