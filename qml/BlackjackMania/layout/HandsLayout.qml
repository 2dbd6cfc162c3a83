import QtQuick
import BlackjackMania.Bridge
import "../style"
import "../words"

// Where the cards and chips of the round go. Under a box's cards come its total and result, its amount and its chips.
QtObject {
    id: root

    required property TableLayout table
    required property Felt felt
    readonly property FeltLayout cloth: table.felt

    readonly property list<var> boxes: Array.from(felt.boxes, box => ({
                position: box.position,
                spot: box.spot,
                size: box.hand.size,
                doubled: box.hand.doubled,
                blackjack: box.hand.stamp === Stamp.Blackjack,
                active: box.active
            })).sort((one, other) => one.position - other.position)
    readonly property int count: Math.max(1, boxes.length)
    readonly property int stakedSpots: new Set(boxes.map(box => box.spot)).size
    readonly property bool betting: felt.phase === Phase.Betting
    readonly property bool inPlay: !betting && felt.phase !== Phase.Finished

    // Room for the longest of the boxes' amounts, with its sign.
    readonly property int amountLength: Math.max(...Array.from(felt.boxes, box => Format.result(box.bet.stake).length))
    readonly property real amountWidth: cloth.amountHeight * 0.6 + amountLength * cloth.amountSize * 0.62
    readonly property real badgeWidth: Math.ceil(cloth.totalHeight * 1.5)
    // On a low felt the insurance lies at the far end of the boxes' row, and on an unprinted one beside the dealer.
    readonly property real insuranceRoom: felt.insurance.stake > 0 ? (table.low ? 78 : Theme.type(130, 100)) : 0
    // The dealer's result lies under the total, or beside it if large text leaves no room there.
    readonly property bool dealerInLine: Theme.textScale > 1 && cloth.totalHeight * 3 > table.cardHeight
    readonly property real dealerTotalRoom: {
        const forResult = felt.dealer.stamp === Stamp.Blackjack ? 5.4 : 3.2;
        return cloth.totalHeight * (forResult + (dealerInLine ? 2.2 : 0));
    }
    readonly property real dealerRoom: {
        const forInsurance = table.low || table.lettering.shown ? 0 : insuranceRoom;
        return cloth.dealerRow.width - dealerTotalRoom - forInsurance;
    }

    readonly property BoxRow boxRow: BoxRow {
        readonly property bool spreads: root.table.low ? root.inPlay && root.count > 1 : root.count > 5
        readonly property rect whole: spreads ? root.cloth.crowdedRow : root.cloth.boxesRow
        // A stake has no sign, and smaller figures than a result.
        readonly property real amountWidth: root.amountWidth * (root.boxes.some(box => box.active) ? 0.86 : 1)
        readonly property real taken: root.table.low ? root.insuranceRoom : 0
        // In play a total may be soft, and on a low felt it has the chips beside it.
        readonly property real totalsWide: !root.inPlay ? 2 : root.table.low ? 4.3 : 3.2

        boxes: root.table.changing ? [] : root.boxes
        row: Qt.rect(whole.x + (root.table.leftHanded ? taken : 0), whole.y, whole.width - taken, 0)
        homes: root.cloth.homes
        fullHeight: root.table.cardHeight
        usualWidth: root.stakedSpots > 1 ? root.cloth.homePitch : fullHeight * (root.count > 1 ? 2.9 : 4.2)
        leastWidth: Math.min(row.width / 3, Math.max(amountWidth + 4, root.cloth.totalHeight * totalsWide))
        blackjackWidth: root.cloth.totalHeight * 5
        foldedWidth: Math.min(row.width / 3, Math.max(amountWidth, root.badgeWidth * 2) + 8)
        gap: root.table.furnished && root.count < 5 ? fullHeight * 0.16 : 7
        dealersLimit: root.dealerRoom / span(root.felt.dealer, 1, 1)
    }
    readonly property var parts: boxRow.plan.parts

    // In a roomy row, each amount lies beside its chips. Otherwise the amounts have a row of their own.
    // Several spots under the print always have that row, so that their cards keep one size through the round.
    readonly property bool roomy: {
        const mayBe = !table.low && (stakedSpots === 1 || !table.lettering.shown);
        return mayBe && parts.length > 0 && parts.every(hasRoomBeside);
    }
    // No box has left its spot, so the spots stay in view during the round.
    readonly property bool onSpots: table.low ? count === 1 : parts.every(isOnSpot)
    // That row lifts the cards, unless it fits beside the spots.
    readonly property real amountRow: {
        if (roomy || table.low || table.teaching)
            return 0;
        const whole = cloth.amountHeight + cloth.underTotal;
        const isBesideSpots = parts.every(part => isClearOfSpots(part, amountWidth));
        return isBesideSpots ? Math.max(0, whole + chipSize * 1.2 - cloth.spotHeight) : whole;
    }
    readonly property real chipSize: {
        const narrowest = Math.min(...parts.map(part => part.width));
        return table.low ? cloth.totalHeight + 7 : Math.round(Math.min(table.chipSize, narrowest / 2.3));
    }
    // How high a stack may rise, in chips' widths. On a low felt the cards are just above it.
    readonly property real stackRise: table.low && !betting ? 0.2 : 0.52
    // Each part's place. Its y is where the cards end.
    readonly property list<rect> places: parts.map(part => {
        const lift = cloth.boxLift(part.x + part.width / 2, roomy ? 0 : amountWidth / 2);
        return Qt.rect(part.x, Math.round(cloth.boxesFoot - lift - amountRow), part.width, 0);
    })
    readonly property int cardHeight: {
        const room = Math.min(...places.filter((place, number) => !parts[number]?.folded).map(roomAbove));
        return Math.min(boxRow.plan.height, boxRow.largest(height => height <= room, 0.94));
    }
    // The size at which the next round's cards will be dealt, as far as is known.
    property int dealtHeight: table.cardHeight
    readonly property Binding whileBetting: Binding {
        target: root
        property: "dealtHeight"
        value: root.cardHeight
        when: root.felt.cards.length === 0 || root.felt.swept && root.felt.stake > 0
        restoreMode: Binding.RestoreNone
    }
    readonly property real cardWidth: cardHeight * Art.cardShape
    readonly property real rise: cardHeight * 0.38

    // By position: the box's slot, the area that its cards cover, and its place in a folded column or else -1.
    readonly property var laid: {
        const result = [];
        parts.forEach((part, number) => part.boxes.forEach((box, order) => {
                const slot = places[number] ?? nowhere;
                result[box.position] = Object.assign({
                    slot,
                    onSpot: !table.low && isOnSpot(part),
                    fold: part.folded ? order : -1,
                    foldedWith: part.boxes.length
                }, fan(box, slot));
            }));
        return result;
    }
    readonly property list<rect> areas: laid.filter(box => box.fold < 0).map(box => box.area)
    readonly property var dealerFan: spread(felt.dealer, dealerRoom, 0.72)
    readonly property rect dealerArea: {
        const row = cloth.dealerRow, across = dealerFan.width, end = row.x + row.width - dealerTotalRoom;
        const left = Math.max(end - dealerRoom, Math.min(end - across, table.centre - across / 2));
        const top = Math.min(row.y, ...areas.map(area => area.y - cardHeight - 6));
        return Qt.rect(left, Math.max(table.low ? 0 : table.header.bottom, top), across, cardHeight);
    }
    readonly property bool reachesStrip: {
        return areas.some(area => area.height > cardHeight + 1 && area.y < cloth.notice.y + cloth.notice.height);
    }
    readonly property bool reachesNotice: table.low ? reachesStrip : dealerArea.y < cloth.top - 2
    // The coach's place, less what crowded boxes take of its band.
    readonly property rect coach: {
        const place = table.coach, foot = Math.min(...areas.map(area => area.y)) - Theme.gap / 2;
        return cloth.hasBand ? Qt.rect(place.x, place.y, place.width, Math.min(place.height, foot - place.y)) : place;
    }
    readonly property bool crowdsCoach: cloth.hasBand && coach.height < Theme.least * 4
    readonly property rect nowhere: Qt.rect(table.centre, cloth.boxesFoot, 0, 0)

    readonly property point insurance: {
        const row = boxRow.row, half = insuranceRoom / 2, lettering = table.lettering;
        if (table.low)
            return Qt.point(table.leftHanded ? row.x - half : row.x + row.width + half, row.y - table.chipSize / 2);
        if (!lettering.shown)
            return Qt.point(dealerArea.x - half - 6, dealerArea.y + table.chipSize * 0.6);
        const away = lettering.bandWidth / 2 + lettering.size * 0.4, radius = lettering.radius + lettering.size * 3;
        return Qt.point(table.centre - away, lettering.y + lettering.size * 2.85 - away * away / (2 * radius));
    }

    // The highest card that leaves the print, the furniture, the coach and the dealer's cards their room.
    function roomAbove(place: rect): real {
        const nearest = Math.max(0, Math.abs(place.x + place.width / 2 - table.centre) - table.cardHeight * 0.55);
        // No furniture stands above this row.
        const row = table.tall ? cloth.dealerRow : cloth.boxesRow;
        const isOutside = place.x < row.x - 1 || place.x + place.width > row.x + row.width + 1;
        const ceiling = Math.max(table.lettering.footAt(nearest), isOutside ? cloth.furnitureFoot : -Infinity);
        return Math.min(cloth.cardRoomAbove(place.y), place.y - ceiling);
    }

    function isOnSpot(part: var): bool {
        return !part.folded && Math.abs(part.x + part.width / 2 - cloth.homes[part.boxes[0].spot]) < 1;
    }

    // Whether the box's amount fits beside its chips, and is clear of every spot once they have gone.
    function hasRoomBeside(part: var): bool {
        const middle = part.x + part.width / 2, amount = amountWidth * cloth.resultGrowth;
        const spot = cloth.spotWidth / 2 + Theme.gap;
        if (isOnSpot(part)) {
            const fitsWindow = middle + spot + amount < table.width - table.margin;
            const beforeNext = stakedSpots > 1 ? table.chipSize * 1.7 : spot;
            return fitsWindow && (table.spots === 1 || spot + amount + beforeNext <= cloth.spotPitch);
        }
        const isWide = part.width >= table.chipSize * 2.2 + Theme.gap + amount * 1.3;
        return !part.folded && isWide && isClearOfSpots(part, amount);
    }

    function isClearOfSpots(part: var, amount: real): bool {
        const clear = (amount + cloth.spotWidth) / 2 + Theme.gap + (table.spots === 1 ? cloth.spotArrow : 0);
        return cloth.spots.every(spot => Math.abs(part.x + part.width / 2 - spot.x - spot.width / 2) >= clear);
    }

    // How a hand lies in this much room: {columns, step, width}.
    function spread(hand: var, room: real, widestStep: real): var {
        const size = Math.max(2, hand.size), least = cardWidth * boxRow.leastStep;
        const fitting = Math.max(2, 1 + Math.floor((room - cardWidth + 0.01) / least));
        const columns = hand.doubled ? 3 : Math.ceil(size / Math.ceil(size / fitting));
        const last = hand.doubled ? cardHeight : cardWidth;
        const step = Math.max(least, Math.min(cardWidth * widestStep, (room - last) / (columns - 1)));
        return {
            columns,
            step,
            width: last + step * (columns - 1)
        };
    }

    function fan(box: var, slot: rect): var {
        const cards = spread(box, slot.width - boxRow.gap, 0.5);
        const down = cardHeight + (Math.ceil(Math.max(1, box.size) / cards.columns) - 1) * rise;
        cards.area = Qt.rect(slot.x + (slot.width - cards.width) / 2, slot.y - down, cards.width, down);
        return cards;
    }

    // While the felt changes, a position may have no box for a moment.
    function laidAt(position: int): var {
        return laid[position] ?? {
            slot: nowhere,
            area: nowhere,
            columns: 2,
            step: 0,
            onSpot: false,
            fold: -1,
            foldedWith: 1
        };
    }

    function areaOf(position: int): rect {
        return position < 0 ? dealerArea : laidAt(position).area;
    }

    function cardCentre(card: FeltCard): point {
        const hand = card.hand < 0 ? dealerFan : laidAt(card.hand), area = areaOf(card.hand);
        if (hand.fold >= 0)
            return Qt.point(hand.slot.x + hand.slot.width / 2, hand.slot.y - cardHeight / 2);
        const x = area.x + hand.step * (card.slot % hand.columns) + (card.sideways ? cardHeight : cardWidth) / 2;
        return Qt.point(x, area.y + Math.floor(card.slot / hand.columns) * rise + cardHeight / 2);
    }

    // The top middle of a box's total and result. In a folded column the totals stand two by two.
    function plateAt(position: int): point {
        const box = laidAt(position), x = box.slot.x + box.slot.width / 2, y = box.slot.y + cloth.underCards;
        if (box.fold < 0)
            return Qt.point(x, y);
        const isAlone = box.fold % 2 === 0 && box.fold === box.foldedWith - 1;
        const rowsUp = Math.ceil(box.foldedWith / 2) - 1 - Math.floor(box.fold / 2);
        const aside = isAlone ? 0 : (box.fold % 2 - 0.5) * (badgeWidth + 2);
        return Qt.point(x + aside, y - rowsUp * (cloth.totalHeight + 3));
    }

    function onSpot(spot: int): point {
        const place = cloth.spotAt(spot);
        return Qt.point(place.x + place.width / 2, place.y + place.height * cloth.chipsDown);
    }

    function stakeAt(position: int): point {
        const box = laidAt(position), middle = box.slot.x + box.slot.width / 2;
        if (betting)
            return onSpot(boxes[position]?.spot ?? 1);
        if (!table.low) {
            const inSpotRow = amountRow + onSpot(1).y - cloth.boxesFoot;
            const underAmount = cloth.underCards + cloth.totalHeight + cloth.amountHeight + chipSize * 0.95;
            const down = roomy || box.onSpot ? inSpotRow : Math.max(inSpotRow, underAmount);
            return Qt.point(middle, box.slot.y + down);
        }
        if (box.fold >= 0)
            return Qt.point(middle, box.slot.y - cloth.totalHeight - chipSize * 0.65);
        const besideTotal = Math.min(box.slot.width / 2 - chipSize * 0.75, chipSize * 2.9);
        return Qt.point(middle + besideTotal, box.slot.y + cloth.totalHeight / 2 + 5);
    }

    function winningsAt(position: int): point {
        const stake = stakeAt(position);
        return Qt.point(stake.x + (table.low ? 0.6 : -1.1) * chipSize, stake.y);
    }

    // `number` is the box or the spot, and `chip` the place in the player's rack.
    function place(where: int, number: int, chip: int): point {
        const rows = table.rows;
        switch (where) {
        case Place.Spot:
            return onSpot(number);
        case Place.Box:
            return stakeAt(number);
        case Place.BoxWinnings:
            return winningsAt(number);
        case Place.Insurance:
            return insurance;
        case Place.InsuranceWinnings:
            if (table.lettering.shown)
                return Qt.point(insurance.x + table.chipSize * 1.1, insurance.y + table.lettering.size * 0.35);
            return Qt.point(insurance.x + table.chipSize * 0.6, insurance.y);
        case Place.Rack:
            return Qt.point(rows.chips.x + rows.chipCell * (chip + 0.5), rows.chips.y + rows.chipCell / 2);
        case Place.Dealer:
            return cloth.rack;
        }
        return Qt.point(rows.fields.x + rows.fields.width * 0.18, rows.fields.y + rows.fields.height / 2);
    }
}
