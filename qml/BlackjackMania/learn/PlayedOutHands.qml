pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Ten of the dealer's hands from one open card. They are played out one after another.
Grid {
    id: root

    required property Course course
    readonly property int cell: (width - spacing * (columns - 1)) / columns
    property real shown: 10

    columns: width > 420 ? 5 : 4
    spacing: Theme.gap / 2
    Accessible.role: Accessible.Graphic
    Accessible.name: {
        const totals = Array.from(course.playedOut, hand => hand.total).join(", ");
        return qsTr("Ten of the dealer’s hands end on %1.").arg(totals);
    }

    NumberAnimation on shown {
        running: Motion.moving
        from: 0
        to: 10
        duration: 2500
    }

    Repeater {
        model: root.course.playedOut

        Plaque {
            id: hand

            required property PlayedOut modelData
            required property int index
            readonly property bool bust: modelData.total > 21

            width: root.cell
            height: fan.height + outcome.height + Theme.gap * 1.4
            opacity: !Motion.moving ? 1 : Math.max(0, Math.min(1, root.shown - index))
            color: bust ? Theme.go : Theme.well
            border.color: bust ? Theme.gain : Theme.darkBrass

            CardFan {
                id: fan

                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.gap * 0.7
                faces: Array.from(hand.modelData.faces)
                cardHeight: Math.min(Theme.px(96, 54), root.cell * 0.62)
            }

            Label {
                id: outcome

                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
                y: fan.y + fan.height + 2
                text: hand.bust ? Words.outcome(Outcome.Bust) : hand.modelData.total
                size: Theme.type(15, 12)
                weight: 700
            }
        }
    }
}
