import QtQuick
import "../style"

// A felt that is higher than wide. The tray and the shoe stand upright beside the dealer's cards, above the print.
FeltLayout {
    readonly property bool furnished: shape.furnished
    // From the window's edge to the middle of the tray, and of the shoe.
    readonly property real inset: cardHeight * 0.72
    readonly property real halfOfFurniture: cardHeight * 0.62
    readonly property bool narrow: shape.width < 480
    readonly property real beforeRailButton: {
        return Math.min(shape.width - Theme.touch - 2, rows.railButtonX) - shape.centre - spotWidth / 2 - 1;
    }

    railRise: shape.width * (furnished ? 0.1 : 0.07)
    // A notice under the bar ends before the shoe. The rack and the plaque make way for it.
    notice: {
        const usual = header.notice, end = shoe.x - halfOfFurniture - margin / 2;
        const across = Math.min(usual.width, end - margin), meetsShoe = furnished && usual.y > header.barBottom;
        return meetsShoe ? Qt.rect(Math.min(usual.x, end - across), usual.y, across, usual.height) : usual;
    }
    widthShare: furnished ? 0.19 : 0.29
    boxesRow: shape.centred(boxesFoot, shape.width - margin * (furnished ? 4 : 1), 0)
    // A narrow window has no height to lift the side spots over a button on the rail, so they stop short of it.
    spotPitch: Math.floor(Math.min(boxesRow.width / 3, widestPitch, narrow ? beforeRailButton : Infinity))
    sideLift: Math.max(railLift(spot.x - spotPitch), narrow ? 0 : overRailButton)
    furnitureFoot: furnished ? Math.max(alongShoe(0.85).y, tray.y + halfOfFurniture) : -Infinity
    bandTop: (furnished ? furnitureFoot : top + cardHeight) + Theme.gap
    besideDealer: furnished ? inset + halfOfFurniture : margin

    shoe: furnished ? Qt.point(shape.width - inset, header.barBottom + cardHeight * 0.88) : shoeOutOfSight
    shoeAngle: 0
    tray: {
        const underPlaque = header.barBottom + Theme.px(60, 52) + halfOfFurniture;
        return furnished ? Qt.point(inset, Math.max(top + cardHeight * 0.56, underPlaque)) : trayOutOfSight;
    }
    trayAngle: 0
    limits: Qt.point(tray.x, tray.y - halfOfFurniture - Theme.px(30, 26))
    rack: furnished && rackHeight > 30 ? Qt.point(shape.centre, top - rackHeight / 2) : rackOutOfSight
    rackHeight: Math.min(fullRackHeight, top - header.barBottom)
    printDrop: furnished ? 0.75 : 0.5
}
