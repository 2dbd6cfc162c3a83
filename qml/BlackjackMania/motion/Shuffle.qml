pragma ComponentBehavior: Bound
import QtQuick
import "../controls"
import "../style"

// Two packets riffle together around this item's position.
Flourish {
    id: root

    required property real cardHeight

    // A lasting shoe is riffled several times.
    property int riffles: 1
    readonly property real riffled: progress * riffles % 1

    function riffle(wholeShoe: bool): void {
        riffles = wholeShoe ? 3 : 1;
        play();
    }

    duration: riffles > 1 ? Motion.reshuffle : Motion.shuffle
    opacity: Math.min(1, progress * 8, (1 - progress) * 6)

    Repeater {
        model: 6

        Drawing {
            required property int index
            readonly property real waiting: Math.max(0, Math.min(1, 1.1 + index * 0.12 - root.riffled * 2))
            readonly property real apart: index % 2 ? waiting : -waiting

            x: apart * root.cardHeight * 0.3 - width / 2
            y: -index * 2 - height / 2
            across: root.cardHeight * Art.cardPictureWidth
            down: root.cardHeight * Art.cardPictureHeight
            name: "cards/back"

            rotation: apart * 16
        }
    }
}
