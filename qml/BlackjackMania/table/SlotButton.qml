import QtQuick
import "../controls"
import "../layout"

// A button in the controls' row, for a replay or practice.
RoundButton {
    required property TableLayout layout
    // In places of the game's own buttons.
    required property real fromCentre

    x: Math.round(layout.centre + fromCentre * layout.rows.slot - width / 2)
    y: layout.controls.y
    width: layout.rows.slot * 1.3
    height: layout.controls.height
    diameter: layout.rows.button
    captioned: true
    captionSize: layout.rows.captionSize
}
