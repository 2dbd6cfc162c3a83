import QtQuick
import "../style"

// Where everything goes that depends only on the window. HandsLayout places the cards.
QtObject {
    required property size size
    property real width: 1280
    property real height: 800
    // A new size passes through dozens of half-made layouts. What is costly can wait for the last.
    property bool changing: false
    required property bool leftHanded
    // How many buttons a round can offer, and how many the top bar has.
    required property int slots
    required property int topButtons
    // In practice, the lesson and the coach need room: on the felt, or else under the controls.
    required property bool teaching

    // A short window has a felt of its own: the spot is at the side, and words go between the hands.
    readonly property bool low: height < 560
    // Buttons, chips and fields take three rows, two, or one.
    readonly property bool tall: !low && (width < 600 || width < height * 1.05)
    readonly property bool oneRow: !tall && width >= (slots > 4 ? 900 : 840) && !(teaching && width < height * 1.3)
    readonly property int sideCardWidth: Math.max(236, Math.min(width * 0.225, Theme.px(330, 236)))
    readonly property real sideCardRoom: teaching && oneRow ? sideCardWidth + margin * 2 : 0
    readonly property bool furnished: Math.min(width, height) >= 640
    readonly property real unit: tall ? Math.min(width / 560, height / 1060) : Math.min(width / 1100, height / 780)
    readonly property real centre: width / 2
    readonly property int margin: low ? 4 : Theme.gap

    readonly property int button: Theme.px(70, height < 380 || tall && height < 640 ? 48 : 54)
    readonly property int slot: tall ? Math.min(width / slots, Theme.px(118, 90)) : slots > 4 ? Theme.px(92, 74) : Theme.px(100, 82)
    readonly property real sideWidth: centre - slot * slots / 2
    readonly property int chipCell: tall ? Theme.px(76, height < 640 ? 48 : 56) : oneRow ? Math.min(Theme.px(68, 48), (sideWidth - margin * 2) / 5) : Theme.px(68, 48)
    readonly property int chipArrow: Theme.px(18, height < 640 ? 10 : 14)
    readonly property int controlsHeight: button + Math.round(Theme.small * (low ? 1.4 : 1.75))
    readonly property int fieldsHeight: Theme.px(54, 48)

    readonly property rect controls: {
        const chipRow = chipCell + chipArrow;
        const below = tall ? margin * 2.2 + fieldsHeight + chipRow : oneRow ? margin * 1.2 : chipRow + (low ? 2 : margin * 1.5);
        return Qt.rect(centre - slot * slots / 2, Math.round(height - below - controlsHeight), slot * slots, controlsHeight);
    }
    readonly property rect chips: {
        const across = chipCell * 5, down = chipCell + chipArrow;
        if (tall)
            return Qt.rect(centre - across / 2, height - margin * 1.5 - fieldsHeight - down, across, down);
        if (oneRow)
            return beside(true, across, controls.y + (button - chipCell) / 2 + 2, down);
        return mirrored(Math.max(0, (width - across - lowerFieldsWidth) / 3), controls.y + controlsHeight + (low ? 1 : margin), across, down);
    }
    readonly property real lowerFieldsWidth: Math.min(width - chipCell * 5 - margin * 2, 420)
    readonly property rect fields: {
        if (oneRow)
            return beside(false, Math.min(sideWidth - margin * 3, Theme.px(520, 400)), controls.y + 2, Math.max(fieldsHeight, button - 2));
        if (!tall)
            return mirrored(width - lowerFieldsWidth - Math.max(margin, (width - chips.width - lowerFieldsWidth) / 3), chips.y + 2, lowerFieldsWidth, fieldsHeight);
        const inset = Theme.touch + margin / 2, across = Math.min(width - margin * 2 - inset * (furnished ? 2 : 1), Theme.px(620, 380));
        return Qt.rect(Math.round(centre - (across - (furnished ? 0 : inset)) / 2), height - margin - fieldsHeight, across, fieldsHeight);
    }
    // Well away from the moves.
    readonly property point topUp: {
        if (oneRow)
            return Qt.point(width - margin - Theme.touch, margin);
        if (tall)
            return Qt.point(fields.x - Theme.touch - margin / 2, fields.y + (fields.height - Theme.touch) / 2);
        return Qt.point(mirrored(margin, 0, Theme.touch, 0).x, controls.y);
    }
    // Where the chips would be: for a replay's or practice's title, or a notice that cards push aside.
    readonly property rect banner: {
        if (oneRow)
            return beside(true, Math.min(sideWidth - margin * 2, chipCell * 5.8), controls.y, controlsHeight);
        const across = tall ? Math.min(width - margin * 2, Theme.px(620, 380)) : chips.width - 4;
        return Qt.rect(tall ? centre - across / 2 : chips.x + 2, chips.y, across, chips.height - 2);
    }

    readonly property real railThickness: low ? Math.min(16, Math.max(8, (height - 300) / 6)) : Theme.px(32, 22)
    readonly property real railY: Math.round(controls.y - railThickness - (low ? 2 : Theme.px(14, 12)))
    readonly property real railRise: low ? 14 : tall ? width * (furnished ? 0.1 : 0.07) : height * (furnished ? 0.18 : 0.08)

    readonly property real topBarRight: margin + Theme.touch * topButtons
    readonly property real topBarBottom: margin + Theme.touch
    readonly property real signWidth: Theme.px(200, 166)
    // Where the top bar leaves no room, the play-money sign and the sitting get a line of their own.
    readonly property bool signInBar: signRight - topBarRight - signWidth > (low ? 220 : 0)
    readonly property real signRight: oneRow ? topUp.x - margin : width - margin * 1.5
    readonly property real headerBottom: topBarBottom + (signInBar ? 0 : Theme.small * 1.5)

    readonly property real stripHeight: height < 380 ? 30 : 36
    // Notices have this place to themselves.
    readonly property rect notice: low ? strip : noticeBand
    readonly property rect strip: {
        const left = sideCardRoom || (signInBar ? margin : 72), across = Math.min(width - left - margin, 760);
        return mirrored(signInBar ? Math.max(left, centre - across / 2) : left, feltTop + cardHeight + 3, across, stripHeight);
    }
    readonly property rect noticeBand: {
        const left = topBarRight + margin, right = signRight - signWidth - margin;
        if (right - left < Theme.px(460, 420)) {
            const across = Math.min(width - margin * 2, Theme.px(760, 560));
            return Qt.rect(centre - across / 2, headerBottom + 2, across, Theme.px(62, 46));
        }
        const across = Math.min(right - left, Theme.px(680, 560));
        return Qt.rect(Math.max(left, Math.min(right - across, centre - across / 2)), margin, across, Theme.px(58, 48));
    }
    readonly property point dealerLine: Qt.point(centre, low ? notice.y + notice.height / 2 : railY + railThickness / 2)

    readonly property real feltTop: low ? 3 : noticeBand.y + noticeBand.height + Theme.px(8, 4)
    readonly property real totalHeight: low ? (height < 380 ? 19 : 22) : Theme.px(30, 22)
    readonly property real amountHeight: low ? 17 : Theme.px(30, 20)
    // On a short felt. Only the very shortest lets the amounts reach onto the rail.
    readonly property real boxesFoot: railY - totalHeight - amountHeight - Math.min(12, Math.max(-1, (railY - 200) / 5))
    readonly property int cardHeight: {
        if (low)
            return Math.max(56, Math.min((boxesFoot - feltTop - stripHeight - 5) / 2, width * 0.16));
        // A wide felt with no furniture has no room for print either, so the cards take it.
        const rows = furnished || tall ? 3.7 : 3;
        return Math.max(56, Math.min((railY - feltTop - totalHeight) / rows, width * (!furnished ? 0.29 : tall ? 0.19 : 0.128)));
    }
    readonly property real chipSize: Math.max(34, cardHeight * 0.38)

    readonly property real lowBoxesWidth: Math.min(width - spotSize.width - spotArrow - margin * 4 - (oneRow ? Theme.touch + margin : 0), cardHeight * 7)
    readonly property size spotSize: {
        const down = Math.round(Math.max(60, cardHeight * 0.6));
        return Qt.size(Math.round(Math.max(48, down * Art.cardShape)), down);
    }
    readonly property real spotArrow: Math.round(spotSize.width * (low ? 0.42 : 0.56))
    readonly property rect spot: {
        const across = spotSize.width, down = spotSize.height;
        if (!low)
            return Qt.rect(Math.round(centre - across / 2), Math.round(railY - down - Theme.px(14, 6)), across, down);
        const left = Math.max(margin * 2 + spotArrow, centre - cardHeight * 3.5 - across - margin * 2);
        return mirrored(left, Math.round(railY - down - amountHeight - (height < 380 ? 0 : railLift(left))), across, down);
    }
    // From side to side, the part of the felt that the boxes share, and the dealer's part.
    readonly property rect boxesRow: {
        if (sideCardRoom)
            return Qt.rect(sideCardRoom, low ? boxesFoot : spot.y - totalHeight - Theme.px(12, 6), width - sideCardRoom * 2, 0);
        if (!low) {
            const across = tall ? width - margin * (furnished ? 4 : 1) : furnished ? width - (furnitureInset + cardHeight * 0.62) * 2 : width * 0.94;
            return Qt.rect(centre - across / 2, spot.y - totalHeight - Theme.px(12, 6), across, 0);
        }
        return mirrored((leftHanded ? width - spot.x : spot.x + spot.width) + margin * 2, boxesFoot, lowBoxesWidth, 0);
    }
    readonly property rect dealerRow: {
        if (low)
            return Qt.rect(topBarRight + margin, feltTop, (signInBar ? signRight - signWidth : width - margin) - topBarRight - margin, 0);
        const clear = furnished ? width - shoe.x + cardHeight * (tall ? 0.62 : 0.9) : margin;
        return Qt.rect(clear, feltTop, width - clear * 2, 0);
    }
    // The felt's print lies between the two rows.
    readonly property real printTop: feltTop + cardHeight
    readonly property real printBottom: boxesRow.y - cardHeight
    readonly property real printSize: Math.max(1, Math.min((printBottom - printTop) / 4.3, cardHeight * 0.2, width / 19, furnished ? furnishedPrintSize : Infinity))
    // The print fits between the tray and the shoe, or below them.
    readonly property real furnishedPrintSize: Math.max(17, besideShoe(shoe.y) / 18, (printBottom - shoeFoot) / 5.4)
    readonly property bool printed: !low && printSize >= 17
    readonly property real printY: printTop + (printBottom - printTop - printSize * 3.7) * (tall && furnished ? 0.75 : 0.5)
    readonly property real printRadius: cardHeight * 6
    // On a wide felt, the tray and the shoe stand beside the print, and so may the coach's picture.
    readonly property bool holdsCoach: furnished && width >= height * 1.5
    readonly property real printMargin: furnished && !tall ? Math.max(furnitureInset + cardHeight * 0.8, holdsCoach ? sideCardWidth + margin * 2 : 0) : 0
    readonly property real bandWidth: Math.min(printSize * 21, width * 0.7, width - printMargin * 2 - printSize * 4.4, printRoom(2.2, 3.4) - printSize * 3.6)

    readonly property real furnitureInset: tall ? cardHeight * 0.72 : Math.max(cardHeight * 0.95, (width - cardHeight * 7) * 0.36)
    readonly property point shoe: furnished ? Qt.point(width - furnitureInset, topBarBottom + cardHeight * (tall ? 0.88 : 1.04)) : Qt.point(width + cardHeight, -cardHeight)
    readonly property real shoeAngle: tall ? 0 : 24
    readonly property real shoeFoot: alongShoe(0.85).y + cardHeight * 0.61 * Math.sin(shoeAngle * Math.PI / 180)
    readonly property point tray: furnished ? Qt.point(furnitureInset, tall ? feltTop + cardHeight * 0.56 : topBarBottom + cardHeight * 0.78) : Qt.point(-cardHeight, feltTop + cardHeight / 2)
    readonly property real trayAngle: tall ? 0 : -12
    // It must fit beside the top bar, or on a tall felt between that and the dealer's cards.
    readonly property real rackHeight: tall ? Math.min(Theme.px(93, 0), feltTop - topBarBottom) : Math.min(Theme.px(93, 0), (centre - topBarRight - margin / 2) / 1.48)
    readonly property point rack: Qt.point(centre, !furnished ? -chipSize : feltTop - (tall ? rackHeight / 2 : Theme.px(44, 34)))
    readonly property point limits: Qt.point(tray.x + (tall ? 0 : cardHeight * 0.14), tall ? tray.y - cardHeight * 0.62 - Theme.px(30, 26) : tray.y + cardHeight * 0.68 + Theme.px(32, 28))
    readonly property point purse: Qt.point(fields.x + fields.width * 0.18, fields.y + fields.height / 2)

    onSizeChanged: {
        changing = true;
        width = size.width;
        height = size.height;
        changing = false;
    }

    // A point on the shoe's long axis. 0 is its middle, and 1 a card's height toward its mouth.
    function alongShoe(distance: real): point {
        const angle = shoeAngle * Math.PI / 180;
        return Qt.point(shoe.x - Math.sin(angle) * distance * cardHeight, shoe.y + Math.cos(angle) * distance * cardHeight);
    }

    // The free width between the shoe and the tray, which is narrower, at this height.
    function besideShoe(y: real): real {
        const angle = shoeAngle * Math.PI / 180, along = Math.min(y - shoe.y, cardHeight * 0.55);
        return (shoe.x - cardHeight * 0.61 / Math.cos(angle) - along * Math.tan(angle) - margin - centre) * 2;
    }

    // How wide a line of print can be before its rising ends meet the furniture. Its top and foot are in print sizes.
    function printRoom(top: real, foot: real): real {
        const rise = Math.max(0, printY + printSize * top - shoeFoot - margin / 2);
        return furnished ? Math.max(besideShoe(printY + printSize * foot), 2 * Math.sqrt(2 * printRadius * rise)) : width;
    }

    // How far the rail has curved up at this x. The oval is the one in gui/art/rail.py.
    function railLift(x: real): real {
        return railRise / 0.55 * (1 - Math.sqrt(1 - Math.min(0.99, Math.pow((x - centre) / (width * 0.56), 2))));
    }

    function mirrored(x: real, y: real, across: real, down: real): rect {
        return Qt.rect(Math.round(leftHanded ? width - x - across : x), Math.round(y), across, down);
    }

    // The near side holds the chips: the left, or the right for a left-handed player.
    function beside(near: bool, across: real, y: real, down: real): rect {
        const away = slot * slots / 2 + Math.min((sideWidth - across) * (near ? 0.5 : 0.6), slot * 0.6);
        return mirrored(near ? centre - away - across : centre + away, y, across, down);
    }
}
