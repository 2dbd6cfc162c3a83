import QtQuick
import BlackjackMania.Bridge
import "../style"

// Where the cards and chips of the round go. Crowded hands first close up, then get smaller
// cards, then take room from their neighbours, and only then wrap into a second row.
QtObject {
    required property TableLayout table
    required property Felt felt

    // By position, from the left.
    readonly property list<FeltHand> hands: Array.from(felt.boxes).sort((one, other) => one.position - other.position).map(box => box.hand)
    readonly property int count: Math.max(1, hands.length)
    // A card must show its index, which is this much of its width.
    readonly property real leastStep: Theme.largeDeck ? 0.4 : 0.28
    readonly property real gap: table.furnished ? table.cardHeight * 0.16 : 7
    readonly property real dealerTotalRoom: table.felt.totalHeight * 2.7

    // On a short felt the insurance lies at the far end of the boxes' row.
    readonly property real insuranceRoom: table.low && felt.insurance.stake > 0 ? 78 : 0
    readonly property real rowWidth: table.felt.boxesRow.width - insuranceRoom
    readonly property real rowLeft: table.felt.boxesRow.x + (table.leftHanded ? insuranceRoom : 0)
    readonly property real evenWidth: Math.min(rowWidth / count, table.cardHeight * (count > 1 ? 2.9 : 4.2))
    readonly property real dealerRoom: table.felt.dealerRow.width - dealerTotalRoom - (table.low || table.lettering.shown || !felt.insurance.stake ? 0 : 100)

    readonly property int cardHeight: {
        if (table.changing)
            return 56;
        const least = Math.max(56, table.cardHeight * 0.5);
        let height = table.cardHeight;
        while (height > least && (span(felt.dealer, height) > dealerRoom || hands.some(hand => span(hand, height) + gap > evenWidth)))
            height *= 0.88;
        return Math.max(least, height);
    }
    readonly property real cardWidth: cardHeight * Art.cardShape
    readonly property real rise: cardHeight * 0.38

    // A roomy box has its chips in the spot's row. A tight one has them beside its total.
    readonly property bool roomy: !table.low && (count === 1 || evenWidth >= Theme.px(210, 224))
    readonly property real chipSize: roomy ? table.chipSize : table.felt.totalHeight + 7

    // Each box's share of the row. Its y is where its cards end.
    readonly property list<rect> slots: {
        if (table.changing)
            return [];
        const needs = hands.map(hand => Math.max(80, span(hand, cardHeight) + gap));
        const all = needs.reduce((sum, need) => sum + need, 0), even = needs.every(need => need <= evenWidth);
        const widths = needs.map(need => even ? evenWidth : all <= rowWidth ? need + (rowWidth - all) / count : rowWidth / count);
        const across = widths.reduce((sum, width) => sum + width, 0);
        let left = Math.max(rowLeft, Math.min(rowLeft + rowWidth - across, table.centre - across / 2));
        return widths.map(width => {
            const middle = (left += width) - width / 2;
            const lift = table.low ? 0 : table.felt.railLift(middle + Math.sign(middle - table.centre) * table.chipSize) * (roomy ? 0.7 : 0.4) + (roomy ? 0 : table.felt.amountHeight);
            // Two boxes lie on both sides of the spot, so they need not push the dealer under a notice.
            const most = count === 2 && table.tall && even ? Math.max(0, table.felt.boxesRow.y - table.felt.top - cardHeight * 2 - 6) : lift;
            return Qt.rect(middle - width / 2, Math.round(table.felt.boxesRow.y - Math.min(lift, most)), width, 0);
        });
    }
    // What each box's cards cover.
    readonly property list<rect> areas: slots.map((slot, position) => {
        const hand = hands[position] ?? felt.dealer, across = fanWidth(hand, slot.width - gap, 0.5);
        const down = cardHeight + (Math.ceil(Math.max(1, hand.size) / columns(hand, slot.width - gap)) - 1) * rise;
        return Qt.rect(slot.x + (slot.width - across) / 2, slot.y - down, across, down);
    })
    readonly property bool reachesStrip: areas.some(area => area.height > cardHeight + 1 && area.y < table.notice.y + table.notice.height)
    readonly property bool reachesNotice: table.low ? reachesStrip : dealerArea.y < table.felt.top - 2
    readonly property rect dealerArea: {
        const across = fanWidth(felt.dealer, dealerRoom, 0.72), row = table.felt.dealerRow;
        const left = Math.max(row.x + row.width - dealerTotalRoom - dealerRoom, Math.min(row.x + row.width - dealerTotalRoom - across, table.centre - across / 2));
        const top = Math.min(row.y, ...areas.map(area => area.y - cardHeight - 6));
        return Qt.rect(left, Math.max(table.low ? 0 : table.header.bottom, top), across, cardHeight);
    }

    readonly property point insurance: {
        if (table.low)
            return Qt.point(table.leftHanded ? rowLeft - insuranceRoom / 2 : rowLeft + rowWidth + insuranceRoom / 2, table.felt.boxesRow.y - table.chipSize * 0.5);
        if (!table.lettering.shown)
            return Qt.point(dealerArea.x - 56, dealerArea.y + table.chipSize * 0.6);
        const away = table.lettering.bandWidth * 0.5 + table.lettering.size * 0.4, radius = table.lettering.radius + table.lettering.size * 3;
        return Qt.point(table.centre - away, table.lettering.y + table.lettering.size * 2.85 - away * away / (2 * radius));
    }

    // The least width in which a hand shows every index.
    function span(hand: FeltHand, height: real): real {
        const width = height * Art.cardShape;
        return hand.doubled ? width * leastStep * 2 + height : width * (1 + leastStep * (Math.max(2, hand.size) - 1));
    }

    function columns(hand: FeltHand, room: real): int {
        const size = Math.max(2, hand.size), fitting = Math.max(2, 1 + Math.floor((room - cardWidth + 0.01) / (cardWidth * leastStep)));
        return hand.doubled ? 3 : Math.ceil(size / Math.ceil(size / fitting));
    }

    function fanWidth(hand: FeltHand, room: real, widestStep: real): real {
        const last = hand.doubled ? cardHeight : cardWidth, steps = columns(hand, room) - 1;
        return last + steps * Math.max(cardWidth * leastStep, Math.min(cardWidth * widestStep, (room - last) / steps));
    }

    function slotOf(position: int): rect {
        return slots[Math.min(position, slots.length - 1)] ?? Qt.rect(0, 0, 0, 0);
    }

    function areaOf(position: int): rect {
        return position < 0 ? dealerArea : areas[Math.min(position, areas.length - 1)] ?? dealerArea;
    }

    function cardCentre(card: FeltCard): point {
        const hand = hands[card.hand] ?? felt.dealer, area = areaOf(card.hand);
        const across = columns(hand, card.hand < 0 ? dealerRoom : slotOf(card.hand).width - gap);
        const step = (area.width - (hand.doubled ? cardHeight : cardWidth)) / (across - 1);
        return Qt.point(area.x + step * (card.slot % across) + (card.sideways ? cardHeight : cardWidth) / 2, area.y + Math.floor(card.slot / across) * rise + cardHeight / 2);
    }

    // Until the deal, the stake lies on the spot.
    readonly property bool onSpot: felt.phase === Phase.Betting || roomy && count === 1

    // -1 if a box's amount is written on its left, and 1 on its right: away from the spot.
    function outward(position: int): int {
        return onSpot || position >= (count - 1) / 2 ? 1 : -1;
    }

    function stakeAt(position: int): point {
        const slot = slotOf(position), spot = table.felt.spot;
        if (onSpot)
            return Qt.point(spot.x + spot.width / 2, spot.y + spot.height * 0.58);
        if (roomy)
            return Qt.point(slot.x + slot.width / 2, slot.y + spot.y + spot.height * 0.54 - table.felt.boxesRow.y);
        return Qt.point(slot.x + slot.width / 2 + chipSize * 0.92, slot.y + table.felt.totalHeight / 2 + (table.low ? 5 : Theme.px(9, 5)));
    }

    function winningsAt(position: int): point {
        const stake = stakeAt(position);
        return Qt.point(stake.x + (roomy ? -outward(position) * 1.12 : 0.75) * chipSize, stake.y);
    }

    function place(where: int, position: int, chipIndex: int): point {
        switch (where) {
        case Place.Box:
            return stakeAt(position);
        case Place.BoxWinnings:
            return winningsAt(position);
        case Place.Insurance:
            return insurance;
        case Place.InsuranceWinnings:
            return Qt.point(insurance.x + table.chipSize * (table.lettering.shown ? 1.1 : 0.6), insurance.y + (table.lettering.shown ? table.lettering.size * 0.35 : 0));
        case Place.Rack:
            return Qt.point(table.rows.chips.x + table.rows.chipCell * (chipIndex + 0.5), table.rows.chips.y + table.rows.chipCell / 2);
        case Place.Dealer:
            return table.felt.rack;
        }
        return Qt.point(table.fields.x + table.fields.width * 0.18, table.fields.y + table.fields.height / 2);
    }
}
