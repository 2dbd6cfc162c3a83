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
    required property TableLayout layout
    required property bool animated
    required property bool showsMoney
    required property bool showsTotals
    readonly property Felt felt: stage.felt
    readonly property alias overCards: overCards
    readonly property alias reachesStrip: hands.reachesStrip
    readonly property alias reachesNotice: hands.reachesNotice
    readonly property FeltBox active: felt.boxes.find(box => box.active) ?? null
    readonly property int chipDelay: !animated ? 0 : stage.busy ? Motion.flight : Motion.toss
    readonly property string spoken: {
        const named = boxes.children.filter(child => child instanceof Box).map(child => child as Box);
        const turn = active && hands.count > 1 ? qsTr("Playing box %1.").arg(active.position + 1) : "";
        return [dealer.spoken, ...named.sort((one, other) => one.row.position - other.row.position).map(box => box.spoken), insurance.spoken, turn].filter(Boolean).join(" ");
    }

    // A tap on a hand asks what its words mean. The dealer's position is -1.
    signal askedAbout(int position)

    function follow(cue: Cue): void {
        if (cue.beat === Beat.Shuffle)
            (shuffle.item as Shuffle)?.play();
        if (cue.beat === Beat.Peek)
            for (let index = 0; index < cards.count; index++)
                (cards.itemAt(index) as PlayingCard).peek();
        if (cue.cheer !== Cheer.None && showsMoney)
            (celebration.item as Celebration)?.play(cue.cheer);
        for (let index = 0; showsMoney && index < cue.flights.length; index++)
            launch(cue.flights[index]);
    }

    function launch(flight: Flight): void {
        const inRack = staking.chips.indexOf(flight.chips[0]), insured = [flight.source, flight.target].some(end => end === Place.Insurance || end === Place.InsuranceWinnings);
        if (flight.source !== Place.Finger)
            flights.launch(hands.place(flight.source, flight.box, inRack), hands.place(flight.target, flight.box, inRack), Array.from(flight.chips), insured || hands.onSpot ? layout.chipSize : hands.chipSize, chipDelay);
    }

    HandsLayout {
        id: hands

        table: root.layout
        felt: root.felt
    }

    Item {
        id: underlay

        Rectangle {
            id: frame

            readonly property rect area: hands.areaOf(root.active?.position ?? 0)
            readonly property real reach: Math.min(hands.gap * 0.4, Theme.gap)
            readonly property bool gliding: root.animated && visible

            objectName: "active-box"
            x: area.x - reach
            y: area.y - reach
            width: area.width + reach * 2
            height: area.height + reach * 2
            radius: reach * 1.6
            visible: root.active !== null
            color: hands.count > 1 ? Theme.hairline : "transparent"
            border.color: Theme.gold
            border.width: hands.count > 1 ? Theme.px(2, 2) : 0

            Drawing {
                objectName: "glow"
                anchors.centerIn: parent
                z: -1
                across: root.layout.cardHeight * 2.3
                down: root.layout.cardHeight * 1.7
                name: Motion.highEffects ? "glow" : ""
                visible: Motion.highEffects
            }

            Glide on x {
                enabled: frame.gliding
            }

            Glide on y {
                enabled: frame.gliding
            }

            Glide on width {
                enabled: frame.gliding
            }
        }
    }

    Repeater {
        id: cards

        model: root.felt.cardsModel

        PlayingCard {
            layout: hands
            animated: root.animated
            swept: root.felt.swept
        }
    }

    Item {
        id: overCards
    }

    DeckWarmer {
        cardHeight: root.layout.cardHeight
        idle: root.animated && !root.stage.busy
    }

    Loader {
        id: shuffle

        x: hands.dealerArea.x + hands.dealerArea.width / 2
        y: root.layout.felt.top + root.layout.cardHeight / 2
        active: Theme.pastFirstFrame
        sourceComponent: Shuffle {
            cardHeight: root.layout.cardHeight
        }
    }

    HandStamp {
        objectName: "dealer-stamp"
        at: Qt.point(hands.dealerArea.x + hands.dealerArea.width / 2, hands.dealerArea.y + hands.cardHeight * 0.52)
        stamp: root.felt.dealer.stamp
        cardHeight: hands.cardHeight
        room: hands.dealerArea.width + hands.cardHeight * 0.6
        dealers: true
        animated: root.animated
    }

    HandTotal {
        id: dealer

        objectName: "dealer-total"
        x: Math.round(hands.dealerArea.x + (hand.size === 1 ? hands.cardWidth : hands.dealerArea.width) + Theme.px(12, 5))
        y: Math.round(hands.dealerArea.y + hands.cardHeight * 0.03)
        height: root.layout.felt.totalHeight
        hand: root.felt.dealer
        spoken: Words.hand(qsTr("Dealer"), hand, true)

        Glide on x {
            enabled: root.animated && dealer.visible
        }
    }

    Tap {
        anchors.fill: undefined
        x: hands.dealerArea.x
        y: hands.dealerArea.y
        width: dealer.x + dealer.width - x
        height: hands.dealerArea.height
        visible: dealer.visible
        onTapped: root.askedAbout(-1)
    }

    Item {
        id: boxes

        Repeater {
            model: root.felt.boxesModel

            Box {
                layout: hands
                animated: root.animated
                chipDelay: root.chipDelay
                showsMoney: root.showsMoney
                showsTotal: root.showsTotals
                onAskedAbout: root.askedAbout(row.position)
            }
        }
    }

    InsuranceBet {
        id: insurance

        visible: root.showsMoney
        bet: root.felt.insurance
        layout: hands
        chipDelay: root.chipDelay
    }

    Loader {
        id: celebration

        active: Motion.effects
        sourceComponent: Celebration {
            readonly property rect first: hands.areaOf(0)
            readonly property rect last: hands.areaOf(hands.count - 1)

            x: (first.x + last.x + last.width) / 2
            y: first.y + first.height - hands.cardHeight / 2
            cardHeight: root.layout.cardHeight
            reach: (last.x + last.width - first.x) / 2 + hands.cardHeight * 0.4
            underlay: underlay
        }
    }

    ChipFlights {
        id: flights
    }

    Connections {
        function onCued(): void {
            if (root.animated)
                root.follow(root.stage.cue);
        }

        target: root.stage
    }
}
