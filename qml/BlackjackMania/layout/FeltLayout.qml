import QtQuick
import "../style"

// The cloth between the header and the rail. From the top come the dealer's cards, the print, the player's cards,
// their totals and the spots. WideFelt, TallFelt and LowFelt each set what differs for their shape of window.
QtObject {
    required property WindowShape shape
    required property HeaderLayout header
    required property ControlRows rows
    readonly property int margin: shape.margin
    readonly property int leastCardHeight: 56

    property real railThickness: Theme.px(32, 22) * (1 + (Theme.textScale - 1) * 0.4)
    property real underRail: Theme.px(14, 12)
    // How much higher the rail is at the window's sides than in the middle.
    property real railRise
    readonly property real railY: Math.round(rows.buttonsY - railThickness - underRail)

    property rect notice: header.notice
    property real top: header.notice.y + header.notice.height + Theme.px(8, 4)
    property point dealerLine: Qt.point(shape.centre, railY + railThickness / 2)
    property real totalHeight: Theme.px(30, 22) * badgeScale
    property real amountHeight: Theme.px(30, 20) * badgeScale
    // Badges are larger than other text to begin with. They grow half as fast, which leaves the cards their room.
    readonly property real badgeScale: 1 + (Theme.textScale - 1) / 2
    readonly property real amountSize: Math.max(Theme.least, amountHeight * 0.62)
    // A result that lies beside its chips is this much larger than a stake.
    readonly property real resultGrowth: shape.largeText ? 1 : 1.2
    property real underCards: Theme.px(7, 3)
    property real underTotal: Theme.px(5, 3)

    // The felt is this many cards high: the two hands, the spots' row, and the print if there is any.
    property real cardsDown: shape.largeText ? 3 : 3.7
    // A card is no higher than this share of the window's width.
    property real widthShare: 0.29
    readonly property real spotRow: shape.teaching ? 0 : 0.6
    property real heightForCard: {
        const room = railY - top - totalHeight, usual = room / (cardsDown - 0.6 + spotRow);
        return wantsBand ? Math.min(usual, (room - wantedBand - Theme.gap * 4) / (2 + spotRow)) : usual;
    }
    readonly property int cardHeight: Math.max(leastCardHeight, Math.min(heightForCard, shape.width * widthShare))
    readonly property real chipSize: Math.max(34, cardHeight * 0.38)

    readonly property int spotHeight: Math.round(Math.max(60, cardHeight * 0.6))
    readonly property int spotWidth: Math.round(Math.max(48, spotHeight * Art.cardShape))
    property real spotArrow: Math.round(spotWidth * 0.56)
    property rect spot: {
        const y = Math.round(railY - spotHeight - Theme.px(14, 6));
        return Qt.rect(Math.round(shape.centre - spotWidth / 2), y, spotWidth, spotHeight);
    }

    // How far down a spot its chips lie, which leaves a tall stack room to rise.
    readonly property real chipsDown: 0.62
    // From one spot's middle to the next, and how much higher the outer two lie.
    readonly property real widestPitch: Math.max(cardHeight * 2.4, totalHeight * 7)
    property real spotPitch: Math.floor(Math.min((shape.centre - boxesRow.x) / 1.5, widestPitch))
    property real sideLift: Math.max(railLift(spot.x - spotPitch), overRailButton)
    readonly property real overRailButton: spot.y + spotHeight + 2 - rows.railButtonY
    readonly property list<rect> spots: shape.spots > 1 ? [spotAt(0), spot, spotAt(2)] : [spot]
    // Each spot's boxes gather around these.
    property real homePitch: spotPitch
    readonly property list<real> homes: [-1, 0, 1].map(side => shape.centre + side * homePitch)

    // The player's cards stand on this line.
    property real boxesFoot: (shape.teaching ? railY - Theme.px(20, 12) : spot.y) - totalHeight - Theme.px(12, 6)
    // From side to side, the part of the felt that the boxes share, and the dealer's part.
    property rect boxesRow
    // Many boxes may spread further, below the furniture.
    property rect crowdedRow: boxesRow
    property real furnitureFoot: -Infinity
    property rect dealerRow: {
        const left = Math.max(besideDealer, shape.sideCardRoom);
        return Qt.rect(left, top, shape.width - besideDealer - left - shoeRoom, 0);
    }
    property real besideDealer: margin

    // The coach's place is a column beside the hands, or a band between them in place of the print. Where neither
    // fits, it shares the notices' place.
    readonly property bool wantsBand: (shape.coached || shape.teaching) && !shape.coachBeside && !shape.low
    readonly property real wantedBand: shape.furnished ? 190 : 104 * badgeScale
    property real bandTop: top + cardHeight + Theme.gap
    readonly property real bandHeight: {
        const whole = boxesFoot - cardHeight - Theme.gap - bandTop;
        // The amounts' row and the side spots lift the cards, which give up a little of their size first.
        const lift = shape.spots > 1 && !shape.teaching ? amountHeight + underTotal + sideLift - cardHeight * 0.15 : 0;
        return Math.min(whole, Math.max(whole - lift, Theme.least * 6));
    }
    readonly property bool hasBand: wantsBand && bandHeight >= Theme.least * 5
    readonly property rect coachColumn: {
        const y = (header.notice.y > header.bottom && !shape.low ? top : header.barBottom) + margin;
        const x = shape.low && shape.leftHanded ? shape.width - margin - shape.sideCardWidth : margin;
        return Qt.rect(x, y, shape.sideCardWidth, railY - railLift(margin) - margin - y);
    }
    readonly property rect coachBand: {
        return shape.centred(bandTop, Math.min(shape.width - margin * 2, Theme.type(760, 560)), bandHeight);
    }
    readonly property rect coach: shape.coachBeside ? coachColumn : hasBand ? coachBand : notice

    // The middles of the furniture. Without it, cards and chips come and go beyond the window's edges.
    property point shoe: shoeOutOfSight
    property point tray: trayOutOfSight
    property point rack: rackOutOfSight
    property point limits
    property real shoeAngle: 24
    property real trayAngle: -12
    property real rackHeight
    readonly property point shoeOutOfSight: Qt.point(shape.width + cardHeight, -cardHeight)
    readonly property point trayOutOfSight: Qt.point(-cardHeight, top + cardHeight / 2)
    readonly property point rackOutOfSight: Qt.point(shape.centre, -chipSize)
    readonly property real fullRackHeight: Theme.px(93, 0)

    // Without furniture, a lasting shoe's tray stands at the end of the dealer's row. On a low felt so does the count.
    readonly property int trayHeight: shape.furnished ? cardHeight * 1.25 : Math.min(cardHeight, Theme.px(130, 96))
    // In the smallest windows the two do not both fit.
    readonly property bool hasTray: shape.lastingShoe && !(countRoom && shape.width < 560)
    readonly property int trayWidth: hasTray ? trayHeight * 0.68 : 0
    readonly property real countRoom: shape.low && shape.counted ? Theme.touch + margin : 0
    readonly property real shoeRoom: (hasTray && !shape.furnished ? trayWidth + margin : 0) + countRoom
    readonly property rect fillingTray: {
        const x = shape.furnished ? tray.x - trayWidth / 2 : dealerRow.x + dealerRow.width + margin;
        const y = shape.furnished ? tray.y - trayHeight / 2 : top;
        return Qt.rect(Math.round(x), Math.round(y), trayWidth, trayHeight);
    }
    readonly property point countPlate: Qt.point(dealerRow.x + dealerRow.width + shoeRoom - Theme.touch, top + margin)

    // How far down its spare room the print lies, and how much of each side of the felt it leaves free.
    property real printDrop: 0.5
    property real printMargin: 0

    // How far the rail has curved up at this x. The oval is the one in gui/art/rail.py.
    function railLift(x: real): real {
        const halfWidth = shape.width * 0.56, halfHeight = railRise / 0.55;
        return halfHeight * (1 - Math.sqrt(1 - Math.min(0.99, Math.pow((x - shape.centre) / halfWidth, 2))));
    }

    function spotAt(number: int): rect {
        const side = shape.spots > 1 ? number - 1 : 0;
        const y = Math.round(spot.y - Math.abs(side) * sideLift);
        return Qt.rect(spot.x + side * spotPitch, y, spotWidth, spotHeight);
    }

    // How much higher a box lies at this x. It follows the rail, and clears a side spot that is within `reach`.
    function boxLift(x: real, reach: real): real {
        const away = Math.abs(x - shape.centre);
        if (shape.low || away < 1)
            return 0;
        const forRail = railLift(shape.centre + away + spotWidth / 2);
        const overSpot = shape.spots > 1 && !shape.teaching && away + reach + spotWidth / 2 > spotPitch;
        return overSpot ? Math.max(sideLift, forRail) : forRail;
    }

    // The highest card that leaves room above it for the dealer's, or for the coach.
    function cardRoomAbove(foot: real): real {
        if (shape.low)
            return Infinity;
        return hasBand ? foot - bandTop - bandHeight - 2 : (foot - top - 6) / 2;
    }

    // Before the deal, the place of a stake's amount that has no room beside its spot.
    function byStake(number: int, across: real): point {
        const place = spotAt(number), isUnder = shape.low && number === 1;
        const x = Math.max(1, Math.min(shape.width - across - 1, place.x + (spotWidth - across) / 2));
        return Qt.point(x, isUnder ? place.y + spotHeight + 1 : place.y - amountHeight - (shape.low ? 1 : 4));
    }

    // A point on the shoe's long axis. 0 is its middle, and 1 a card's height toward its mouth.
    function alongShoe(distance: real): point {
        const angle = shoeAngle * Math.PI / 180, length = distance * cardHeight;
        return Qt.point(shoe.x - Math.sin(angle) * length, shoe.y + Math.cos(angle) * length);
    }
}
