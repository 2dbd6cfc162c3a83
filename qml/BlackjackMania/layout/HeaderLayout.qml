import QtQuick
import "../style"

// The top of the window: the bar of page buttons, the play-money sign, and the band for notices.
QtObject {
    required property WindowShape shape
    readonly property int margin: shape.margin

    readonly property real barRight: margin + Theme.touch * shape.topButtons
    readonly property real barBottom: margin + Theme.touch

    readonly property real signWidth: Theme.px(200, 166)
    // With the controls in one row, the top-up button has the corner.
    readonly property real signRight: shape.width - (shape.oneRow ? Theme.touch + margin * 2 : margin * 1.5)
    readonly property real signLeft: signRight - signWidth
    // On a low felt the dealer's cards lie between the bar and the sign.
    readonly property real dealerRoom: shape.low ? 220 : 0
    // Where the bar leaves no room, the sign and the sitting get a line of their own.
    readonly property bool signInBar: signLeft - barRight > dealerRoom
    readonly property real bottom: barBottom + (signInBar ? 0 : Theme.small * 1.5)

    readonly property real freeInBar: signLeft - barRight - margin * 2
    readonly property rect noticeInBar: {
        const across = Math.min(freeInBar, Theme.px(680, 560));
        const left = Math.max(barRight + margin, Math.min(signLeft - margin - across, shape.centre - across / 2));
        return Qt.rect(left, margin, across, Theme.px(58, 48));
    }
    readonly property rect noticeUnderBar: {
        const across = Math.min(shape.width - margin * 2, Theme.px(760, 560));
        return shape.centred(bottom + 2, across, Theme.px(62, 46));
    }
    readonly property rect notice: freeInBar < Theme.px(460, 420) ? noticeUnderBar : noticeInBar
}
