pragma ComponentBehavior: Bound
import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// The game in pictures: the three steps to a deal, then the moves.
Flow {
    id: root

    required property bool surrender
    readonly property int picture: Theme.px(58, 46)
    readonly property int moves: surrender ? 5 : 4
    readonly property bool oneRow: width > Theme.type(760, 680)

    component PictureStep: Column {
        id: step

        property string text
        property int inRow: 3
        default property alias picture: frame.data

        width: Math.floor(root.width / (root.oneRow ? root.moves + 3 : inRow))
        bottomPadding: root.oneRow ? 0 : Theme.gap

        data: [
            Item {
                id: frame

                width: step.width
                height: root.picture * 1.2
            },
            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                leftPadding: Theme.gap / 2
                rightPadding: leftPadding
                text: step.text
                size: Theme.small
            }
        ]
    }

    component ButtonStep: PictureStep {
        id: button

        required property int action
        required property string icon
        property string meaning

        text: Words.action(action) + "\n" + meaning
        inRow: root.moves > 4 && root.width < 480 * Theme.textScale ? 3 : root.moves

        Drawing {
            anchors.centerIn: parent
            across: root.picture * 1.15
            name: "disc"
            ink: Theme.actionColour(button.action)

            Drawing {
                anchors.centerIn: parent
                across: root.picture * 0.5
                name: "icons/" + button.icon
                ink: Theme.text
            }
        }
    }

    width: parent.width

    PictureStep {
        text: "1. " + qsTr("Choose a chip")

        Chip {
            anchors.centerIn: parent
            cents: 500
            diameter: root.picture * 0.9
        }
    }

    PictureStep {
        text: "2. " + (Input.byKeys ? qsTr("Stake it with Space") : qsTr("Tap the spot"))

        Drawing {
            anchors.centerIn: parent
            across: down * 140 / 180
            down: root.picture * 1.15
            name: "spot"
            ink: Theme.invitation
        }
    }

    ButtonStep {
        action: Action.Deal
        icon: "deal"
        inRow: 3
        text: "3. " + qsTr("Start the round")
    }

    ButtonStep {
        action: Action.Hit
        icon: "hit"
        meaning: qsTr("Take a card")
    }

    ButtonStep {
        action: Action.Stand
        icon: "stand"
        meaning: qsTr("Keep your cards")
    }

    ButtonStep {
        action: Action.Double
        icon: "double"
        meaning: qsTr("Twice the stake, one card")
    }

    ButtonStep {
        action: Action.Split
        icon: "split"
        meaning: qsTr("Make two hands")
    }

    ButtonStep {
        action: Action.Surrender
        icon: "surrender"
        visible: root.surrender
        meaning: qsTr("Give up, and keep half")
    }
}
