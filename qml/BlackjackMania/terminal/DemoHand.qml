pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../motion"
import "../style"
import "../words"

// A hand that plays itself on the attract screen, in silence.
Item {
    id: root

    required property DemoScene scene
    readonly property int lettering: verdict.height + Theme.body * 1.6 + Theme.gap * 3.5
    readonly property int cardHeight: Math.min(height - lettering, width * 0.3)

    component Side: Item {
        id: side

        required property string name
        required property list<string> cards
        required property int total

        y: Theme.gap
        width: root.width / 2

        Label {
            id: caption

            anchors.horizontalCenter: parent.horizontalCenter
            text: side.total ? `${side.name}  ${side.total}` : side.name
            weight: 600
        }

        // The places are all there from the start, so that a new card moves no other.
        Repeater {
            model: 3

            CardFace {
                required property int index
                readonly property string card: side.cards[index] ?? ""

                x: Math.round((side.width - width) / 2 + (index - 1) * cardHeight * 0.34)
                y: Math.round(caption.height + (card ? 0 : -Theme.gap * 2))
                cardHeight: Math.max(8, root.cardHeight)
                opacity: card ? 1 : 0
                rank: card.slice(0, -1)
                suit: [Suit.Spades, Suit.Hearts, Suit.Diamonds, Suit.Clubs]["shdc".indexOf(card.slice(-1))]

                Glide on opacity {}
                Glide on y {}
            }
        }
    }

    objectName: "demo"

    Rectangle {
        anchors.fill: parent
        radius: Theme.gap * 3
        border.color: Theme.darkBrass
        gradient: Gradient {
            GradientStop {
                position: 0
                color: Theme.emeraldCloth[1]
            }
            GradientStop {
                position: 1
                color: Theme.emeraldCloth[2]
            }
        }
    }

    Side {
        name: qsTr("Player")
        cards: root.scene?.player ?? []
        total: root.scene?.playerTotal ?? 0
    }

    Side {
        x: width
        name: qsTr("Dealer")
        cards: root.scene?.dealer ?? []
        total: root.scene?.dealerTotal ?? 0
    }

    Title {
        id: verdict

        readonly property int move: root.scene?.move ?? -1
        readonly property int outcome: root.scene?.outcome ?? -1

        objectName: "demo-verdict"
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height - Theme.gap
        height: Math.ceil(size * 1.3)
        text: {
            const actions = {
                [Move.Hit]: Action.Hit,
                [Move.Stand]: Action.Stand,
                [Move.Double]: Action.Double
            };
            return move >= 0 ? Words.action(actions[move]) : Words.outcome(outcome) || qsTr("Demonstration");
        }
        size: Theme.large
        color: move >= 0 || outcome >= 0 ? Theme.gold : Theme.quietText
    }
}
