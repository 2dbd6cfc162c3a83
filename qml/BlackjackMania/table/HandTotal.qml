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
    // A brief total has no room for both values of a soft hand.
    property bool brief: false
    // The colour of the hand's result, once it has one.
    property color ground: "transparent"
    readonly property bool golden: lit || Qt.colorEqual(ground, Theme.bullion)
    readonly property string text: {
        if (hidden)
            return "?";
        return hand.lowTotal ? `${hand.lowTotal} / ${hand.total}` : hand.total || "";
    }

    z: 1
    width: Math.max(height * 1.4, words.width + height * 0.5)
    radius: height / 2
    visible: hand.total > 0
    color: lit ? Theme.gold : ground.a ? ground : Theme.well
    border.color: lit ? Theme.paper : ground.a ? Theme.gold : Theme.brass
    Accessible.ignored: !enabled
    Accessible.role: Accessible.Paragraph
    Accessible.name: spoken

    Label {
        id: words

        anchors.centerIn: parent
        text: root.brief && !root.hidden ? root.hand.total : root.text
        size: Math.max(Theme.type(0, 13), root.height * 0.66)
        weight: 700
        color: root.golden ? Theme.textOnGold : Theme.text
    }
}
