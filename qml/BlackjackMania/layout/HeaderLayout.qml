import QtQuick
import "../style"

// The top of the window: the bar of page buttons, the play-money sign, and the band for notices.
QtObject {
    required property WindowShape shape
    readonly property int margin: shape.margin

    readonly property real barRight: margin + Theme.touch * shape.topButtons
    readonly property real barBottom: margin + Theme.touch

    readonly property real signWidth: Theme.type(200, 166)
    readonly property real signHeight: Math.max(Theme.touch, Theme.small * 2.9)
    // With the controls in one row, the top-up button has the corner.
    readonly property real signRight: shape.width - (shape.oneRow ? Theme.touch + margin * 2 : margin * 1.5)
    readonly property real signLeft: signRight - signWidth
    // On a low felt the dealer's cards lie between the bar and the sign.
    readonly property real dealerRoom: shape.low ? 220 : 0
    // Where the bar leaves no room, the sign and the sitting get a line of their own.
    readonly property bool signInBar: signLeft - barRight > dealerRoom
    readonly property real signLines: Theme.textScale > 1 ? 2.6 : 1.5
    readonly property real bottom: signInBar ? margin + signHeight : barBottom + Theme.small * signLines

    readonly property real threeLines: Theme.least * 3.8
    readonly property real leastNoticeWidth: Math.max(Theme.px(460, 420), Theme.least * 35)
    readonly property real freeInBar: signLeft - barRight - margin * 2
    readonly property rect noticeInBar: {
        const across = Math.min(freeInBar, Theme.type(680, 560));
        const left = Math.max(barRight + margin, Math.min(signLeft - margin - across, shape.centre - across / 2));
        return Qt.rect(left, margin, across, Math.max(Theme.px(58, 48), threeLines, signHeight));
    }
    readonly property rect noticeUnderBar: {
        const across = Math.min(shape.width - margin * 2, Theme.type(760, 560));
        const lines = across < Theme.least * 40 ? threeLines : Theme.least * 2.7;
        return shape.centred(bottom + 2, across, Math.max(Theme.px(62, 46), lines));
    }
    readonly property rect notice: freeInBar < leastNoticeWidth ? noticeUnderBar : noticeInBar
}
