import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A ribbon that says what became of a hand. It lies beside the cards, never on them.
Item {
    id: root

    required property int stamp
    required property real room
    required property bool animated
    property bool dealers: false
    // This much of its left end lies under the total.
    property real tuck: 0
    readonly property string text: Words.stamp(stamp)
    readonly property bool blackjack: stamp === Stamp.Blackjack
    readonly property bool bust: stamp === Stamp.Bust
    // Gold, cream and green are always good news for the player, and red and black always bad.
    readonly property bool golden: blackjack && !dealers
    readonly property bool cream: bust && dealers
    readonly property bool good: stamp === Stamp.Win || stamp === Stamp.EvenMoney
    readonly property color ground: {
        if (cream)
            return Theme.paper;
        if (golden || good)
            return golden ? Theme.bullion : Theme.go;
        return bust ? Theme.stop : stamp === Stamp.Push ? Theme.divide : Theme.ribbon;
    }
    readonly property real end: height * 0.55
    readonly property real start: Math.max(end, tuck + height * 0.2)
    // A tight ribbon has plainer and smaller letters.
    readonly property bool tight: start + end + text.length * height * 0.52 > room
    property real landed: 1
    readonly property real unrolled: Math.min(1, landed * 1.6)

    width: Math.ceil(start + words.width + end)
    visible: text !== "" && width <= room
    transformOrigin: tuck ? Item.Left : Item.Center
    // The big moments come down on the felt like a stamp. The others grow out of the total.
    scale: 1 + (1 - landed) * (blackjack || bust ? 0.7 : -0.6)
    opacity: Math.min(1, landed * 2)
    onTextChanged: if (text && animated)
        land.restart()

    Drawing {
        y: -Math.round(root.height * 0.08)
        across: root.width
        down: root.height * 1.22
        name: !root.text ? "" : root.blackjack ? "ribbons/winged" : root.bust ? "ribbons/torn" : "ribbons/plain"
        ink: root.ground
    }

    Title {
        id: words

        x: Math.round(root.start)
        anchors.verticalCenter: parent.verticalCenter
        text: root.text
        size: Math.max(Theme.least, root.height * (root.tight ? 0.5 : 0.66))
        color: root.golden || root.cream ? Theme.textOnGold : Theme.text
        font.family: root.tight || hasFigures ? Theme.textFont : Theme.titleFont
        font.capitalization: Font.MixedCase
        font.letterSpacing: 0
    }

    NumberAnimation {
        id: land

        target: root
        property: "landed"
        from: 0
        to: 1
        duration: Motion.stamp
        easing.type: Easing.OutBack
    }
}
