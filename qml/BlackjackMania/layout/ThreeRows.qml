import QtQuick
import "../style"

// The buttons, the chips and the fields, one under another.
ControlRows {
    readonly property int widestRow: Theme.px(620, 380)
    readonly property real rowWidth: shape.width - margin * 2
    // The top-up button stands left of the fields. A large window leaves as much room on their right.
    readonly property real roomOnLeft: Theme.touch + margin / 2
    readonly property real roomOnRight: shape.furnished ? roomOnLeft : 0
    readonly property real fieldsWidth: Math.min(rowWidth - roomOnLeft - roomOnRight, widestRow)
    readonly property real fieldsX: Math.round(shape.centre - (fieldsWidth - roomOnLeft + roomOnRight) / 2)
    readonly property real fieldsY: shape.height - margin - fieldsHeight

    button: Theme.px(70, shape.snug ? 48 : 54)
    slot: Math.min(shape.width / shape.slots, Theme.px(118, 90))
    chipCell: Theme.px(76, shape.snug ? 48 : 56)
    underButtons: margin * 2.2 + fieldsHeight + chipsHeight
    chips: shape.centred(fieldsY - margin / 2 - chipsHeight, chipsWidth, chipsHeight)
    fields: Qt.rect(fieldsX, fieldsY, fieldsWidth, fieldsHeight)
    topUp: Qt.point(fieldsX - roomOnLeft, fieldsY + (fieldsHeight - Theme.touch) / 2)
    banner: shape.centred(chips.y, Math.min(rowWidth, widestRow), chipsHeight - 2)
}
