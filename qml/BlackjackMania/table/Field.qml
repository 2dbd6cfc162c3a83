import QtQuick
import "../controls"
import "../style"
import "../words"

// One of the three amounts, under its caption. One that is too long for its place is shortened.
Plaque {
    id: root

    required property string caption
    required property real cents
    property string text: Format.onTable(cents)
    property bool lit: false
    // A figure is 0.65 of the type's size wide, and a mark or a space 0.3.
    readonly property real leastWidth: (text.length * 0.3 + text.replace(/[,.\s]/g, "").length * 0.35) * Theme.least

    border.color: lit ? Theme.gold : Theme.darkBrass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: `${caption} ${text}`

    Title {
        y: Math.round(root.height * 0.28 - height / 2)
        width: root.width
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
        text: root.leastWidth <= width ? root.text : Format.shortMoney(root.cents)
        minimumPixelSize: Theme.least
        size: Math.min(Theme.large, root.height * 0.44)
        weight: 600
        color: root.lit ? Theme.gain : Theme.text
        fontSizeMode: Text.HorizontalFit
    }
}
