pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// True counts on both sides of an index, with the move for each side. The present count is ringed.
Column {
    id: root

    required property Turn turn
    // NaN where the scale only shows the index.
    property real trueCount: NaN
    readonly property int side: 3
    readonly property int pitch: Math.min(Theme.type(64, 44), width / side / 2)

    component MoveName: Label {
        width: root.pitch * root.side
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        size: Theme.type(15, 12)
        weight: 700
    }

    spacing: 2
    Accessible.ignored: true

    Row {
        Repeater {
            model: root.side * 2

            Item {
                id: place

                required property int index
                readonly property int own: (root.turn?.at ?? 0) - root.side + index
                // The two ends stand for everything beyond them too.
                readonly property bool isNow: {
                    if (index === 0)
                        return root.trueCount <= own;
                    return index === root.side * 2 - 1 ? root.trueCount >= own : root.trueCount === own;
                }

                width: root.pitch
                height: figure.height + Theme.gap

                Rectangle {
                    width: parent.width - 2
                    height: parent.height
                    radius: 3
                    color: place.index < root.side ? Theme.neutral : Theme.divide
                    border.color: place.isNow ? Theme.gold : Theme.idleText
                    border.width: place.isNow ? 3 : 1
                }

                Label {
                    id: figure

                    anchors.centerIn: parent
                    text: Format.signed(place.isNow ? root.trueCount : place.own)
                    size: Math.max(Theme.least, root.pitch * 0.32)
                    weight: place.isNow ? 800 : 500
                    color: place.isNow ? Theme.gold : Theme.text
                }
            }
        }
    }

    Row {
        MoveName {
            text: MoveWords.name(root.turn?.below ?? -1)
        }

        MoveName {
            text: MoveWords.name(root.turn?.atOrAbove ?? -1)
        }
    }
}
