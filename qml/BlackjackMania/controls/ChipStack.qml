pragma ComponentBehavior: Bound
import QtQuick

// Chips, bottom first, standing on this item's position. They lie a little askew, as if by hand.
Item {
    id: root

    required property list<real> chips
    required property real diameter
    // A tall stack closes up, so that it rises no more than this many times its width.
    property real rise: 0.52
    readonly property real thickness: Math.min(0.095, rise / Math.max(1, chips.length - 1))

    Repeater {
        model: root.chips.length

        Chip {
            required property int index

            x: Math.round(Math.sin(index * 2.3 + 1) * root.diameter * 0.04 - width / 2)
            y: Math.round((Math.sin(index * 4.1) * 0.012 - index * root.thickness) * root.diameter - height / 2)
            cents: root.chips[index] ?? 50
            diameter: root.diameter
        }
    }
}
