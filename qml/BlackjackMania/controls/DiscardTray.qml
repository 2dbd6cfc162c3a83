pragma ComponentBehavior: Bound
import QtQuick
import "../style"

// A discard tray from the front. It is as high as the whole shoe, so its decks can be judged by eye. Give it a height.
Item {
    id: root

    // The shoe's size, and how many of its cards lie here.
    required property int decks
    required property real cards
    // A notch on the posts for each deck, and a number beside each notch, for which it needs room on its right.
    property bool notched: true
    property bool numbered: false
    // The drawings in resources/art/lasting_shoe.py are in these units.
    readonly property real grain: height / 250
    readonly property int floor: Math.round(222 * grain)
    readonly property int fullPile: Math.round(150 * grain)
    readonly property int pile: cards > 0 ? Math.max(1, Math.round(fullPile * cards / (decks * 52))) : 0

    width: Math.round(170 * grain)

    Drawing {
        across: root.width
        down: root.height
        name: "lasting/tray-back"
    }

    Item {
        id: front

        x: Math.round((root.width - width) / 2)
        y: root.floor - height
        width: edges.width
        height: root.pile
        clip: true

        Drawing {
            id: edges

            y: parent.height - height
            across: Math.round(130 * root.grain)
            down: root.fullPile
            name: "lasting/pile-front"
        }
    }

    Drawing {
        x: front.x
        y: front.y - height
        across: front.width
        down: Math.round(44 * root.grain)
        visible: root.pile > 0
        name: "lasting/pile-top"
    }

    Drawing {
        across: root.width
        down: root.height
        name: "lasting/tray-front"
    }

    Repeater {
        model: root.notched ? root.decks : 0

        Item {
            id: notch

            required property int index

            y: root.floor - Math.round(root.fullPile * (index + 1) / root.decks)

            Repeater {
                model: [8, 148]

                Rectangle {
                    required property int modelData

                    x: Math.round(modelData * root.grain)
                    width: Math.round(14 * root.grain)
                    height: Math.max(1, Math.round(1.6 * root.grain))
                    color: Theme.gold
                }
            }

            Label {
                x: root.width
                y: -height / 2
                visible: root.numbered
                text: notch.index + 1
                size: Math.min(Theme.small, Math.max(12, root.fullPile / root.decks))
                color: Theme.quietText
                Accessible.ignored: true
            }
        }
    }
}
