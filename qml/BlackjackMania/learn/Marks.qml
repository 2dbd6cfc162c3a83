pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../style"

// A notch for each hand of an exercise. A miss is lower than the rest, so that colour is not all that tells.
Row {
    id: root

    required property Practice practice
    readonly property int notches: practice.length || 20

    objectName: "marks"
    height: Theme.px(9, 6)
    spacing: 2

    Repeater {
        model: root.notches

        Rectangle {
            required property int index
            readonly property int mark: root.practice.marks[index] ?? -1

            y: root.height - height
            width: (root.width + root.spacing) / root.notches - root.spacing
            height: mark === Mark.Right ? root.height : mark < 0 ? 2 : root.height / 2
            color: [Theme.gain, Theme.focus, Theme.loss, Theme.gold][mark] ?? Theme.darkBrass
        }
    }
}
