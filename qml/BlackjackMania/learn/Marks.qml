pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A stud for each hand of an exercise: a tick, a cross, a bulb for a hint, or still empty.
Item {
    id: root

    required property Practice practice
    readonly property int studs: practice.length || 20
    readonly property int perRow: Math.min(10, studs)
    readonly property int pitch: Math.min((width - Theme.gap * 2) / perRow, (height - Theme.gap) / 2, Theme.px(34, 26))

    objectName: "marks"

    Plaque {
        anchors.fill: parent
    }

    Grid {
        anchors.centerIn: parent
        columns: root.perRow
        spacing: 4

        Repeater {
            model: root.studs

            Plaque {
                id: stud

                required property int index
                readonly property int mark: root.practice.marks[index] ?? -1

                width: root.pitch - 4
                height: width
                radius: width / 2
                color: {
                    if (mark === Mark.Right)
                        return Theme.go;
                    return mark === Mark.Wrong ? Theme.stop : mark === Mark.Hinted ? Theme.raise : Theme.panel;
                }
                border.color: mark >= 0 || index === root.practice.marks.length ? Theme.gold : Theme.darkBrass

                Drawing {
                    anchors.centerIn: parent
                    across: stud.width * 0.66
                    name: {
                        if (stud.mark < 0)
                            return "";
                        if (stud.mark === Mark.Right)
                            return "icons/yes";
                        return stud.mark === Mark.Wrong ? "icons/no" : "icons/hint";
                    }
                    ink: Theme.text
                }
            }
        }
    }
}
