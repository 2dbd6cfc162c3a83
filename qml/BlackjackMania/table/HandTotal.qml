import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

Plaque {
    id: root

    required property FeltHand hand
    required property string spoken
    property bool lit: false
    property bool hidden: false
    readonly property string text: hidden ? "?" : hand.lowTotal ? `${hand.lowTotal} / ${hand.total}` : hand.total || ""

    width: Math.max(height * 1.4, words.width + height * 0.5)
    radius: height / 2
    visible: hand.total > 0
    color: lit ? Theme.gold : Theme.well
    border.color: lit ? Theme.paper : Theme.brass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: spoken

    Label {
        id: words

        anchors.centerIn: parent
        text: root.text
        size: Math.max(13, root.height * 0.66)
        weight: 700
        color: root.lit ? Theme.textOnGold : Theme.text
    }
}
