import QtQuick
import "../style"

// The buttons, the chips and the fields, one under another.
ControlRows {
    readonly property int widestRow: Theme.type(620, 380)
    readonly property real rowWidth: shape.width - margin * 2
    // The top-up button stands left of the fields. A large window leaves as much room on their right.
    readonly property real roomOnLeft: Theme.touch + margin / 2
    readonly property real roomOnRight: shape.furnished ? roomOnLeft : 0
    readonly property real fieldsWidth: Math.min(rowWidth - roomOnLeft - roomOnRight, widestRow)
    readonly property real fieldsX: Math.round(shape.centre - (fieldsWidth - roomOnLeft + roomOnRight) / 2)
    readonly property real fieldsY: shape.height - margin - fieldsHeight
    // Practice has no fields, so the felt gets their room.
    readonly property real fieldsRow: shape.teaching ? 0 : fieldsHeight + margin / 2
    readonly property real chipRowY: shape.height - margin - fieldsRow - chipRow

    button: Theme.px(70, shape.snug ? 48 : 54)
    slot: Math.min(shape.width / shape.slots, Theme.type(118, 90))
    chipCell: Theme.px(76, shape.snug ? 48 : 56)
    underButtons: margin * 1.7 + fieldsRow + chipRow
    chips: shape.centred(chipRowY + (chipRow - chipsHeight) / 2, chipsWidth, chipsHeight)
    fields: Qt.rect(fieldsX, fieldsY, fieldsWidth, fieldsHeight)
    topUp: Qt.point(fieldsX - roomOnLeft, fieldsY + (fieldsHeight - Theme.touch) / 2)
    banner: shape.centred(chipRowY, Math.min(rowWidth, widestRow), chipRow - 2)
}
