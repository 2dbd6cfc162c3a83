import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../motion"
import "../style"
import "../words"

// Purse, stake and win. A tap on the stake opens the pad.
Item {
    id: root

    required property Stage stage
    required property Game game
    required property Navigation navigation
    readonly property Felt felt: stage.felt
    readonly property real purse: felt.purse
    property real countFrom: 0
    property real countTo: 0
    readonly property int spacing: width < 320 ? 3 : Theme.gap
    // The purse's amount is the longest.
    readonly property int cell: (width - spacing * 2) * 0.32
    readonly property string spoken: {
        return [purseField, stakeField, winField].map(field => `${field.caption} ${field.text}.`).join(" ");
    }

    onPurseChanged: {
        countFrom = countTo;
        if (purse > countTo && stage.busy && Motion.moving && !stage.cutting)
            counting.play();
        countTo = purse;
    }
    Component.onCompleted: countTo = purse

    Flourish {
        id: counting

        // The count starts as the chips arrive.
        readonly property real share: visible && root.stage.busy ? Math.max(0, progress * 2 - 1) : 1

        objectName: "purse-count"
        duration: Motion.count * 2
    }

    Field {
        id: purseField

        objectName: "purse"
        width: root.width - (root.cell + root.spacing) * 2
        height: root.height
        caption: Format.inChips ? qsTr("CHIPS") : qsTr("PURSE")
        cents: Math.round(root.countFrom + (root.countTo - root.countFrom) * counting.share)
    }

    Pressable {
        id: stake

        objectName: "stake"
        x: purseField.width + root.spacing
        width: root.cell
        height: root.height
        text: stakeField.text
        available: root.game.mayTypeStake
        Accessible.name: `${stakeField.caption} ${text}`
        Accessible.description: qsTr("Type a stake")
        onTriggered: root.navigation.open(Page.StakePad)

        Field {
            id: stakeField

            anchors.fill: parent
            caption: qsTr("STAKE")
            cents: root.felt.stake
            color: stake.down ? Theme.go : stake.available ? Theme.raised : Theme.well
            border.color: stake.available ? Theme.gold : Theme.darkBrass
            Accessible.ignored: true

            Drawing {
                x: parent.width - width - Theme.px(6, 2)
                y: Math.round(parent.height * 0.28 - height / 2)
                across: Theme.type(15, 11)
                name: "icons/pad"
                visible: stake.available && root.cell > Theme.small * 7
            }
        }
    }

    Field {
        id: winField

        // A match shows its round here, where nothing ever hides it.
        objectName: Format.inChips ? "match-round" : "win"
        x: root.width - width
        width: root.cell
        height: root.height
        caption: Format.inChips ? qsTr("ROUND") : qsTr("WIN")
        text: Format.inChips ? Seating.round : Format.money(cents)
        cents: root.felt.win
        lit: root.felt.won && !Format.inChips
    }
}
