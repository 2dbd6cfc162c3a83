pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// High effects at one winning hand. A small win gets a sweep of light and a few sparks, a medium one a burst as
// well, and a large one more of both.
Item {
    id: root

    required property real cardHeight
    // The burst belongs under the cards, and this item lies over them.
    required property Item underlay
    property int cheer: Cheer.None
    property int sparks
    property real reach
    readonly property real spread: cheer === Cheer.Large ? 1.3 : cheer === Cheer.Medium ? 1 : 0.7
    readonly property real swell: Math.sqrt(show.progress)

    // Hands that are cheered together share the sparks.
    function play(wanted: int, cards: rect, hands: int): void {
        cheer = wanted;
        sparks = Math.ceil((wanted === Cheer.Large ? 40 : wanted === Cheer.Medium ? 22 : 9) / hands);
        x = cards.x + cards.width / 2;
        y = cards.y + cards.height / 2;
        reach = cards.width / 2;
        show.play();
    }

    // It is painted at its full size and only fades, because a scaled picture is slow without a GPU.
    Drawing {
        objectName: "burst"
        parent: root.underlay
        x: Math.round(root.x - width / 2)
        y: Math.round(root.y - height / 2)
        across: root.cardHeight * 2.9
        name: "burst"
        visible: show.visible && root.cheer !== Cheer.Small
        opacity: Math.min(1, Math.sin(root.swell * Math.PI) * root.spread)
    }

    Flourish {
        id: show

        objectName: "celebration"
        duration: Motion.celebration * (0.45 + root.spread * 0.7)

        Drawing {
            x: Math.round((root.swell * 2 - 1) * root.reach - width / 2)
            y: Math.round(-height / 2)
            across: root.cardHeight * 0.6
            down: root.cardHeight * 1.3
            name: "glow"
            ink: Theme.paper
            opacity: Math.sin(root.swell * Math.PI)
        }

        Repeater {
            model: show.visible ? root.sparks : 0

            Drawing {
                required property int index
                readonly property real angle: index * 2.4
                readonly property real flown: root.swell * (0.25 + index % 4 * 0.17) * root.spread * root.cardHeight

                x: Math.cos(angle) * (root.reach + flown) - width / 2
                y: Math.sin(angle) * (root.cardHeight * 0.45 + flown * 0.8) - height / 2
                across: root.cardHeight * 0.18
                name: "spark"
                scale: Math.sin(show.progress * Math.PI) * (0.5 + index % 3 * 0.25)
            }
        }
    }
}
