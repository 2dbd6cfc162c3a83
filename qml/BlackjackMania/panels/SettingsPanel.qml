pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Preferences preferences: backend.preferences

    component CoachOption: Option {
        required property int mode

        lit: root.preferences.coach === mode
        onTriggered: root.preferences.coach = mode
    }

    title: qsTr("Settings")
    wantedWidth: width > Theme.type(1300, 1150) ? Theme.type(1280, 1130) : Theme.type(960, 760)
    wantedHeight: area.contentHeight

    footer: TextButton {
        objectName: "limit-confirm"
        width: parent.width
        visible: lossLimit.picked >= 0
        lit: true
        text: qsTr("Confirm: %1").arg(lossLimit.amount(Math.max(0, lossLimit.picked)))
        onTriggered: {
            root.backend.limits.setLossLimit(lossLimit.picked);
            lossLimit.picked = -1;
        }
    }

    ScrollArea {
        id: area

        Newspaper {
            id: columns

            Column {
                width: columns.cell
                visible: root.backend.can.mayChangeTable || root.backend.can.hasPlayers
                spacing: Theme.gap

                TextButton {
                    objectName: "tables"
                    width: parent.width
                    visible: root.backend.can.mayChangeTable
                    text: qsTr("Table: %1 · Change").arg(RuleWords.shortTitle(root.backend.tables.playing))
                    onTriggered: root.backend.navigation.open(Page.Lobby)
                }

                TextButton {
                    readonly property string name: root.backend.plate.shortName

                    objectName: "players"
                    width: parent.width
                    visible: root.backend.can.hasPlayers
                    text: name ? qsTr("Player: %1 · Change").arg(name) : qsTr("Players and backups")
                    onTriggered: root.backend.navigation.open(Page.Players)
                }
            }

            SoundSettings {
                width: columns.cell
                preferences: root.preferences
            }

            SightSettings {
                width: columns.cell
                preferences: root.preferences
            }

            TableSettings {
                width: columns.cell
                backend: root.backend
            }

            Section {
                width: columns.cell
                visible: root.backend.can.hasCoach
                title: qsTr("Coach")

                Choice {
                    question: qsTr("Coach")

                    CoachOption {
                        objectName: "coach-off"
                        mode: CoachMode.Off
                        text: qsTr("Off", "the coach")
                    }

                    CoachOption {
                        objectName: "coach-mistakes"
                        mode: CoachMode.Mistakes
                        text: qsTr("After a mistake")
                    }

                    CoachOption {
                        objectName: "coach-always"
                        mode: CoachMode.Always
                        text: qsTr("Always show values")
                    }
                }

                TextButton {
                    objectName: "counting"
                    width: parent.width
                    visible: root.pages.counter.canCount
                    text: root.preferences.counting ? qsTr("I am counting · Change") : qsTr("Counting cards")
                    onTriggered: root.backend.navigation.open(Page.Counting)
                }
            }

            Section {
                width: columns.cell
                title: qsTr("Play within limits")

                Choice {
                    text: qsTr("Remind me of the time every")

                    Repeater {
                        model: [0, 15, 30, 60]

                        Option {
                            required property int modelData

                            objectName: "reminder-" + modelData
                            text: modelData ? qsTr("%1 min").arg(modelData) : qsTr("Off")
                            lit: root.preferences.reminderMinutes === modelData
                            onTriggered: root.preferences.reminderMinutes = modelData
                        }
                    }
                }

                LossLimitChoice {
                    id: lossLimit

                    visible: root.backend.can.hasLossLimit
                    terms: root.backend.limits.loss
                }
            }

            DataSettings {
                width: columns.cell
                visible: root.backend.can.hasPlayers
                players: root.pages.people.players
            }
        }
    }
}
