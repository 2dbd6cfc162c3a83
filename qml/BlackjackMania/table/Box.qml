import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// All of a box but its cards: the total, the word across it, its chips and its amount.
Item {
    id: root

    required property FeltBox row
    required property HandsLayout layout
    required property bool animated
    required property int chipDelay
    required property bool showsMoney
    required property bool showsTotal
    readonly property TableLayout table: layout.table
    readonly property rect slot: layout.slotOf(row.position)
    readonly property point middle: Qt.point(slot.x + slot.width / 2, slot.y)
    readonly property point stake: layout.stakeAt(row.position)
    readonly property string spoken: total.spoken
    // Its chips have been taken or collected.
    readonly property bool cleared: row.bet.settled && !row.bet.chips.length
    readonly property bool overSpot: row.position === (layout.count - 1) / 2
    // These glide, and all else is placed from them, so a box moves with its cards.
    property real middleX: middle.x
    property real middleY: middle.y
    property real stakeX: stake.x
    property real stakeY: stake.y
    // A box that a split has made comes out of its neighbour, as its card does.
    property real arrived: 1
    readonly property real behind: (1 - arrived) * slot.width / 2

    Component.onCompleted: if (animated && row.position > 0)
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

    signal askedAbout

    Tap {
        readonly property rect cards: root.layout.areaOf(root.row.position)

        anchors.fill: undefined
        x: cards.x
        y: cards.y
        width: cards.width
        height: total.y + total.height - y
        visible: total.visible
        onTapped: root.askedAbout()
    }

    HandStamp {
        objectName: `box-${root.row.position + 1}-stamp`
        at: Qt.point(root.middleX, root.middleY - root.layout.cardHeight * 0.48)
        stamp: root.row.hand.stamp
        cardHeight: root.layout.cardHeight
        room: root.slot.width - 4
        animated: root.animated
    }

    HandTotal {
        id: total

        readonly property string result: root.row.bet.settled ? [Words.outcome(root.row.outcome), root.showsMoney ? amount.text : ""].join(" ").trim() : ""

        objectName: `box-${root.row.position + 1}`
        x: Math.round(root.layout.roomy || !root.showsMoney || root.cleared ? root.middleX - width / 2 : root.middleX + root.layout.chipSize * 0.25 - width) - root.behind
        opacity: root.arrived
        y: Math.round(root.middleY + (root.table.low ? 2 : Theme.px(6, 3)))
        height: root.table.felt.totalHeight
        hand: root.row.hand
        spoken: [Words.hand(root.layout.count > 1 ? qsTr("Box %1").arg(root.row.position + 1) : qsTr("Your hand"), hand, root.showsTotal), result].join(" ").trim()
        hidden: !root.showsTotal
        lit: root.row.active
    }

    Item {
        visible: root.showsMoney

        LandingStack {
            objectName: `box-${root.row.position + 1}-chips`
            wanted: root.row.bet.chips
            at: Qt.point(root.stakeX, root.stakeY)
            diameter: root.layout.onSpot ? root.table.chipSize : root.layout.chipSize
            delay: root.chipDelay
        }

        LandingStack {
            objectName: `box-${root.row.position + 1}-winnings`
            wanted: root.row.bet.winnings
            at: root.layout.winningsAt(root.row.position)
            diameter: root.layout.chipSize
            delay: root.chipDelay
        }

        AmountLabel {
            id: amount

            readonly property bool beside: root.layout.roomy || root.layout.onSpot && !root.table.low
            readonly property real away: (root.layout.count % 2 ? root.table.felt.spot.width : root.table.chipSize) / 2 + Theme.gap

            objectName: `box-${root.row.position + 1}-amount`
            x: Math.round(beside && (root.overSpot || !root.cleared) ? (root.layout.outward(root.row.position) > 0 ? root.stakeX + away : root.stakeX - away - width) : (root.layout.onSpot ? root.stakeX : root.middleX) - width / 2)
            y: Math.round(beside ? root.stakeY - height / 2 : root.layout.onSpot ? root.table.felt.spot.y + root.table.felt.spot.height + 2 : total.y + total.height + 2)
            height: root.table.felt.amountHeight * (beside && root.row.bet.settled ? 1.2 : 1)
            opacity: root.arrived
            bet: root.row.bet

            Glide on x {
                enabled: root.animated && root.cleared
            }
        }
    }

    Glide on middleX {
        enabled: root.animated
    }

    Glide on middleY {
        enabled: root.animated
    }

    Glide on stakeX {
        enabled: root.animated && root.layout.felt.phase !== Phase.Betting
    }

    Glide on stakeY {
        enabled: root.animated && root.layout.felt.phase !== Phase.Betting
    }
}
