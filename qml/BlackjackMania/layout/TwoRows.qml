import QtQuick
import "../style"

// The buttons, and under them the chips beside the fields.
ControlRows {
    readonly property int widestFields: 420
    readonly property real fieldsWidth: Math.min(shape.width - chipsWidth - margin * 2, widestFields)
    // The spare width is shared out before, between and after the two.
    readonly property real gap: (shape.width - chipsWidth - fieldsWidth) / 3
    readonly property real chipsY: buttonsY + buttonsHeight + (shape.low ? 1 : margin)

    underButtons: chipsHeight + (shape.low ? 2 : margin * 1.5)
    chips: shape.mirrored(Math.max(0, gap), chipsY, chipsWidth, chipsHeight)
    fields: shape.mirrored(shape.width - fieldsWidth - Math.max(margin, gap), chipsY + 2, fieldsWidth, fieldsHeight)
    topUp: Qt.point(shape.mirrored(margin, 0, Theme.touch, 0).x, buttonsY)
    banner: Qt.rect(chips.x + 2, chipsY, chipsWidth - 4, chipsHeight - 2)
}
