import QtQuick
import "../style"

// A phone on its side, or a small panel. The dealer's cards lie beside the top bar, a strip for words runs between
// the hands, and the spots are at the side. There is no furniture and no print.
FeltLayout {
    readonly property real stripHeight: shape.veryLow ? 30 : 36
    readonly property int widestStrip: 760
    // A sign that the top bar has no room for stands at the start of the strip.
    readonly property int signInStrip: 72
    readonly property real widestBoxes: cardHeight * 7
    // Only on the very lowest felt do the amounts reach onto the rail.
    readonly property real underAmounts: Math.min(12, Math.max(-1, (railY - 200) / 5))
    readonly property real besideSpot: margin * 2
    readonly property real spotsWidth: spotWidth + spotPitch * (shape.spots - 1)
    // One spot has its arrow beside it. Three have it above.
    readonly property real beforeSpots: shape.spots > 1 ? margin : besideSpot + spotArrow
    readonly property real spotsLeft: Math.max(beforeSpots, shape.centre - widestBoxes / 2 - spotsWidth - besideSpot)
    readonly property real rowEnd: shape.width - besideSpot - (shape.oneRow ? Theme.touch + margin : 0)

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
    underCards: 2
    underTotal: 2

    widthShare: 0.16
    heightForCard: (boxesFoot - top - stripHeight - 5) / 2
    spotArrow: Math.round(spotWidth * 0.42)
    spotPitch: spotWidth + 4
    sideLift: 0
    spot: {
        // On the lowest felt, three spots drop a little, so that the amounts above them clear the sign.
        const lift = !shape.veryLow ? railLift(spotsLeft) : shape.spots > 1 ? -3 : 0;
        const foot = railY - amountHeight - lift;
        return shape.mirrored(spotsLeft + (spotsWidth - spotWidth) / 2, foot - spotHeight, spotWidth, spotHeight);
    }
    homePitch: Math.min(crowdedRow.width / 3, cardHeight * 2.6)
    boxesFoot: railY - totalHeight - amountHeight - underAmounts
    boxesRow: {
        if (shape.sideCardRoom)
            return shape.centred(boxesFoot, shape.width - shape.sideCardRoom * 2, 0);
        const left = spotsLeft + spotsWidth + besideSpot;
        return shape.mirrored(left, boxesFoot, Math.min(rowEnd - left, widestBoxes), 0);
    }
    // While a round is played, several boxes may also take the place of three spots.
    crowdedRow: {
        const mayTakeSpots = shape.spots > 1 && !shape.sideCardRoom;
        return mayTakeSpots ? shape.mirrored(margin, boxesFoot, rowEnd - margin, 0) : boxesRow;
    }
    dealerRow: {
        const left = header.barRight + margin, right = header.signInBar ? header.signLeft : shape.width - margin;
        return Qt.rect(left, top, right - left - shoeRoom, 0);
    }
}
