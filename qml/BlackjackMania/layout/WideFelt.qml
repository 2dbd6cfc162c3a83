import QtQuick
import "../style"

// A felt that is wider than high. The tray and the shoe stand askew at its sides, beside the print.
FeltLayout {
    readonly property bool furnished: shape.furnished
    // From the window's edge to the middle of the tray, and of the shoe. They move in as the window widens.
    readonly property real inset: Math.max(cardHeight * 0.95, (shape.width - cardHeight * 7) * 0.36)
    // The boxes stay clear of the shoe's mouth, which points inwards.
    readonly property real besideBoxes: furnished ? inset + cardHeight * 0.9 : shape.width * 0.03
    readonly property real leftOfBoxes: Math.max(besideBoxes, shape.sideCardRoom)
    // Half of the rack is this many times as wide as the rack is high.
    readonly property real rackReach: 1.48

    railRise: shape.height * (furnished ? 0.18 : 0.08)
    // A felt with no room for furniture has none for print either, so the cards take it.
    cardsDown: furnished ? 3.7 : 3
    // A notice under the bar stays between the tray and the shoe.
    notice: {
        const usual = header.notice, across = Math.min(usual.width, shape.width - (inset + cardHeight * 0.6) * 2);
        return furnished && usual.y > header.barBottom ? shape.centred(usual.y, across, usual.height) : usual;
    }
    widthShare: furnished ? 0.128 : 0.29
    boxesRow: Qt.rect(leftOfBoxes, boxesFoot, shape.width - leftOfBoxes - besideBoxes, 0)
    // The rail lifts the outer boxes, so the row ends where small cards would meet the furniture.
    crowdedRow: {
        const mostLift = boxesFoot - amountHeight - underTotal - furnitureFoot - cardHeight * 0.7;
        let beside = besideBoxes;
        while (furnished && beside > shape.width * 0.12 && railLift(beside) < mostLift)
            beside -= margin;
        const left = Math.max(beside, shape.sideCardRoom);
        return Qt.rect(left, boxesFoot, shape.width - left - beside, 0);
    }
    furnitureFoot: furnished ? Math.max(shoe.y + cardHeight * 1.05, limits.y + Theme.small * 2.2) : -Infinity
    bandTop: Math.max(top + cardHeight, furnished ? shoe.y + cardHeight * 1.05 : 0) + Theme.gap
    besideDealer: furnished ? inset + cardHeight * 0.9 : margin

    shoe: furnished ? Qt.point(shape.width - inset, header.barBottom + cardHeight * 1.04) : shoeOutOfSight
    tray: furnished ? Qt.point(inset, header.barBottom + cardHeight * 0.78) : trayOutOfSight
    limits: Qt.point(tray.x + cardHeight * 0.14, tray.y + cardHeight * 0.68 + Theme.px(32, 28))
    rack: furnished ? Qt.point(shape.centre, top - Theme.px(44, 34)) : rackOutOfSight
    rackHeight: Math.min(fullRackHeight, (shape.centre - header.barRight - margin / 2) / rackReach)
    printMargin: Math.max(shape.sideCardRoom, furnished ? inset + cardHeight * 0.8 : 0)
}
