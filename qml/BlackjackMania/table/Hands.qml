pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// The round on the felt: cards, totals, chips, and the light on the box in play.
Item {
    id: root

    required property Stage stage
    required property Staking staking
    required property HandsLayout layout
    required property bool animated
    required property bool showsMoney
    required property bool showsTotals
    readonly property TableLayout table: layout.table
    readonly property Felt felt: stage.felt
    readonly property alias overCards: overCards
    readonly property FeltBox active: felt.boxes.find(box => box.active) ?? null
    readonly property int chipDelay: !animated ? 0 : stage.busy ? Motion.flight : Motion.toss
    readonly property string spoken: {
        const named = boxes.children.filter(child => child instanceof Box).map(child => child as Box);
        const inOrder = named.sort((one, other) => one.row.position - other.row.position).map(box => box.spoken);
        const playing = active && layout.count > 1 ? Words.box(active.namedSpot, active.number) : "";
        const turn = playing ? qsTr("In play: %1.").arg(playing) : "";
        return [dealer.spoken, ...inOrder, insurance.spoken, turn].filter(Boolean).join(" ");
    }

    // A tap on a hand asks what its words mean. The dealer's position is -1.
    signal askedAbout(int position)

    function follow(cue: Cue): void {
        if (cue.beat === Beat.Shuffle || cue.beat === Beat.Reshuffle)
            (shuffle.item as Shuffle)?.riffle(cue.beat === Beat.Reshuffle);
        if (cue.beat === Beat.Peek)
            for (let index = 0; index < cards.count; index++)
                (cards.itemAt(index) as PlayingCard).peek();
        if (cue.cheer !== Cheer.None && showsMoney)
            celebrate(cue.cheer);
        for (let index = 0; showsMoney && index < cue.flights.length; index++)
            launch(cue.flights[index]);
    }

    // The hands that have won the most are cheered, one for each spot of the table at the most.
    function celebrate(cheer: int): void {
        const won = Array.from(felt.boxes).filter(box => box.bet.net > 0 || !box.bet.settled);
        const best = won.sort((one, other) => other.bet.net - one.bet.net).slice(0, celebrations.count);
        best.forEach((box, index) => {
            const earned = box.hand.stamp === Stamp.Blackjack && cheer === Cheer.Small ? Cheer.Medium : cheer;
            (celebrations.itemAt(index) as Celebration).play(earned, layout.areaOf(box.position), best.length);
        });
    }

    function launch(flight: Flight): void {
        if (flight.source === Place.Finger)
            return;
        const ends = [flight.source, flight.target], inRack = staking.chips.indexOf(flight.chips[0]);
        const places = ends.map(end => layout.place(end, flight.box, inRack));
        // Another seat's chips come from the rail behind its spot, and go back there.
        const behind = number => Qt.point(places[1 - number].x, table.felt.railY + table.chipSize / 2);
        const [from, to] = ends.map((end, number) => end === Place.Seat ? behind(number) : places[number]);
        const size = ends.includes(Place.Box) || ends.includes(Place.BoxWinnings) ? layout.chipSize : table.chipSize;
        flights.launch(from, to, Array.from(flight.chips), size, chipDelay);
    }

    Item {
        id: underlay

        BoxLight {
            layout: root.layout
            position: root.active?.position ?? -1
            animated: root.animated
        }
    }

    Repeater {
        id: cards

        model: root.felt.cardsModel

        PlayingCard {
            layout: root.layout
            animated: root.animated
            swept: root.felt.swept
        }
    }

    Item {
        id: overCards
    }

    DeckWarmer {
        cardHeight: root.layout.dealtHeight
        idle: root.animated && !root.stage.busy
    }

    Loader {
        id: shuffle

        x: root.layout.dealerArea.x + root.layout.dealerArea.width / 2
        y: root.table.felt.top + root.table.cardHeight / 2
        active: Theme.pastFirstFrame
        sourceComponent: Shuffle {
            cardHeight: root.table.cardHeight
        }
    }

    HandStamp {
        objectName: "dealer-stamp"
        x: dealer.x + (root.layout.dealerInLine ? dealer.width + Theme.gap / 2 : 0)
        y: dealer.y + (root.layout.dealerInLine ? 0 : Math.round(dealer.height * 1.25))
        height: dealer.height
        stamp: root.felt.dealer.stamp
        room: root.table.felt.dealerRow.x + root.table.felt.dealerRow.width + root.table.margin - x
        dealers: true
        animated: root.animated
    }

    HandTotal {
        id: dealer

        readonly property rect area: root.layout.dealerArea

        objectName: "dealer-total"
        x: Math.round(area.x + (hand.size === 1 ? root.layout.cardWidth : area.width) + Theme.px(12, 5))
        y: Math.round(area.y + area.height * 0.03)
        height: root.table.felt.totalHeight
        hand: root.felt.dealer
        spoken: Words.hand(qsTr("Dealer"), hand, true)

        Glide on x {
            enabled: root.animated && dealer.visible
        }
    }

    Tap {
        anchors.fill: undefined
        x: dealer.area.x
        y: dealer.area.y
        width: dealer.x + root.layout.dealerTotalRoom - x
        height: dealer.area.height
        visible: dealer.visible
        onTapped: root.askedAbout(-1)
    }

    // Chips fly over the cards, and under the totals and amounts.
    ChipFlights {
        id: flights
    }

    Item {
        id: boxes

        Repeater {
            model: root.felt.boxesModel

            Box {
                layout: root.layout
                animated: root.animated
                chipDelay: root.chipDelay
                showsMoney: root.showsMoney
                showsTotal: root.showsTotals
                onAskedAbout: root.askedAbout(row.position)
            }
        }
    }

    // A folded spot has one amount for all its resting boxes.
    Repeater {
        model: root.showsMoney && root.layout.parts.some(part => part.folded) ? root.felt.resting.length : 0

        AmountLabel {
            required property int index
            readonly property int part: root.layout.parts.findIndex(part => part.folded && part.boxes[0].spot === index)
            readonly property rect slot: root.layout.places[part] ?? root.layout.nowhere
            readonly property FeltLayout cloth: root.table.felt

            objectName: `spot-${index + 1}-amount`
            x: Math.round(slot.x + (slot.width - width) / 2)
            y: slot.y + cloth.underCards + cloth.totalHeight + cloth.underTotal
            height: cloth.amountHeight
            visible: part >= 0
            room: slot.width - 1
            bet: root.felt.resting[index]
        }
    }

    InsuranceBet {
        id: insurance

        visible: root.showsMoney
        bet: root.felt.insurance
        layout: root.layout
        chipDelay: root.chipDelay
    }

    Repeater {
        id: celebrations

        model: Motion.effects && Theme.pastFirstFrame ? 3 : 0

        Celebration {
            cardHeight: root.table.cardHeight
            underlay: underlay
        }
    }

    Connections {
        function onCued(): void {
            if (root.animated)
                root.follow(root.stage.cue);
        }

        target: root.stage
    }
}
