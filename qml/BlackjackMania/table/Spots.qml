pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"

// The table's spots, and the rule book's arrow. They call out only until the player has staked once.
Item {
    id: root

    required property Game game
    required property Staking staking
    required property HandsLayout hands
    readonly property TableLayout layout: hands.table
    readonly property Felt felt: hands.felt
    readonly property bool betting: !hands.inPlay
    readonly property bool empty: felt.phase === Phase.Betting && !felt.stake
    property bool hasStaked: false
    readonly property bool calling: empty && !hasStaked || beckon.running

    component TableSpot: Spot {
        readonly property bool pointedAt: spot === root.staking.spot

        game: root.game
        staking: root.staking
        layout: root.layout
        betting: root.betting
        stake: root.hands.betting ? root.felt.resting[spot].stake : 0
        lit: root.betting && pointedAt ? (root.calling ? 1 : 0.7) : 0
        swell: pointedAt ? beckon.swing : 0
    }

    component SideSpot: Loader {
        id: side

        required property int spot

        active: root.layout.spots > 1 && [Mode.Live, Mode.Match].includes(root.game.mode)
        sourceComponent: TableSpot {
            spot: side.spot
        }
    }

    // The arrow keys move the arrow, and the focus with it, so that a screen reader names the spot.
    function moveTo(spot: int): void {
        const wanted = [left.item, middle, right.item][spot] as Spot;
        if (wanted && betting && layout.spots > 1) {
            wanted.forceActiveFocus();
            wanted.reachedByArrow = true;
        }
    }

    onEmptyChanged: hasStaked = hasStaked || !empty

    SideSpot {
        id: left

        spot: 0
    }

    TableSpot {
        id: middle

        spot: 1
    }

    SideSpot {
        id: right

        spot: 2
    }

    Drawing {
        readonly property rect spot: root.layout.felt.spotAt(root.staking.spot)
        readonly property real swing: Math.max(pulse.swing, beckon.swing)
        readonly property real away: Theme.gap * (root.layout.low ? 0.5 : 1.2) * (1 + swing)
        // Three spots on a low felt lie too close for an arrow between them.
        readonly property bool above: root.layout.low && root.layout.spots > 1
        readonly property bool onRight: root.layout.low && root.layout.leftHanded

        objectName: "spot-arrow"
        x: Math.round(spot.x + (above ? (spot.width - width) / 2 : onRight ? spot.width + away : -width - away))
        y: Math.round(spot.y + (above ? -height - away : (spot.height - height) / 2))
        across: root.layout.felt.spotArrow
        name: "arrow"
        ink: Theme.invitation
        rotation: above ? 180 : onRight ? -90 : 90
        // It gives way to an amount that needs its place.
        visible: {
            // Beside one of several results, it would seem to pick a winner.
            if (root.felt.phase === Phase.Finished && root.hands.stakedSpots > 1 && !above)
                return false;
            const besideAmount = root.hands.boxes.some(box => box.spot === root.staking.spot - 1);
            const isClear = root.layout.spots === 1 || !root.hands.roomy || root.hands.onSpots && !besideAmount;
            return root.betting && (above ? root.empty || !root.hands.betting : isClear);
        }
        opacity: root.calling ? 1 : 0.5
    }

    Pulse {
        id: pulse

        wanted: root.empty && !root.hasStaked && root.enabled
    }

    Pulse {
        id: beckon

        objectName: "spot-beckon"
    }

    Connections {
        function onPointed(): void {
            if (Motion.moving)
                beckon.restart();
        }

        function onRenewed(): void {
            root.hasStaked = false;
        }

        target: root.staking
    }
}
