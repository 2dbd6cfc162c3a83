import QtQuick
import "../style"

Picture {
    required property real cardHeight
    property string rank
    property int suit: -1
    property bool sideways: false

    across: cardHeight * Art.cardPictureWidth
    down: cardHeight * Art.cardPictureHeight
    source: rank && suit >= 0 ? Art.card(rank, suit, Theme.suitColour(suit), Theme.largeDeck, sideways) : ""
}
