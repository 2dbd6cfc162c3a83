import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A table in the lobby: a picture of it, its rules in a line, and its cost.
Pressable {
    id: root

    required property Offer offer
    readonly property int pictureHeight: Math.min(width * 0.44, Theme.px(140, 104))

    objectName: "table-" + offer.name
    height: pictureHeight + Theme.small * (width > Theme.small * 22 ? 7.6 : 9.4)
    opacity: available ? 1 : 0.5
    text: [RuleWords.name(offer.table), rules.text, cost.text].join(". ")
    Accessible.role: Accessible.RadioButton
    Accessible.checked: offer.current

    Rectangle {
        anchors.fill: parent
        color: root.down ? Theme.raised : Theme.panelTop
    }

    PlannedPicture {
        width: root.width
        height: root.pictureHeight
        painter: "felt"
        objectName: ""
        plan: Art.feltPlan(Theme.cloth(root.offer.table), height * 0.86, height * 0.42, height * 0.1)
    }

    Title {
        y: root.pictureHeight * 0.06
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        text: RuleWords.name(root.offer.table)
        size: Theme.px(20, 16)
    }

    CardFace {
        x: root.width / 2 - width * 0.85
        y: root.pictureHeight * 0.29
        cardHeight: root.pictureHeight * 0.46
        rotation: -7
        rank: "A"
        suit: root.offer.table % 2 ? Suit.Hearts : Suit.Spades
    }

    CardFace {
        x: root.width / 2 - width * 0.42
        y: root.pictureHeight * 0.29
        cardHeight: root.pictureHeight * 0.46
        rotation: 7
        rank: ["K", "Q", "J"][root.offer.table % 3]
        suit: root.offer.table % 2 ? Suit.Clubs : Suit.Diamonds
    }

    ChipStack {
        x: root.width / 2 + root.pictureHeight * 0.48
        y: root.pictureHeight * 0.63
        chips: [100, 500, 500, 2000].slice(root.offer.table % 2, 3 + root.offer.table % 2)
        diameter: root.pictureHeight * 0.22
    }

    Title {
        x: root.width / 2 - root.pictureHeight * 0.56 - width / 2
        y: root.pictureHeight * 0.44
        text: RuleWords.blackjackOdds(root.offer.rules)
        size: Theme.px(17, 14)
    }

    Label {
        id: rules

        x: Theme.gap
        y: root.pictureHeight + Theme.gap * 0.7
        width: root.width - x * 2
        wrapMode: Text.WordWrap
        text: RuleWords.summary(root.offer.rules)
        size: Theme.small
        color: Theme.quietText
    }

    Label {
        id: cost

        x: rules.x
        y: root.height - height - Theme.gap * 0.8
        width: rules.width
        wrapMode: Text.WordWrap
        text: RuleWords.cost(root.offer.cost)
        size: Theme.px(14, 12)
        weight: 600
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: root.offer.current ? Theme.gold : Theme.darkBrass
        border.width: root.offer.current ? 3 : 1
    }

    Rectangle {
        x: Theme.gap
        y: x
        width: Theme.px(26, 22)
        height: width
        radius: width / 2
        visible: root.offer.current
        color: Theme.gold

        Drawing {
            anchors.centerIn: parent
            across: parent.width * 0.66
            name: "icons/yes"
            ink: Theme.textOnGold
        }
    }
}
