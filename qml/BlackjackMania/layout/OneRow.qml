import QtQuick
import "../style"

// The buttons in the middle, the chips on one side of them and the fields on the other.
ControlRows {
    readonly property real sideWidth: shape.centre - buttonsWidth / 2
    readonly property real fieldsWidth: Math.min(sideWidth - margin * 3, Theme.type(520, 400))
    readonly property real bannerWidth: Math.min(sideWidth - margin * 2, chipCell * 5.8 * Theme.textScale)
    readonly property real widestGap: slot * 0.6

    // The chips' side is the left, or the right for a left-handed player.
    function onChipsSide(y: real, across: real, down: real): rect {
        const gap = Math.min((sideWidth - across) / 2, widestGap);
        return shape.mirrored(sideWidth - gap - across, y, across, down);
    }

    function onFieldsSide(y: real, across: real, down: real): rect {
        const gap = Math.min((sideWidth - across) * 0.6, widestGap);
        return shape.mirrored(sideWidth + buttonsWidth + gap, y, across, down);
    }

    chipCell: Math.min(Theme.px(68, 48), (sideWidth - margin * 2) / chipCount)
    underButtons: margin * 1.2
    chips: onChipsSide(buttonsY + (button - chipCell) / 2 + 2, chipsWidth, chipsHeight)
    fields: onFieldsSide(buttonsY + 2, fieldsWidth, Math.max(fieldsHeight, button - 2))
    topUp: Qt.point(shape.width - margin - Theme.touch, margin)
    banner: onChipsSide(buttonsY, bannerWidth, buttonsHeight)
}
