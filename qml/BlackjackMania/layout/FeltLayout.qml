import QtQuick
import "../style"

// The cloth between the header and the rail. From the top come the dealer's cards, the print, the player's cards,
// their totals and the spot. WideFelt, TallFelt and LowFelt each set what differs for their shape of window.
QtObject {
    required property WindowShape shape
    required property HeaderLayout header
    required property ControlRows rows
    readonly property int margin: shape.margin
    readonly property int leastCardHeight: 56

    property real railThickness: Theme.px(32, 22)
    property real underRail: Theme.px(14, 12)
    // How much higher the rail is at the window's sides than in the middle.
    property real railRise
    readonly property real railY: Math.round(rows.buttonsY - railThickness - underRail)

    property rect notice: header.notice
    property real top: header.notice.y + header.notice.height + Theme.px(8, 4)
    property point dealerLine: Qt.point(shape.centre, railY + railThickness / 2)
    property real totalHeight: Theme.px(30, 22)
    property real amountHeight: Theme.px(30, 20)

    // The felt is this many cards high: the two hands, the spot, and the print if there is any.
    property real cardsDown: 3.7
    // A card is no higher than this share of the window's width.
    property real widthShare: 0.29
    property real heightForCard: (railY - top - totalHeight) / cardsDown
    readonly property int cardHeight: Math.max(leastCardHeight, Math.min(heightForCard, shape.width * widthShare))
    readonly property real chipSize: Math.max(34, cardHeight * 0.38)

    readonly property int spotHeight: Math.round(Math.max(60, cardHeight * 0.6))
    readonly property int spotWidth: Math.round(Math.max(48, spotHeight * Art.cardShape))
    property real spotArrow: Math.round(spotWidth * 0.56)
    property rect spot: {
        const y = Math.round(railY - spotHeight - Theme.px(14, 6));
        return Qt.rect(Math.round(shape.centre - spotWidth / 2), y, spotWidth, spotHeight);
    }

    // The player's cards stand on this line.
    property real boxesFoot: spot.y - totalHeight - Theme.px(12, 6)
    // From side to side, the part of the felt that the boxes share, and the dealer's part.
    property rect boxesRow
    property rect dealerRow: Qt.rect(besideDealer, top, shape.width - besideDealer * 2, 0)
    property real besideDealer: margin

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

    // How far down its spare room the print lies, and how much of each side of the felt it leaves free.
    property real printDrop: 0.5
    property real printMargin: 0

    // How far the rail has curved up at this x. The oval is the one in gui/art/rail.py.
    function railLift(x: real): real {
        const halfWidth = shape.width * 0.56, halfHeight = railRise / 0.55;
        return halfHeight * (1 - Math.sqrt(1 - Math.min(0.99, Math.pow((x - shape.centre) / halfWidth, 2))));
    }

    // A point on the shoe's long axis. 0 is its middle, and 1 a card's height toward its mouth.
    function alongShoe(distance: real): point {
        const angle = shoeAngle * Math.PI / 180, length = distance * cardHeight;
        return Qt.point(shoe.x - Math.sin(angle) * length, shoe.y + Math.cos(angle) * length);
    }
}
