pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The best move for each hand against each open card. A row is a button that practises it.
// The dealer's cards head the columns, and stay in view.
Item {
    id: root

    required property Chart chart
    // In a short panel the kinds stand beside the chart, which needs the height.
    readonly property bool low: height < 300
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

        Flow {
            width: parent.width
            topPadding: Theme.gap
            spacing: Theme.gap * 1.6

            Repeater {
                model: root.chart.movesUsed

                Label {
                    id: key

                    required property int modelData

                    leftPadding: Theme.small * 1.4
                    text: `${Words.initial(modelData)} = ${Words.action(modelData)}`
                    size: Theme.small

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: Theme.small
                        height: width
                        color: Theme.actionColour(key.modelData)
                    }
                }
            }
        }

        Paragraph {
            topPadding: Theme.gap
            text: !root.chart.rows.length ? qsTr("Working out this table…") : qsTr("Where a double or a surrender is not open, hit, unless a small letter says to stand.") + " " + qsTr("Never insure. Tap a row to practise it. A soft total counts an ace as 11. The coach sees your exact cards, so in close cases it can differ from the chart.")
            size: Theme.px(14, 12)
            color: Theme.quietText
        }
    }
}
