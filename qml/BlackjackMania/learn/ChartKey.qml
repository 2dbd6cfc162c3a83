pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// What the chart's letters and marks mean.
Flow {
    id: root

    required property Sheet sheet
    readonly property int line: Theme.small * 1.8

    component Meaning: Label {
        height: root.line
        rightPadding: Theme.gap
        size: Theme.small
    }

    spacing: 4

    Repeater {
        model: root.sheet.key

        Row {
            id: entry

            required property Square modelData

            spacing: Theme.gap / 2

            ChartSquare {
                width: root.line * 1.3
                height: root.line
                square: entry.modelData
            }

            Meaning {
                text: MoveWords.square(entry.modelData.move, entry.modelData.fallback)
            }
        }
    }

    Repeater {
        model: [Grasp.Known, Grasp.Shaky]

        Row {
            id: level

            required property int modelData

            spacing: Theme.gap / 2

            GraspMark {
                anchors.verticalCenter: parent.verticalCenter
                grasp: level.modelData
            }

            Meaning {
                text: CoachWords.grasp(level.modelData)
            }
        }
    }
}
