import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A seat's name and chips beside its spot. It is lit while the seat has the turn.
Plaque {
    id: root

    required property SeatStanding row
    readonly property bool lit: row.doing !== Doing.Nothing
    readonly property string text: MatchWords.standing(row)
    readonly property bool twoLines: width < height * 4.6 && height > Theme.least * 2.35
    readonly property color ink: lit ? Theme.textOnGold : Theme.text
    readonly property int padding: Math.max(3, height * 0.12)

    objectName: `seat-${row.seat + 1}`
    visible: row.sitter !== Sitter.Nobody
    opacity: row.isOut ? 0.6 : 1
    color: lit ? Theme.gold : Theme.well
    border.color: lit ? Theme.text : Theme.brass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: text

    SeatBadge {
        id: badge

        x: root.padding
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(root.height - root.padding * 2, root.width * 0.18)
        seat: root.row.seat
        sitter: root.row.sitter
    }

    NameLabel {
        x: badge.x + badge.width + root.padding
        y: root.twoLines ? 1 : 0
        width: (root.twoLines ? root.width : chips.x) - x - root.padding
        height: root.twoLines ? root.height / 2 - 1 : root.height
        name: root.row.name
        size: Math.max(Theme.least, root.height * (root.twoLines ? 0.34 : 0.46))
        color: root.ink
    }

    Label {
        id: chips

        x: root.twoLines ? badge.x + badge.width + root.padding : root.width - width - root.padding * 2
        y: root.twoLines ? root.height / 2 - 1 : 0
        height: root.twoLines ? root.height / 2 : root.height
        text: Format.chips(root.row.chips)
        size: Math.max(Theme.least, root.height * (root.twoLines ? 0.42 : 0.54))
        weight: 700
        color: root.lit ? Theme.textOnGold : root.row.place === 1 ? Theme.gold : Theme.text
    }
}
