import QtQuick
import BlackjackMania.Bridge
import "../controls"
import "../style"
import "../words"

// A bet's stake, and once it is settled its net result, with a sign.
Plaque {
    id: root

    required property FeltBet bet
    readonly property string text: {
        return !bet.stake ? "" : bet.settled ? Format.resultOnTable(bet.net) : Format.onTable(bet.stake);
    }
    // An amount that is wider than this is shown without its cents.
    property real room: Infinity
    readonly property int size: Math.max(Theme.least, height * (bet.settled ? 0.62 : 0.56))
    readonly property string shortened: {
        const sign = !bet.settled || !bet.net ? "" : bet.net > 0 ? "+" : "−";
        return sign + Format.shortMoney(bet.settled ? Math.abs(bet.net) : bet.stake);
    }
    readonly property bool won: bet.settled && bet.net > 0

    width: words.width + height * 0.6
    radius: height / 2
    visible: bet.stake > 0
    color: won ? Theme.gold : Theme.well
    border.color: won ? Theme.paper : Theme.hairline

    Label {
        id: words

        anchors.centerIn: parent
        text: root.text.length * root.size * 0.58 + root.height * 0.6 > root.room ? root.shortened : root.text
        size: root.size
        weight: root.bet.settled ? 700 : 600
        color: root.won ? Theme.textOnGold : root.bet.net < 0 ? Theme.loss : Theme.text
    }
}
