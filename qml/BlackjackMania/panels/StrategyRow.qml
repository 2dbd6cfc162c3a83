pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../learn"
import "../style"
import "../words"

Pressable {
    id: root

    required property Chart chart
    required property ChartRow row
    required property int cell
    required property int heading
    readonly property string totals: CoachWords.span(row.lowest, row.highest)
    readonly property bool lit: row.current !== undefined

    objectName: {
        const kind = chart.kind === HandKind.Pair ? "pair" : chart.kind === HandKind.Soft ? "soft" : "hard";
        return `drill-${kind}-${row.lowest}`;
    }
    width: parent?.width ?? 0
    height: Theme.px(42, 48)
    opacity: down ? 0.7 : 1
    text: qsTr("Practise: %1").arg(CoachWords.hand(chart.kind, totals))
    Accessible.description: Array.from(row.squares, (square, column) => {
        const openCard = CoachWords.rank(chart.openCards[column]);
        return `${openCard}: ${Words.action(square.move)}, ${CoachWords.grasp(square.grasp)}`;
    }).join("; ")
    onTriggered: chart.practise(row.lowest, row.highest)

    Plaque {
        width: root.heading - 2
        height: root.height
        radius: 3
        color: root.lit ? Theme.gold : Theme.panelTop

        Label {
            anchors.centerIn: parent
            text: {
                const rank = CoachWords.rank(root.row.lowest);
                return root.chart.kind === HandKind.Pair ? `${rank}-${rank}` : root.totals;
            }
            weight: 700
            color: root.lit ? Theme.textOnGold : Theme.text
        }
    }

    Repeater {
        model: root.row.squares

        Rectangle {
            id: square

            required property ChartSquare modelData
            required property int index
            readonly property bool lit: root.row.current === index
            readonly property bool known: modelData.grasp === Grasp.Known
            readonly property string otherwise: modelData.elseStand ? Words.initial(Action.Stand).toLowerCase() : ""
            readonly property string text: Words.initial(modelData.move) + otherwise

            objectName: lit ? "current-cell" : ""
            x: root.heading + index * root.cell
            width: root.cell - 2
            height: root.height
            radius: 3
            color: lit ? Theme.gold : Qt.darker(Theme.actionColour(modelData.move), known ? 1 : 1.7)
            border.color: lit ? Theme.paper : Theme.brass
            border.width: lit ? 3 : known ? 1 : 0

            Label {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -5
                text: square.text
                weight: 700
                color: square.lit ? Theme.textOnGold : Theme.text
            }

            GraspMark {
                x: Math.round((square.width - width) / 2)
                y: square.height - height - 4
                visible: !square.lit
                grasp: square.modelData.grasp
            }

            Loader {
                anchors.right: parent.right
                active: square.modelData.usual >= 0
                sourceComponent: Drawing {
                    across: Theme.px(13, 10)
                    name: "icons/corner"
                    ink: square.lit ? Theme.textOnGold : Theme.paper
                }
            }
        }
    }
}
