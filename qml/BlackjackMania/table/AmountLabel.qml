import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A bet's stake, and once it is settled its net result, with a sign.
Plaque {
    id: root

    required property FeltBet bet
    readonly property string text: !bet.stake ? "" : bet.settled ? Format.result(bet.net) : Format.money(bet.stake)
    readonly property bool won: bet.settled && bet.net > 0

    width: words.width + height * 0.6
    radius: height / 2
    visible: bet.stake > 0
    color: won ? Theme.gold : Theme.well
    border.color: won ? Theme.paper : Theme.hairline

    Label {
        id: words

        anchors.centerIn: parent
        text: root.text
        size: Math.max(12, root.height * (root.bet.settled ? 0.62 : 0.54))
        weight: root.bet.settled ? 700 : 600
        color: root.won ? Theme.textOnGold : root.bet.net < 0 ? Theme.loss : Theme.text
    }
}
