pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../layout"
import "../motion"
import "../style"
import "../words"

// The game's buttons. Hit and Stand share their places with Undo and Deal, which are unavailable
// when a round has just ended, so even a late second tap does nothing.
Item {
    id: root

    required property Game game
    required property Coach coach
    required property TableLayout layout
    // Whether the staking buttons have any use here.
    required property bool stakes
    readonly property bool betting: game.offered === Phase.Betting && stakes
    readonly property bool playing: game.offered === Phase.Playing
    readonly property bool asking: game.offered === Phase.Insurance || game.offered === Phase.EvenMoney

    component ActionButton: RoundButton {
        id: button

        required property int action
        required property int slot
        // Only the moves ever need a fifth place.
        property int among: 4
        readonly property Worth worth: root.coach.worths.find(worth => worth.action === action) ?? null

        x: Math.round((root.layout.leftHanded ? among - 1 - slot : slot) * root.width / among) + 1
        width: Math.floor(root.width / among) - 2
        height: root.height
        diameter: root.layout.rows.button
        captioned: true
        captionSize: root.layout.rows.captionSize
        icon: objectName
        tint: Theme.actionColour(action)
        text: Words.action(action)
        available: root.game.ready.includes(action)
        greyed: !available && !root.game.waiting
        onPressBegan: root.game.press(action)
        onPressEnded: tapped => root.game.release(action, tapped)

        Loader {
            anchors.horizontalCenter: parent.horizontalCenter
            active: button.worth !== null
            sourceComponent: MoveValue {
                diameter: button.diameter
                largestSize: Math.max(Theme.least, button.captionSize * 0.93)
                cents: button.worth?.cents ?? 0
                best: root.coach.best === button.action
                showsMoney: root.game.mode === Mode.Live
            }
        }
    }

    ActionButton {
        objectName: "clear"
        action: Action.Clear
        slot: 0
        visible: root.betting
    }

    ActionButton {
        objectName: "undo"
        action: Action.Undo
        slot: 1
        visible: root.betting
    }

    ActionButton {
        id: deal

        objectName: "deal"
        action: Action.Deal
        // In a match the cards come only when the last seat has staked.
        text: root.game.mode === Mode.Match ? qsTr("Confirm") : Words.action(action)
        slot: 2
        visible: root.betting

        Loader {
            z: -1
            active: deal.available && deal.visible
            sourceComponent: Drawing {
                x: Math.round((deal.width - width) / 2)
                y: Math.round((deal.diameter - height) / 2)
                across: deal.diameter * 1.75
                name: "glow"
                ink: Theme.invitation
                opacity: 1 - pulse.swing * 0.7

                Pulse {
                    id: pulse

                    running: Motion.moving
                }
            }
        }
    }

    ActionButton {
        objectName: "repeat"
        action: Action.Repeat
        text: root.game.mode === Mode.Match ? qsTr("Same stake") : Words.action(action)
        slot: 3
        visible: root.betting
    }

    Loader {
        anchors.fill: parent
        active: Theme.pastFirstFrame || !root.betting
        sourceComponent: Item {
            ActionButton {
                objectName: "hit"
                action: Action.Hit
                slot: 1
                among: root.layout.slots
                visible: root.playing
            }

            ActionButton {
                objectName: "stand"
                action: Action.Stand
                slot: 2
                among: root.layout.slots
                visible: root.playing
            }

            ActionButton {
                objectName: "double"
                action: Action.Double
                slot: 3
                among: root.layout.slots
                visible: root.playing
            }

            ActionButton {
                objectName: "split"
                action: Action.Split
                slot: 0
                among: root.layout.slots
                visible: root.playing
            }

            ActionButton {
                objectName: "surrender"
                action: Action.Surrender
                slot: 4
                among: root.layout.slots
                visible: root.playing && root.layout.slots > 4
            }

            ActionButton {
                objectName: "no"
                action: Action.No
                slot: 0
                visible: root.asking
            }

            ActionButton {
                objectName: "yes"
                action: Action.Yes
                slot: 3
                visible: root.asking
            }

            Column {
                objectName: "question"
                anchors.centerIn: parent
                width: root.width / 2
                visible: root.asking

                TapHandler {
                    onTapped: root.coach.define(-1)
                }

                Title {
                    objectName: "question-title"
                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    text: root.game.offered === Phase.EvenMoney ? qsTr("EVEN MONEY?") : qsTr("INSURANCE?")
                    size: Math.min(Theme.title, Math.max(20, root.height * 0.34))
                    fontSizeMode: Text.HorizontalFit
                    Accessible.ignored: !enabled
                    Accessible.role: Accessible.Paragraph
                    Accessible.name: text
                }

                Paragraph {
                    horizontalAlignment: Text.AlignHCenter
                    text: {
                        const isEvenMoney = root.game.offered === Phase.EvenMoney;
                        const amount = Format.onTable(root.game.offer);
                        if (root.game.mode === Mode.Practice)
                            return isEvenMoney ? qsTr("Take 1:1 now") : qsTr("Costs half the stake, pays 2:1");
                        return (isEvenMoney ? qsTr("Take %1 now") : qsTr("Costs %1, pays 2:1")).arg(amount);
                    }
                    size: root.layout.rows.captionSize
                    lineHeight: 1
                }
            }
        }
    }
}
