import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../motion"
import "../style"

// Lies over the shoe's picture, and empties it: the wedge follows the cards, and the cut card stands among them.
Item {
    id: root

    required property FeltShoe shoe
    required property bool animated
    // In the units of resources/art/furniture.py, from the shoe's middle. The cards fill 89 of them up to `front`.
    required property real grain
    readonly property real front: -4
    readonly property real perCard: 89 / (shoe.decks * 52)
    property real cards: shoe.inShoe

    Glide on cards {
        enabled: root.animated
    }

    Rectangle {
        x: -width / 2
        y: -136 * root.grain
        width: 180 * root.grain
        height: wedge.y - y + 2
        antialiasing: true
        color: Theme.night
    }

    Drawing {
        id: wedge

        x: -width / 2
        y: (root.front - root.cards * root.perCard) * root.grain - height
        across: 176 * root.grain
        down: 41 * root.grain
        antialiasing: true
        name: "lasting/wedge"
    }

    Rectangle {
        x: -width / 2
        y: (root.front - (root.cards - root.shoe.behindCutCard) * root.perCard) * root.grain - height
        width: 178 * root.grain
        height: 3 * root.grain
        visible: !root.shoe.isCutCardOut
        antialiasing: true
        color: Theme.bullion
    }
}
