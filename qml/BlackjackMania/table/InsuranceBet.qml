import QtQuick
import BlackjackMania.Bridge
import "../layout"
import "../motion"
import "../style"

// The insurance's chips, on the felt's band where there is one, and its amount.
Item {
    id: root

    required property FeltBet bet
    required property HandsLayout layout
    required property int chipDelay
    readonly property TableLayout table: layout.table
    readonly property point at: layout.insurance
    readonly property string spoken: bet.stake ? qsTr("Insurance %1.").arg(amount.text) : ""

    LandingStack {
        objectName: "insurance-chips"
        wanted: root.bet.chips
        at: root.at
        diameter: root.table.chipSize
        delay: root.chipDelay
    }

    LandingStack {
        objectName: "insurance-winnings"
        wanted: root.bet.winnings
        at: root.layout.place(Place.InsuranceWinnings, 0, 0)
        diameter: root.table.chipSize
        delay: root.chipDelay
    }

    AmountLabel {
        id: amount

        readonly property real away: root.table.chipSize / 2 + Theme.gap
        readonly property real leftmost: Math.max(Theme.gap, root.table.felt.printMargin)
        readonly property bool beside: root.table.lettering.shown && root.at.x - away - width > leftmost
        // Once the chips have gone, the amount takes their place.
        readonly property bool alone: root.bet.settled && !root.bet.chips.length

        objectName: "insurance-amount"
        x: {
            const wanted = beside && !alone ? root.at.x - away - width : root.at.x - width / 2;
            const edge = root.table.lettering.shown ? root.table.felt.printMargin : 0;
            return Math.round(Math.max(root.table.low ? 2 : root.table.sideCardRoom + 2, edge, wanted));
        }
        y: {
            if (beside || alone)
                return Math.round(root.at.y - height / 2);
            // Under the band lie the player's cards.
            const chip = root.table.chipSize;
            return Math.round(root.at.y + (root.table.lettering.shown ? -chip * 1.05 - height : chip * 0.55));
        }
        height: root.table.felt.amountHeight
        bet: root.bet
        Accessible.ignored: !enabled
        Accessible.role: Accessible.Paragraph
        Accessible.name: root.spoken

        // Off the band, nothing else would say what the amount is for.
        SmallPrint {
            anchors.horizontalCenter: parent.horizontalCenter
            y: amount.alone ? -height : amount.height
            visible: !root.table.lettering.shown
            text: qsTr("Insurance")
        }
    }
}
