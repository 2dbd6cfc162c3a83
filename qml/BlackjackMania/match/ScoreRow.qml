import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// One seat on the scoreboard: its name over its chips.
Plaque {
    id: root

    required property SeatStanding row
    required property bool isLastRound
    readonly property bool lit: row.doing !== Doing.Nothing
    readonly property int padding: Math.round(Math.min(height * 0.09, width * 0.045))

    visible: row.sitter !== Sitter.Nobody
    opacity: row.isOut ? 0.55 : 1
    color: lit ? Theme.raised : Theme.well
    border.color: lit ? Theme.gold : Theme.darkBrass
    border.width: lit ? Theme.px(3, 2) : 1

    SeatBadge {
        id: badge

        x: root.padding
        y: root.padding
        width: Math.round(Math.min(root.height * 0.26, root.width * 0.14))
        seat: root.row.seat
        sitter: root.row.sitter
    }

    NameLabel {
        x: badge.x + badge.width + root.padding
        y: badge.y
        width: (crown.visible ? crown.x : root.width) - x - root.padding
        height: badge.height
        name: root.row.name
        size: Math.max(Theme.least, badge.height * 0.8)
    }

    Drawing {
        id: crown

        x: root.width - width - root.padding
        y: badge.y
        across: Math.max(1, badge.width)
        name: "icons/crown"
        visible: root.row.leads
    }

    Label {
        id: chips

        x: root.padding
        y: badge.y + badge.height
        width: change.x - x - root.padding / 2
        height: note.y - y
        text: Format.chips(root.row.chips)
        size: Math.max(Theme.least, Math.min(height * 0.8, root.width * 0.22))
        fontSizeMode: Text.HorizontalFit
        weight: 700
        color: root.row.leads ? Theme.gold : Theme.text
    }

    Label {
        id: change

        x: root.width - width - root.padding
        anchors.verticalCenter: chips.verticalCenter
        text: root.row.change ? Format.resultOnTable(root.row.change) : ""
        size: Math.max(Theme.least, chips.size * 0.42)
        weight: 600
        color: Theme.resultColour(root.row.change)
    }

    Label {
        id: note

        x: root.padding
        y: root.height - height - root.padding * 0.7
        width: root.width - x * 2
        wrapMode: Text.WordWrap
        text: MatchWords.note(root.row, root.isLastRound)
        size: Math.max(Theme.least, badge.height * 0.48)
        color: root.isLastRound ? Theme.gold : Theme.quietText
    }
}
