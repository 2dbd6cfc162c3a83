pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// A few cards that overlap, with every index in view.
Item {
    id: root

    required property list<Face> faces
    required property real cardHeight
    property real step: cardHeight * 0.27

    width: cardHeight * Art.cardShape + step * (faces.length - 1)
    height: cardHeight

    Repeater {
        model: root.faces.length

        CardFace {
            required property int index

            x: Math.round(index * root.step + (root.cardHeight * Art.cardShape - width) / 2)
            y: Math.round((root.cardHeight - height) / 2)
            cardHeight: root.cardHeight
            rank: root.faces[index]?.rank ?? ""
            suit: root.faces[index]?.suit ?? -1
        }
    }
}
