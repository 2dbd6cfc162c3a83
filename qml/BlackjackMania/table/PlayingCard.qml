import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"

Item {
    id: root

    required property FeltCard row
    required property int index
    required property HandsLayout layout
    required property bool animated
    required property bool swept
    // Such as "10h", and empty while the card is face down or swept away.
    readonly property string text: swept ? "" : row.face.rank + Art.suitLetter(row.face.suit)

    function peek(): void {
        if (!text && animated)
            motion.peek.start();
    }

    objectName: (row.hand < 0 ? "dealer" : `box-${row.hand + 1}`) + `-card-${row.slot + 1}`
    x: motion.x - width / 2
    y: motion.y - height / 2
    width: layout.cardWidth
    height: layout.cardHeight
    rotation: motion.rotation
    opacity: Math.min(1 - motion.folded, (1 - motion.gone) * 8)
    visible: opacity > 0

    CardMotion {
        id: motion

        layout: root.layout
        card: root.row
        order: root.index
        swept: root.swept
        animated: root.animated
    }

    Item {
        anchors.fill: parent
        transform: [
            Rotation {
                origin.x: root.width / 2
                origin.y: root.height / 2
                axis: Qt.vector3d(0, 1, 0)
                angle: (motion.turned < 0.5 ? motion.turned : motion.turned - 1) * 180
            },
            Rotation {
                origin.x: root.width / 2
                origin.y: root.height
                axis: Qt.vector3d(1, 0, 0)
                angle: motion.lifted * -48
            }
        ]

        Drawing {
            id: back

            anchors.centerIn: parent
            across: root.height * Art.cardPictureWidth
            down: root.height * Art.cardPictureHeight
            name: "cards/back"
            visible: motion.turned < 0.5
        }

        CardFace {
            anchors.centerIn: parent
            cardHeight: root.height
            rank: root.row.face.rank
            suit: root.row.face.suit
            sideways: root.row.sideways
            visible: !back.visible
        }

        Rectangle {
            anchors.fill: parent
            visible: root.row.dimmed || root.row.waiting
            opacity: root.row.dimmed ? 1 : 0.4
            radius: height * 0.05
            antialiasing: true
            color: Theme.shade
        }
    }
}
