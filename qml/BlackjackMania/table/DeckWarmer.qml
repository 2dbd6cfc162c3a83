import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"

// Has every face painted, one at a time while nothing moves, so that dealing never waits for one.
Timer {
    id: root

    required property real cardHeight
    required property bool idle
    readonly property string deck: `${cardHeight} ${Theme.largeDeck}`
    readonly property list<string> ranks: ["K", "Q", "J", "A", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
    property int painted: 0
    // In no window, so it causes no frame.
    readonly property CardFace face: CardFace {
        cardHeight: root.cardHeight
    }

    interval: painted ? 25 : 400
    repeat: true
    running: idle && painted < 52
    onDeckChanged: {
        face.rank = "";
        painted = 0;
    }
    onTriggered: {
        face.rank = "";
        face.suit = [Suit.Spades, Suit.Hearts, Suit.Diamonds, Suit.Clubs][painted % 4];
        face.rank = ranks[painted >> 2];
        painted++;
    }
}
