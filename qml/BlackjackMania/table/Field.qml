import QtQuick
import "../controls"
import "../style"
import "../words"

// One of the three amounts, under its caption. One that is too long for its place is shortened.
Plaque {
    id: root

    required property string caption
    required property real cents
    readonly property string text: Format.money(cents)
    property bool lit: false

    border.color: lit ? Theme.gold : Theme.darkBrass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: `${caption} ${text}`

    Title {
        y: root.height * 0.1
        width: root.width
        height: root.height * 0.36
        horizontalAlignment: Text.AlignHCenter
        text: root.caption
        size: Theme.small
    }

    Label {
        x: 3
        y: root.height * 0.38
        width: root.width - x * 2
        height: root.height * 0.54
        horizontalAlignment: Text.AlignHCenter
        // At the least size, a figure is 7.8 pixels wide and a mark or space 3.6.
        text: root.text.length * 3.6 + root.text.replace(/[,.\s]/g, "").length * 4.2 <= width ? root.text : Format.shortMoney(root.cents)
        size: Theme.large
        weight: 600
        color: root.lit ? Theme.gain : Theme.text
        fontSizeMode: Text.HorizontalFit
    }
}
