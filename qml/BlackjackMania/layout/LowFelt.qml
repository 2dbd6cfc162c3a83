import QtQuick
import "../style"

// A phone on its side, or a small panel. The dealer's cards lie beside the top bar, a strip for words runs between
// the hands, and the spot is at the side. There is no furniture and no print.
FeltLayout {
    readonly property real stripHeight: shape.veryLow ? 30 : 36
    readonly property int widestStrip: 760
    // A sign that the top bar has no room for stands at the start of the strip.
    readonly property int signInStrip: 72
    readonly property real widestBoxes: cardHeight * 7
    // Only on the very lowest felt do the amounts reach onto the rail.
    readonly property real underAmounts: Math.min(12, Math.max(-1, (railY - 200) / 5))
    readonly property real besideSpot: margin * 2
    readonly property real spotLeft: {
        const nextToBoxes = shape.centre - widestBoxes / 2 - spotWidth - besideSpot;
        return Math.max(besideSpot + spotArrow, nextToBoxes);
    }

    railThickness: Math.min(16, Math.max(8, (shape.height - 300) / 6))
    underRail: 2
    railRise: 14
    top: 3
    notice: {
        const left = shape.sideCardRoom || (header.signInBar ? margin : signInStrip);
        const across = Math.min(shape.width - left - margin, widestStrip);
        const x = header.signInBar ? Math.max(left, shape.centre - across / 2) : left;
        return shape.mirrored(x, top + cardHeight + 3, across, stripHeight);
    }
    dealerLine: Qt.point(shape.centre, notice.y + notice.height / 2)
    totalHeight: shape.veryLow ? 19 : 22
    amountHeight: 17

    widthShare: 0.16
    heightForCard: (boxesFoot - top - stripHeight - 5) / 2
    spotArrow: Math.round(spotWidth * 0.42)
    spot: {
        const foot = railY - amountHeight - (shape.veryLow ? 0 : railLift(spotLeft));
        return shape.mirrored(spotLeft, foot - spotHeight, spotWidth, spotHeight);
    }
    boxesFoot: railY - totalHeight - amountHeight - underAmounts
    boxesRow: {
        if (shape.sideCardRoom)
            return shape.centred(boxesFoot, shape.width - shape.sideCardRoom * 2, 0);
        const forHint = shape.oneRow ? Theme.touch + margin : 0;
        const across = Math.min(shape.width - spotWidth - spotArrow - besideSpot * 2 - forHint, widestBoxes);
        const pastSpot = shape.leftHanded ? shape.width - spot.x : spot.x + spotWidth;
        return shape.mirrored(pastSpot + besideSpot, boxesFoot, across, 0);
    }
    dealerRow: {
        const left = header.barRight + margin, right = header.signInBar ? header.signLeft : shape.width - margin;
        return Qt.rect(left, top, right - left, 0);
    }
}
