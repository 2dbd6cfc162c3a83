import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A table from above: its cloth and name, the dealer's hand, and what a blackjack pays.
Item {
    id: root

    required property LobbyTable table
    property string title: RuleWords.title(table)
    // The room that the name leaves at each side, for a mark.
    property real inset: Theme.gap
    property real sceneHeight: Math.round(Math.min(width * 0.27, Theme.px(56, 56)))
    readonly property real sceneY: height - sceneHeight
    readonly property int variant: table.cloth

    height: Math.round(name.y + name.height + sceneHeight)

    PlannedPicture {
        width: root.width
        height: root.height
        painter: "felt"
        objectName: ""
        plan: Art.feltPlan(Theme.cloth(root.table.cloth), height - railHeight, height * 0.3, railHeight * 0.8)

        readonly property real railHeight: root.sceneHeight * 0.17
    }

    Title {
        id: name

        x: root.inset
        y: Theme.gap * 0.7
        width: root.width - x * 2
        height: Math.ceil(size * 1.35) * lineCount
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: root.title
        size: text.length > 14 ? Theme.type(15, 13) : Theme.type(20, 17)
        clip: true // A name can stack accents far past its line.
    }

    CardFace {
        x: root.width / 2 - width * 0.82
        y: root.sceneY
        cardHeight: root.sceneHeight * 0.68
        rotation: -7
        rank: "A"
        suit: root.variant % 2 ? Suit.Hearts : Suit.Spades
    }

    CardFace {
        x: root.width / 2 - width * 0.36
        y: root.sceneY
        cardHeight: root.sceneHeight * 0.68
        rotation: 7
        rank: ["K", "Q", "J"][root.variant % 3]
        suit: root.variant % 2 ? Suit.Clubs : Suit.Diamonds
    }

    ChipStack {
        x: root.width / 2 + root.sceneHeight * 0.72
        y: root.sceneY + root.sceneHeight * 0.42
        chips: [100, 500, 500, 2000].slice(root.variant % 2, 3 + root.variant % 2)
        diameter: root.sceneHeight * 0.36
    }

    Title {
        x: root.width / 2 - root.sceneHeight * 0.55 - width
        y: root.sceneY + root.sceneHeight * 0.36 - height / 2
        text: RuleWords.blackjackOdds(root.table.rules)
        size: Theme.px(17, 14)
    }
}
