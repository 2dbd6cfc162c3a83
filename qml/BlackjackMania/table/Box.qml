import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// All of a box but its cards: the total, the result beside it, its chips and its amount.
Item {
    id: root

    required property FeltBox row
    required property HandsLayout layout
    required property bool animated
    required property int chipDelay
    required property bool showsMoney
    required property bool showsTotal
    readonly property FeltLayout cloth: layout.cloth
    readonly property bool low: layout.table.low
    readonly property string name: `box-${row.position + 1}`
    readonly property var laid: layout.laidAt(row.position)
    readonly property bool folded: laid.fold >= 0
    readonly property point middle: layout.plateAt(row.position)
    readonly property point stake: layout.stakeAt(row.position)
    readonly property string spoken: total.spoken
    // Its chips have been taken or collected.
    readonly property bool cleared: row.bet.settled && !row.bet.chips.length
    readonly property bool gliding: animated && !layout.betting
    // These glide, and all else is placed from them, so a box moves with its cards.
    property real middleX: middle.x
    property real middleY: middle.y
    property real stakeX: stake.x
    property real stakeY: stake.y
    // A box that a split has made comes out of its neighbour, as its card does.
    property real arrived: 1
    readonly property real behind: (1 - arrived) * laid.slot.width / 2

    signal askedAbout

    Component.onCompleted: if (animated && row.hand.size > 0)
        arrival.start()

    NumberAnimation {
        id: arrival

        target: root
        property: "arrived"
        from: 0
        to: 1
        duration: Motion.shift
        easing.type: Easing.InOutQuad
    }

    Tap {
        readonly property rect cards: root.laid.area

        anchors.fill: undefined
        x: Math.min(cards.x, plate.x)
        y: cards.y
        width: Math.max(cards.x + cards.width, plate.x + plate.width) - x
        height: plate.y + plate.height - y
        visible: total.visible && !root.folded
        onTapped: root.askedAbout()
    }

    HandPlate {
        id: plate

        // On a low felt the chips lie in the same row, on its right.
        readonly property bool sharesRow: root.low && root.showsMoney && !root.cleared && !root.folded
        readonly property real half: root.laid.slot.width / 2 - 1
        readonly property real end: sharesRow ? root.stake.x - root.middle.x - root.layout.chipSize * 0.6 : half

        x: Math.round(root.middleX + Math.min(width / 2, end) - width - root.behind)
        y: Math.round(root.middleY)
        height: root.cloth.totalHeight
        opacity: root.arrived
        room: root.folded ? 0 : half + end
        total: total
        stampName: `${root.name}-stamp`
        animated: root.animated

        HandTotal {
            id: total

            readonly property string result: {
                const net = root.showsMoney ? amount.text : "";
                return root.row.bet.settled ? [Words.outcome(root.row.outcome), net].join(" ").trim() : "";
            }
            readonly property string owner: Words.box(root.row.namedSpot, root.row.number)

            objectName: root.name
            height: plate.height
            hand: root.row.hand
            spoken: `${Words.hand(owner, hand, root.showsTotal)} ${result}`.trim()
            hidden: !root.showsTotal
            lit: root.row.active && hand.stamp !== Stamp.Bust
            brief: root.folded
            ground: plate.ground
        }
    }

    Item {
        visible: root.showsMoney

        LandingStack {
            objectName: `${root.name}-chips`
            wanted: root.row.bet.chips
            at: Qt.point(root.stakeX, root.stakeY)
            diameter: root.layout.betting ? root.cloth.chipSize : root.layout.chipSize
            rise: root.layout.stackRise
            delay: root.chipDelay
        }

        LandingStack {
            objectName: `${root.name}-winnings`
            wanted: root.row.bet.winnings
            at: root.layout.winningsAt(root.row.position)
            diameter: root.layout.chipSize
            rise: root.layout.stackRise
            delay: root.chipDelay
        }

        AmountLabel {
            id: amount

            readonly property real beside: root.laid.onSpot ? root.cloth.spotWidth : root.layout.chipSize
            readonly property real away: beside / 2 + Theme.gap
            // Once the chips have gone, the amount takes their place, unless that is a spot.
            readonly property bool centred: root.cleared && !root.laid.onSpot
            readonly property point at: {
                if (root.layout.roomy)
                    return Qt.point(centred ? root.stakeX - width / 2 : root.stakeX + away, root.stakeY - height / 2);
                if (root.layout.betting)
                    return root.cloth.byStake(root.row.spot, width);
                return Qt.point(root.middleX - width / 2, plate.y + plate.height + root.cloth.underTotal);
            }

            objectName: `${root.name}-amount`
            x: Math.round(at.x)
            y: Math.round(at.y)
            height: root.cloth.amountHeight * (root.layout.roomy && root.row.bet.settled ? root.cloth.resultGrowth : 1)
            visible: bet.stake > 0 && !root.folded
            room: root.layout.roomy || root.low && root.layout.betting ? Infinity : root.laid.slot.width - 1
            opacity: root.arrived
            bet: root.row.bet

            Glide on x {
                enabled: root.animated && amount.centred && root.layout.roomy
            }
        }
    }

    Glide on middleX {
        enabled: root.gliding
    }

    Glide on middleY {
        enabled: root.gliding
    }

    Glide on stakeX {
        enabled: root.gliding && root.row.hand.size > 0
    }

    Glide on stakeY {
        enabled: root.gliding && root.row.hand.size > 0
    }
}
