import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One player: a card that seats them, and buttons to rename and remove them.
Row {
    id: root

    required property Players players
    required property PlayerEntry row
    required property int index

    width: parent.width
    spacing: 2

    Pressable {
        id: card

        objectName: "player-" + (root.index + 1)
        width: root.width - (rename.width + root.spacing) * (remove.visible ? 2 : 1)
        height: Math.max(Theme.px(68, 56), words.height + Theme.gap * 1.5)
        text: root.row.name
        Accessible.role: Accessible.RadioButton
        Accessible.checkable: true
        Accessible.checked: root.row.playing
        Accessible.description: words.text
        onTriggered: root.players.choose(root.row.number)

        Plaque {
            anchors.fill: parent
            anchors.rightMargin: 4
            border.color: root.row.playing ? Theme.gold : Theme.darkBrass
            border.width: root.row.playing ? 2 : 1
            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: card.down || root.row.playing ? Theme.raised : Theme.panelTop
                }
                GradientStop {
                    position: 1
                    color: card.down ? Theme.raised : Theme.panel
                }
            }
        }

        Item {
            id: medal

            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(48, 38)
            height: width

            Drawing {
                anchors.centerIn: parent
                across: medal.width * Art.discPicture
                name: "disc"
                ink: [Theme.go, Theme.stop, Theme.divide, Theme.raise, Theme.giveUp][root.index % 5]
            }

            Title {
                anchors.centerIn: parent
                text: root.row.initial
                size: medal.width * 0.46
                color: Theme.text
                font.letterSpacing: 0
            }

            Rectangle {
                x: medal.width - width * 0.8
                y: x
                width: Theme.px(20, 16)
                height: width
                radius: width / 2
                visible: root.row.playing
                color: Theme.gold

                Drawing {
                    anchors.centerIn: parent
                    across: parent.width * 0.66
                    name: "icons/yes"
                    ink: Theme.textOnGold
                }
            }
        }

        Entry {
            id: words

            x: medal.x + medal.width + Theme.gap * 1.4
            anchors.verticalCenter: parent.verticalCenter
            width: card.width - x - Theme.gap - 4
            title: root.row.name
            text: PlayerWords.standing(root.row)
        }
    }

    RoundButton {
        id: rename

        objectName: "rename-" + (root.index + 1)
        anchors.verticalCenter: parent.verticalCenter
        icon: "rename"
        text: qsTr("Rename %1").arg(root.row.name)
        onTriggered: root.players.rename(root.row.number)
    }

    RoundButton {
        id: remove

        objectName: "remove-" + (root.index + 1)
        anchors.verticalCenter: parent.verticalCenter
        visible: root.players.present.length > 1
        icon: "clear"
        text: qsTr("Remove %1").arg(root.row.name)
        onTriggered: root.players.askToRemove(root.row.number)
    }
}
