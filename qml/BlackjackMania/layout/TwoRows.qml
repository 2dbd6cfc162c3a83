import QtQuick
import "../style"

// The buttons, and under them the chips beside the fields.
ControlRows {
    readonly property real widestFields: Theme.type(420, 420)
    // With large text the banner needs more width than the chips.
    readonly property real bannerWidth: Math.max(chipsWidth, Theme.textScale > 1 ? Theme.small * 17 : 0)
    readonly property real fieldsWidth: Math.min(shape.width - bannerWidth - margin * 2, widestFields)
    // The spare width is shared out before, between and after the two.
    readonly property real gap: Math.max(0, shape.width - bannerWidth - fieldsWidth) / 3
    readonly property real rowY: buttonsY + buttonsHeight + (shape.low ? 1 : margin)
    readonly property real fieldsY: rowY + Math.max(2, (chipRow - fieldsHeight - chipArrow) / 2)
    readonly property real besideTopUp: (shape.width - (Theme.touch + margin) * 2) / shape.slots

    slot: Math.max(usualSlot, Math.min(usualSlot * Theme.textScale, besideTopUp))
    underButtons: Math.max(chipRow, fieldsHeight) + (shape.low ? 2 : margin * 1.5)
    chips: {
        const x = gap + (bannerWidth - chipsWidth) / 2;
        return shape.mirrored(x, rowY + (chipRow - chipsHeight) / 2, chipsWidth, chipsHeight);
    }
    fields: shape.mirrored(shape.width - fieldsWidth - Math.max(margin, gap), fieldsY, fieldsWidth, fieldsHeight)
    topUp: Qt.point(shape.mirrored(margin, 0, Theme.touch, 0).x, buttonsY)
    banner: shape.mirrored(gap + 2, rowY, bannerWidth - 4, chipRow - 2)
}
