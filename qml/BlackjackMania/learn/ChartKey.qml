pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// What the chart's letters and marks mean.
Flow {
    id: root

    required property Chart chart
    required property bool differs

    component KeyEntry: Label {
        leftPadding: Theme.small * 1.4
        rightPadding: Theme.gap * 1.2
        size: Theme.small
    }

    spacing: 4

    Repeater {
        model: root.chart.movesUsed

        KeyEntry {
            id: move

            required property int modelData

            text: `${Words.initial(modelData)} = ${Words.action(modelData)}`

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.small
                height: width
                color: Theme.actionColour(move.modelData)
            }
        }
    }

    Repeater {
        model: [Grasp.Known, Grasp.Shaky, Grasp.Unseen]

        KeyEntry {
            id: level

            required property int modelData

            text: CoachWords.grasp(modelData)

            GraspMark {
                anchors.verticalCenter: parent.verticalCenter
                grasp: level.modelData
            }
        }
    }

    KeyEntry {
        visible: root.differs
        text: qsTr("Differs from the usual casino")
        color: Theme.gold

        Drawing {
            anchors.verticalCenter: parent.verticalCenter
            across: Theme.small
            name: "icons/corner"
            ink: Theme.paper
        }
    }
}
