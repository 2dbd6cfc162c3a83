import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One seat's result. A person can look at their costliest choice, and sign a terminal's board.
Plaque {
    id: root

    required property Contest contest
    required property Finisher row
    readonly property bool isWide: width > Theme.type(760, 600)
    readonly property bool hasButtons: looking.wanted || row.maySign

    implicitHeight: Math.max(who.y + who.height, hasButtons ? buttons.y + buttons.height : 0) + Theme.gap

    SeatBadge {
        id: badge

        x: Theme.gap
        y: Theme.gap
        width: Theme.px(44, 36)
        seat: root.row.seat
        sitter: root.row.sitter
    }

    Column {
        id: who

        x: badge.width + Theme.gap * 2
        y: Theme.gap * 0.8
        width: (root.isWide && root.hasButtons ? buttons.x : chips.x) - x - Theme.gap

        Paragraph {
            text: `${root.row.place}. ${root.row.name}`
            size: Theme.type(18, 15)
            weight: 650
            Accessible.name: `${text}: ${chips.text}`
        }

        Paragraph {
            objectName: `seat-${root.row.seat + 1}-choices`
            text: MatchWords.choices(root.row)
            size: Theme.type(14, 12)
            color: Theme.quietText
        }
    }

    Label {
        id: chips

        x: root.width - width - Theme.gap * 1.5
        anchors.verticalCenter: badge.verticalCenter
        width: Math.max(implicitWidth, root.isWide ? size * 4 : 0)
        horizontalAlignment: Text.AlignRight
        text: Format.chips(root.row.chips)
        size: Theme.title
        weight: 700
        color: root.row.isRichest ? Theme.gold : Theme.text
    }

    Column {
        id: buttons

        x: root.isWide ? chips.x - width - Theme.gap : Theme.gap
        y: root.isWide ? Theme.gap * 0.8 : who.y + who.height + Theme.gap
        width: root.isWide ? Theme.type(250, 200) : root.width - x * 2
        spacing: 4

        TextButton {
            objectName: `seat-${root.row.seat + 1}-sign`
            width: parent.width
            visible: root.row.maySign
            lit: true
            size: Theme.type(15, 13)
            text: qsTr("Put your initials on the board")
            Accessible.name: `${root.row.name}: ${text}`
            onTriggered: root.contest.sign(root.row.seat)
        }

        TextButton {
            id: looking

            readonly property bool wanted: root.row.mistakes > 0 && root.contest.hasCoach

            objectName: `seat-${root.row.seat + 1}-costliest`
            width: parent.width
            visible: wanted
            size: Theme.type(15, 13)
            text: qsTr("See the costliest choice")
            Accessible.name: `${root.row.name}: ${text}`
            onTriggered: root.contest.lookBack(root.row.seat)
        }
    }
}
