pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One seat before a match: who sits there, and the choice of someone else.
Plaque {
    id: root

    required property MatchSetup setup
    required property PlannedSeat row
    required property int index
    readonly property bool isPlayers: index === 1
    readonly property string character: {
        if (isPlayers)
            return qsTr("You sit in the middle.");
        return {
            [Sitter.Person]: qsTr("Plays on this screen, in turn with you."),
            [Sitter.Careful]: qsTr("Stakes little, until the last few rounds."),
            [Sitter.Bold]: qsTr("Stakes high, and chases the leader."),
            [Sitter.Nobody]: qsTr("The match is for two.")
        }[row.sitter];
    }

    implicitHeight: column.height + Theme.gap * 2
    color: Theme.panelTop

    Column {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: root.width - x * 2
        spacing: Theme.gap

        Item {
            width: parent.width
            height: Math.max(Theme.touch, who.height)

            SeatBadge {
                id: badge

                anchors.verticalCenter: parent.verticalCenter
                width: Theme.touch
                seat: root.index
                sitter: root.row.sitter
            }

            Column {
                id: who

                x: badge.width + Theme.gap
                anchors.verticalCenter: parent.verticalCenter
                width: (rename.visible ? rename.x : parent.width) - x

                Paragraph {
                    objectName: `seat-${root.index + 1}-name`
                    text: root.row.name || qsTr("Empty seat")
                    size: Theme.large
                    weight: 650
                    lineHeight: 1
                }

                Paragraph {
                    text: root.character
                    size: Theme.small
                    color: Theme.quietText
                }
            }

            RoundButton {
                id: rename

                objectName: `seat-${root.index + 1}-rename`
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                visible: root.row.sitter === Sitter.Person
                icon: "rename"
                text: qsTr("Change the name %1").arg(root.row.name)
                onTriggered: root.setup.rename(root.index)
            }
        }

        Choice {
            visible: !root.isPlayers
            question: Words.spot(root.index)
            perRow: 2

            Repeater {
                model: root.isPlayers ? [] : [Sitter.Careful, Sitter.Bold, Sitter.Person, Sitter.Nobody]

                Option {
                    required property int modelData
                    required property int index

                    objectName: `seat-${root.index + 1}-${["careful", "bold", "person", "nobody"][index]}`
                    text: MatchWords.sitter(modelData)
                    lit: root.row.sitter === modelData
                    available: modelData !== Sitter.Nobody || root.row.mayBeEmpty
                    onTriggered: root.setup.seat(root.index, modelData)
                }
            }
        }

        Choice {
            visible: root.isPlayers
            text: qsTr("Length of the match")
            perRow: root.width < Theme.type(420, 300) && Theme.textScale > 1 ? 1 : 2

            Repeater {
                model: root.isPlayers ? root.setup.lengths : []

                Option {
                    required property int modelData

                    objectName: `match-rounds-${modelData}`
                    text: qsTr("%n round(s)", "", modelData)
                    lit: root.setup.rounds === modelData
                    onTriggered: root.setup.setRounds(modelData)
                }
            }
        }
    }
}
