pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// Who plays on this computer, the present player's data, and what has been set aside.
Panel {
    id: root

    required property Backend backend
    required property Pages pages
    readonly property Players players: pages.people.players

    component Explained: Column {
        id: explained

        property string name
        property alias text: button.text
        property alias explanation: words.text

        signal triggered

        width: parent.width
        spacing: 4

        TextButton {
            id: button

            objectName: explained.name
            width: parent.width
            onTriggered: explained.triggered()
        }

        Paragraph {
            id: words

            size: Theme.type(14, 12)
            color: Theme.quietText
        }
    }

    title: qsTr("Players")
    wantedHeight: area.contentHeight

    ScrollArea {
        id: area

        Columns {
            id: columns

            Section {
                width: columns.cell
                title: qsTr("At this computer")

                Repeater {
                    model: root.players.presentModel

                    PlayerRow {
                        players: root.players
                    }
                }

                TextButton {
                    objectName: "add-player"
                    width: parent.width
                    lit: true
                    text: qsTr("Add a player")
                    onTriggered: root.players.add()
                }

                Paragraph {
                    text: qsTr("Each player has their own purse, settings, table, limits, history and progress.")
                    size: Theme.type(14, 12)
                    color: Theme.quietText
                }
            }

            Column {
                width: columns.cell
                spacing: Theme.gap * 2

                Section {
                    title: qsTr("Your data")

                    Explained {
                        name: "back-up"
                        visible: root.players.playing.readable
                        text: qsTr("Back up to a file")
                        explanation: qsTr("%1’s whole game in one file, to keep or to take to another computer.").arg(root.players.playing.name)
                        onTriggered: root.pages.people.transfer.backUp()
                    }

                    Explained {
                        name: "restore-player"
                        text: qsTr("Restore from a file")
                        explanation: qsTr("A backup becomes a new player. Nothing is overwritten.")
                        onTriggered: root.pages.people.transfer.restore()
                    }

                    Explained {
                        name: "afresh"
                        visible: root.players.playing.readable
                        text: qsTr("Start afresh")
                        explanation: qsTr("A new purse and statistics. The old ones are set aside.")
                        onTriggered: root.players.askToStartAfresh()
                    }
                }

                Section {
                    visible: root.players.aside.length > 0
                    title: qsTr("Set aside")

                    Repeater {
                        model: root.players.asideModel

                        Row {
                            id: kept

                            required property PlayerEntry row
                            required property int index

                            width: parent.width
                            spacing: Theme.gap

                            Entry {
                                width: kept.width - back.width - kept.spacing
                                anchors.verticalCenter: parent.verticalCenter
                                title: kept.row.name
                                text: Format.time(kept.row.setAside) + "\n" + PlayerWords.standing(kept.row)
                            }

                            TextButton {
                                id: back

                                objectName: "bring-back-" + (kept.index + 1)
                                anchors.verticalCenter: parent.verticalCenter
                                text: qsTr("Bring back")
                                size: Theme.type(15, 13)
                                Accessible.name: `${text}: ${kept.row.name}`
                                onTriggered: root.players.bringBack(kept.row.number)
                            }
                        }
                    }
                }
            }
        }
    }
}
