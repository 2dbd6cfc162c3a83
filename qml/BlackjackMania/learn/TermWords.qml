pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// What the words on the screen mean.
QtObject {
    readonly property string hard: qsTr("A hard total has no ace that counts 11, so from 12 up a card can bust it.")
    readonly property string soft: qsTr("A soft total counts an ace as 11. “7 / 17” shows both ways to count it, and no card can bust it.")
    readonly property string bust: qsTr("A bust is a total over 21. The hand loses at once.")
    readonly property string push: qsTr("A push is a tie with the dealer. Your stake comes back.")
    readonly property string blackjack: qsTr("Blackjack is an ace and a ten-point card as the first two cards. It beats any other 21.")
    readonly property string box: qsTr("A box is one of your hands, with its own stake. Casinos simply say “hand”.")
    readonly property string dealer: qsTr("The dealer plays after you, by the fixed rule of this table, and has no choices.")
    readonly property string insurance: qsTr("Insurance is a side bet of half your stake that the dealer has blackjack. It pays 2:1.")
    readonly property string evenMoney: qsTr("Even money is a sure 1:1 for your blackjack, taken before the dealer’s hand is known.")
    readonly property string surrender: qsTr("To surrender is to give up your first two cards, and get half the stake back.")
    readonly property string average: qsTr("“avg” is a move’s average result, if you played this same hand very many times. Any one round can go either way.")

    // For a tap on a hand: a box by its position, or the dealer's.
    function ofHand(felt: Felt, position: int): string {
        if (felt.phase === Phase.Insurance || felt.phase === Phase.EvenMoney)
            return felt.phase === Phase.Insurance ? insurance : evenMoney;
        const hand = felt.boxes.find(it => it.position === position)?.hand ?? felt.dealer;
        const meaning = {
            [Stamp.Bust]: bust,
            [Stamp.Push]: push,
            [Stamp.Blackjack]: blackjack,
            [Stamp.EvenMoney]: evenMoney,
            [Stamp.Surrender]: surrender
        }[hand.stamp] ?? (position < 0 ? dealer : hand.lowTotal ? soft : hard);
        return position >= 0 && felt.boxes.length > 1 ? `${box} ${meaning}` : meaning;
    }
}
