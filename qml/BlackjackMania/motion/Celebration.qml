pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// High effects, around this item's position. A small win gets a sweep of light and a few sparks,
// a medium one a burst as well, and a large one more of both.
Item {
    id: root

    required property real cardHeight
    required property real reach
    // The burst belongs under the cards, and this item lies over them.
    required property Item underlay
    property int cheer: Cheer.None
    readonly property int sparks: cheer === Cheer.Large ? 40 : cheer === Cheer.Medium ? 20 : 7
    readonly property real spread: cheer === Cheer.Large ? 1.35 : cheer === Cheer.Medium ? 1 : 0.7

    function play(wanted: int): void {
        cheer = wanted;
        show.play();
    }

    Drawing {
        parent: root.underlay
        x: root.x - width / 2
        y: root.y - height / 2
        across: root.cardHeight * 2.7
        name: "burst"
        smooth: false
        visible: show.visible && root.cheer !== Cheer.Small
        opacity: Math.sin(Math.sqrt(show.progress) * Math.PI)
        scale: (0.6 + Math.sqrt(show.progress) * 0.6) * root.spread
    }

    Flourish {
        id: show

        objectName: "celebration"
        duration: Motion.celebration * (0.45 + root.spread * 0.7)

        Drawing {
            x: (show.progress * 2 - 1) * root.reach - width / 2
            y: -height / 2
            across: root.cardHeight * 0.55
            down: root.cardHeight * 1.6
            name: "glow"
            ink: Theme.paper
            rotation: 18
            smooth: false
            opacity: Math.sin(show.progress * Math.PI)
        }

        Repeater {
            model: show.visible ? root.sparks : 0

            Drawing {
                required property int index
                readonly property real angle: index * 2.4
                readonly property real distance: 0.5 + Math.sqrt(show.progress) * (0.35 + index % 4 * 0.2) * root.spread

                x: Math.cos(angle) * distance * Math.max(root.reach, root.cardHeight * 1.25) - width / 2
                y: Math.sin(angle) * distance * root.cardHeight * 0.85 - height / 2
                across: root.cardHeight * 0.16
                name: "spark"
                scale: Math.sin(show.progress * Math.PI) * (0.5 + index % 3 * 0.3)
            }
        }
    }
}
