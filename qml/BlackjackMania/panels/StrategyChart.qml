pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"

// The best move for each hand against each open card. A row is a button that practises it.
// The dealer's cards head the columns, and stay in view.
Item {
    id: root

    required property Pages pages
    required property bool printable
    readonly property Chart chart: pages.chart
    // In a short panel the kinds stand beside the chart, which needs the height.
    readonly property bool low: height < 300 || height <= 480 && width >= 560
    // Where there is room, the key stays in view under the chart.
    readonly property bool keyPinned: height > (low ? 300 : 480)
    readonly property real leftEdge: low ? kinds.width + Theme.gap : 0
    readonly property int cell: (width - leftEdge) / 12
    readonly property int heading: width - leftEdge - cell * 10

    component KindOption: Option {
        required property int kind

        lit: root.chart.kind === kind
        onTriggered: {
            root.chart.choose(kind);
            area.toTop();
        }
    }

    function inWords(play: UsualPlay): string {
        const move = qsTr("%1 against %2").arg(CoachWords.order(play.move)).arg(CoachWords.ranks(Array.from(play.openCards)));
        return `${CoachWords.hand(chart.kind, CoachWords.span(play.lowest, play.highest))}: ${move}.`;
    }

    Component.onCompleted: chart.choose(chart.kind)

    Choice {
        id: kinds

        width: root.low ? 84 : root.width
        perRow: root.low ? 1 : 3

        KindOption {
            objectName: "chart-hard"
            kind: HandKind.Hard
            text: qsTr("Hard totals")
        }

        KindOption {
            objectName: "chart-soft"
            kind: HandKind.Soft
            text: qsTr("Soft totals")
        }

        KindOption {
            objectName: "chart-pair"
            kind: HandKind.Pair
            text: qsTr("Pairs")
        }
    }

    Row {
        id: header

        objectName: "chart-header"
        x: root.leftEdge
        y: root.low ? 0 : kinds.height + Theme.gap

        Label {
            width: root.heading
            height: Theme.body * 1.5
            text: qsTr("Dealer") + " ›"
            size: Theme.small
            color: Theme.quietText
        }

        Repeater {
            model: root.chart.openCards

            Label {
                required property int modelData

                width: root.cell
                height: Theme.body * 1.5
                horizontalAlignment: Text.AlignHCenter
                text: CoachWords.rank(modelData)
                weight: 700
                color: Theme.gold
            }
        }
    }

    ScrollArea {
        id: area

        x: root.leftEdge
        y: header.y + header.height
        width: root.width - x
        height: pinned.y - y
        spacing: 2

        Repeater {
            model: root.chart.rows

            StrategyRow {
                required property ChartRow modelData

                row: modelData
                chart: root.chart
                cell: root.cell
                heading: root.heading
                onLitChanged: if (lit)
                    Qt.callLater(area.reveal, this)
            }
        }

        Loader {
            width: parent.width
            active: !root.keyPinned
            visible: active
            sourceComponent: key
        }

        Paragraph {
            objectName: "chart-warning"
            topPadding: Theme.gap
            visible: root.chart.differences.length > 0
            text: {
                const marked = qsTr("A marked corner means that this table’s play differs from the usual casino’s (six decks, dealer stands on 17, double any two, no surrender). There you would play:");
                return [marked, ...Array.from(root.chart.differences, play => root.inWords(play))].join(" ");
            }
            size: Theme.px(14, 12)
            color: Theme.gold
        }

        Paragraph {
            topPadding: Theme.gap
            text: {
                if (!root.chart.rows.length)
                    return qsTr("Working out this table…");
                const letters = qsTr("Where a double or a surrender is not open, hit, unless a small letter says to stand.");
                const notes = qsTr("Never insure. Tap a row to practise it. A soft total counts an ace as 11. The coach sees your exact cards, so in close cases it can differ from the chart.");
                return `${letters} ${notes}`;
            }
            size: Theme.px(14, 12)
            color: Theme.quietText
        }
    }

    Loader {
        id: pinned

        y: root.height - (active ? height : 0)
        width: root.width
        active: root.keyPinned
        sourceComponent: key
    }

    Component {
        id: key

        Item {
            implicitHeight: Math.max(entries.height, pdf.visible ? pdf.height : 0) + Theme.gap

            ChartKey {
                id: entries

                y: Math.round((parent.height + Theme.gap - height) / 2)
                width: pdf.visible ? pdf.x - Theme.gap : parent.width
                chart: root.chart
                differs: root.chart.differences.length > 0
            }

            TextButton {
                id: pdf

                objectName: "chart-print"
                x: parent.width - width
                y: Theme.gap
                visible: root.printable && root.chart.rows.length > 0
                text: parent.width > 560 ? Accessible.name : qsTr("PDF")
                size: Theme.px(15, 13)
                Accessible.name: qsTr("Save as PDF, for printing")
                onTriggered: root.pages.printer.save()
            }
        }
    }
}
