import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A ribbon across the middle of a hand, clear of the cards' indices, that says what became of it.
Item {
    id: root

    required property int stamp
    required property point at
    required property real cardHeight
    required property real room
    required property bool animated
    property bool dealers: false
    readonly property string text: Words.stamp(stamp)
    readonly property bool blackjack: stamp === Stamp.Blackjack
    readonly property bool bust: stamp === Stamp.Bust
    // Gold and green are always good news for the player, and red and black always bad.
    readonly property bool golden: blackjack && !dealers
    readonly property bool good: dealers ? bust : stamp === Stamp.Win || stamp === Stamp.EvenMoney
    readonly property color ground: golden ? Theme.bullion : good ? Theme.go : bust ? Theme.stop : stamp === Stamp.Push ? Theme.divide : Theme.ribbon
    property real landed: 1

    x: Math.round(at.x)
    y: Math.round(at.y)
    visible: text !== ""
    rotation: bust ? (dealers ? 4 : -4) : 0
    scale: 1 + (1 - landed) * (blackjack || bust ? 0.9 : 0.25)
    opacity: Math.min(1, landed * 2)
    onTextChanged: if (text && animated)
        land.restart()

    Drawing {
        id: ribbon

        anchors.centerIn: parent
        across: Math.min(root.room, Math.max(words.implicitWidth + down * 1.7, root.cardHeight * (root.blackjack ? 1.5 : 0.9)))
        down: Math.max(20, root.cardHeight * (root.blackjack ? 0.33 : 0.28))
        name: !root.text ? "" : root.blackjack ? "ribbons/winged" : root.bust ? "ribbons/torn" : "ribbons/plain"
        ink: root.ground
    }

    Title {
        id: words

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(ribbon.height * 0.03)
        width: Math.min(implicitWidth, root.room - 10)
        text: root.text
        size: Math.max(12, root.cardHeight * (root.blackjack ? 0.165 : 0.145))
        color: root.golden ? Theme.textOnGold : Theme.text
        fontSizeMode: Text.HorizontalFit
        font.family: root.room < 130 || hasFigures ? Theme.textFont : Theme.titleFont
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
