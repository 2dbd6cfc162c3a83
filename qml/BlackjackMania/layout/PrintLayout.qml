import QtQuick

// The rules printed in arcs between the dealer's cards and the player's. Lengths within the print are counted in
// `size`, the height of its letters.
QtObject {
    required property WindowShape shape
    required property FeltLayout felt
    readonly property real cardHeight: felt.cardHeight
    readonly property int leastSize: 17
    readonly property real lines: 3.7

    readonly property real width: shape.width - shape.sideCardRoom * 2
    readonly property real top: felt.top + cardHeight
    readonly property real bottom: felt.boxesRow.y - cardHeight
    readonly property real shoeTurn: felt.shoeAngle * Math.PI / 180
    readonly property real halfOfShoe: cardHeight * 0.61
    readonly property real shoeFoot: felt.alongShoe(0.85).y + halfOfShoe * Math.sin(shoeTurn)

    readonly property real size: {
        const betweenHands = (bottom - top) / 4.3, acrossWindow = width / 19, againstCards = cardHeight * 0.2;
        const betweenFurniture = besideShoe(felt.shoe.y) / 18, underFurniture = (bottom - shoeFoot) / 5.4;
        const clearOfFurniture = shape.furnished ? Math.max(leastSize, betweenFurniture, underFurniture) : Infinity;
        return Math.max(1, Math.min(betweenHands, acrossWindow, againstCards, clearOfFurniture));
    }
    readonly property bool shown: !shape.low && !shape.largeText && !felt.hasBand && size >= leastSize
    readonly property real y: top + (bottom - top - size * lines) * felt.printDrop
    readonly property real radius: cardHeight * 6
    // The insurance band, without its pointed ends.
    readonly property real bandWidth: {
        const withinMargins = shape.width - felt.printMargin * 2 - size * 4.4;
        const clearOfFurniture = room(2.2, 3.4) - size * 3.6;
        return Math.min(size * 21, width * 0.7, withinMargins, clearOfFurniture);
    }

    // Where the print ends, this far from its middle.
    function footAt(away: real): real {
        const reaches = shown && away < bandWidth / 2 + size * 2;
        return reaches ? y + size * 3.5 - away * away / (2 * (radius + size * 3.5)) : -Infinity;
    }

    // The free width between the shoe and the tray, which is narrower, at this height.
    function besideShoe(height: real): real {
        const along = Math.min(height - felt.shoe.y, cardHeight * 0.55);
        const shoeEdge = felt.shoe.x - halfOfShoe / Math.cos(shoeTurn) - along * Math.tan(shoeTurn);
        return (shoeEdge - shape.margin - shape.centre) * 2;
    }

    // How wide a line can be before its rising ends meet the furniture.
    function room(lineTop: real, lineFoot: real): real {
        if (!shape.furnished)
            return width;
        const rise = Math.max(0, y + size * lineTop - shoeFoot - shape.margin / 2);
        return Math.min(width, Math.max(besideShoe(y + size * lineFoot), 2 * Math.sqrt(2 * radius * rise)));
    }
}
