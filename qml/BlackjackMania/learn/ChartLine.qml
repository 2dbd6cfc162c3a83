pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A row of the chart. It is a button that practises the row.
Pressable {
    id: root

    required property Chart chart
    required property int kind
    required property SheetRow row
    required property RowMarks marks
    required property int cell
    readonly property int heading: width - cell * row.squares.length
    readonly property bool lit: marks?.current !== undefined

    function spoken(square: Square, column: int): string {
        const grasp = CoachWords.grasp(marks?.grasps[column] ?? Grasp.Unseen);
        const up = CardWords.rank(chart.sheet.openCards[column]);
        const turns = square.turn ? [CountWords.rule(square.turn)] : [];
        return `${up}: ${[MoveWords.square(square.move, square.fallback), ...turns, grasp].join(", ")}`;
    }

    objectName: `drill-${kind === HandKind.Pair ? "pair" : kind === HandKind.Soft ? "soft" : "hard"}-${row.lowest}`
    height: Math.max(Theme.px(35, 48), Theme.body * 2)
    opacity: down ? 0.7 : 1
    text: qsTr("Practise: %1").arg(MoveWords.hand(kind, row.label))
    Accessible.description: Array.from(row.squares, (square, column) => spoken(square, column)).join("; ")
    onTriggered: chart.practise(kind, row.lowest, row.highest)

    Plaque {
        width: root.heading - 2
        height: root.height
        radius: 3
        color: root.lit ? Theme.gold : Theme.panelTop

        Label {
            anchors.fill: parent
            anchors.margins: 2
            horizontalAlignment: Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            text: root.row.label
            weight: 700
            color: root.lit ? Theme.textOnGold : Theme.text
        }
    }

    Repeater {
        model: root.row.squares

        ChartSquare {
            id: square

            required property Square modelData
            required property int index
            readonly property bool lit: root.marks?.current === index

            objectName: lit ? "current-cell" : ""
            x: root.heading + index * root.cell
            z: lit ? 1 : 0
            width: root.cell - 2
            height: root.height
            square: modelData
            grasp: root.marks?.grasps[index] ?? Grasp.Unseen

            Loader {
                anchors.fill: parent
                anchors.margins: -3
                active: square.lit
                sourceComponent: Rectangle {
                    radius: 6
                    color: "transparent"
                    border.color: Theme.go
                    border.width: 5
                }
            }
        }
    }
}
