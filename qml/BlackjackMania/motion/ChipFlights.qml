pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

// Chips in the air.
Item {
    id: root

    function launch(from: point, to: point, chips: list<real>, diameter: real, duration: int): void {
        const flight = flying.createObject(root, {
            from,
            to,
            chips: Array.from(chips),
            diameter,
            duration
        }) as Flourish;
        flight.play();
    }

    Component {
        id: flying

        Flourish {
            id: flight

            required property point from
            required property point to
            required property list<real> chips
            required property real diameter
            readonly property real along: (1 - Math.cos(progress * Math.PI)) / 2

            x: from.x + (to.x - from.x) * along
            y: from.y + (to.y - from.y) * along - Math.sin(progress * Math.PI) * diameter * 0.35
            onFinished: destroy()

            ChipStack {
                chips: flight.chips
                diameter: flight.diameter
            }
        }
    }
}
