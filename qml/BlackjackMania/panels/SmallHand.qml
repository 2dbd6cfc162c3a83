pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A hand as a row of indices, which wraps if it is wider than `room`.
Flow {
    id: root

    required property PastHand hand
    required property real room
    property string text

    width: Math.min(room, Array.from(visibleChildren).reduce((sum, child) => sum + child.width + spacing, 0))
    spacing: 2

    Label {
        height: Theme.type(28, 24)
        rightPadding: Theme.gap
        visible: root.text !== ""
        text: root.text
        size: Theme.small
        color: Theme.quietText
    }

    Repeater {
        model: root.hand.faces

        Rectangle {
            id: card

            required property Face modelData
            readonly property color ink: Theme.suitColour(modelData.suit)

            width: rank.width + suit.width + 8
            height: Theme.type(28, 24)
            radius: 3
            color: Theme.paper

            Label {
                id: rank

                x: 3
                height: parent.height
                text: card.modelData.rank
                weight: 700
                color: card.ink
            }

            Drawing {
                id: suit

                x: rank.width + 4
                anchors.verticalCenter: parent.verticalCenter
                across: Theme.type(14, 11)
                name: "suits/" + Art.suitLetter(card.modelData.suit)
                ink: card.ink
            }
        }
    }

    Label {
        height: Theme.type(28, 24)
        leftPadding: 3
        text: root.hand.total
        size: Theme.small
        weight: 700
        color: Theme.gold
    }
}
