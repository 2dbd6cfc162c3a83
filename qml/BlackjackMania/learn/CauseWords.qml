pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Why a move is worse: at most two sentences, and one figure. tests/coaching/claims.py checks what they claim.
QtObject {
    function of(it: Verdict): string {
        if (it.turn)
            return CountWords.cause(it);
        return fill(it.cause === Cause.Exception ? exception(it) : pattern(it.cause), it);
    }

    // For a verdict whose cause is an ordinary one, though the chart departs from the rule of thumb.
    function departure(it: Verdict): string {
        return it.departure < 0 || it.cause === Cause.Exception ? "" : fill(exception(it), it);
    }

    function fill(text: string, it: Verdict): string {
        return CardWords.filled(text, it.up, it.inTen, {
            total: it.total,
            plusTen: it.total + 10,
            usual: MoveWords.verb(it.byThumb),
            chart: MoveWords.verb(it.byChart)
        });
    }

    function exception(it: Verdict): string {
        switch (it.departure) {
        case Departure.FewDecks:
            if (it.byChart === Move.Double)
                return qsTr("With so few decks, the small cards on the table leave more tens to come, which suits a double. It is an exception, and with more decks you would {usual}.");
            if (it.byChart === Move.Stand && it.kind === HandKind.Pair && it.row === 7)
                return qsTr("Your best card would be another 7, but with so few decks hardly any are left. It is an exception, and with more decks you would {usual}.");
            return qsTr("With so few decks, each card on the table changes what can come next, and that tips this close choice. It is an exception, and with more decks you would {usual}.");
        case Departure.DealerDrawsOnSoft17:
            if (it.byChart === Move.Surrender)
                return qsTr("This dealer draws again on an ace and a 6, and so ends higher with an ace. That makes an exception, since usually you would {usual}.");
            return qsTr("This dealer must draw again on a 17 with an ace, and so busts a little more often. That makes an exception, since usually you would {usual}.");
        case Departure.NoDoubleAfterSplit:
            return qsTr("This table allows no double after a split, so it is an exception. Without that chance to win more, two small hands are not worth a second stake.");
        case Departure.DoubleAfterSplit:
            return qsTr("This table lets you double after a split, which makes 4s an exception. Each can grow into a hand to double, just when {card} is likeliest to bust.");
        case Departure.NoHoleCard:
            return qsTr("At this table you may give up before the dealer’s second card, which makes this an exception. It saves half your stake even when a blackjack follows.");
        case Departure.AgainstSeven:
            return qsTr("{card} is an exception among the strong cards, because it often ends on just 17. Two fresh starts beat that more easily than your {total} does.");
        case Departure.Nines:
            return qsTr("Nines are an exception, because {card} so often ties or beats your 18. Apart, any ten or picture turns each 9 into 19.");
        }
        return qsTr("No card can bust two aces, and {card} is one of the likeliest cards to bust. So as an exception, aces that cannot be split are doubled.");
    }

    function pattern(cause: int): string {
        switch (cause) {
        case Cause.Insurance:
            return qsTr("Insurance is just a new bet that the dealer’s second card is a ten or a picture. Most cards are not, so you lose it too often for what it pays.");
        case Cause.EvenMoney:
            return qsTr("Even money swaps your big win for a smaller one, in case the dealer has blackjack too. The dealer usually has not, so you give up more than you save.");
        case Cause.FreeCard:
            return qsTr("No card can take {total} over 21, so another one risks nothing. Standing this low wins only if the dealer busts.");
        case Cause.Twelve:
            return qsTr("Only a ten or a picture takes 12 over 21, so a card risks little. And {card} does not bust quite often enough to wait for.");
        case Cause.NothingToLose:
            return qsTr("{card} is strong, and usually ends on 17 or more, which beats your {total}. A card may bust you, but waiting loses even more often.");
        case Cause.SoftAndLow:
            return qsTr("Your ace can drop from 11 to 1, so the next card cannot take you over 21. Standing on {total} wins only if the dealer busts.");
        case Cause.SoftSeventeen:
            return qsTr("The dealer never stops below 17, so your 17 wins only if the dealer busts. Your ace can drop to 1, so trying for more cannot bust you.");
        case Cause.SoftEighteen:
            return qsTr("{card} is strong, and beats 18 more often than it loses to it. Your ace can drop to 1, so trying for more cannot bust you.");
        case Cause.DealersRisk:
            return qsTr("{card} is weak, because the dealer must keep drawing, and busts {times}. If you bust first you lose anyway, so let the dealer take the risk.");
        case Cause.Enough:
            return qsTr("Most cards would take {total} over 21, and that loses at once. The few small cards that would help are not worth that risk.");
        case Cause.PoorButEnough:
            return qsTr("{total} is not much {against}, but most cards would take it over 21. If you stand, you still win whenever the dealer busts.");
        case Cause.SoftEnough:
            return qsTr("{total} is already a good total {against}, and most cards would not improve it. They would only drop your ace from 11 to 1.");
        case Cause.TwentyOne:
            return qsTr("21 is the best total there is, so no card can improve it.");
        case Cause.HitForDouble:
            return qsTr("Any ten or picture turns {total} into {plusTen}, so one card is often all you need. {against} you then win more often than you lose, so it pays to stake more.");
        case Cause.StoodForDouble:
            return qsTr("No card can take {total} over 21, and any ten or picture makes it {plusTen}. With one more card you win more often than you lose, so take it at twice the stake.");
        case Cause.HitForSoftDouble:
            return qsTr("{card} is weak and often busts, so this is the time to have more at stake. You want a card anyway, and thanks to your ace it cannot bust you.");
        case Cause.StoodForSoftDouble:
            return qsTr("{total} beats no total that the dealer stops on, and thanks to your ace a card cannot bust you. {card} is weak and often busts, so take that card at twice the stake.");
        case Cause.StoodOnGoodSoft:
            return qsTr("{total} is good, but {card} is weak and often busts, whatever you draw. Your ace keeps you from busting, so twice the stake earns more than standing does.");
        case Cause.DoubledTooLow:
            return qsTr("Doubling gives you just one card, and even a ten takes {total} only to {plusTen}. A plain hit lets you keep drawing until your total is good.");
        case Cause.DoubledNineAgainstTwo:
            return qsTr("{card} busts least often of the weak cards, so your 9 is only a slight favourite. That is too little to risk being stuck with one small card.");
        case Cause.DoubledAgainstStrong:
            return qsTr("{card} is strong, and too often beats what one card makes of your {total}. After doubling you are stuck with that card, however small it is.");
        case Cause.DoubledTwelve:
            return qsTr("Any ten or picture takes 12 over 21, so this hand loses more often than it wins. Take the card, but do not put more money on it.");
        case Cause.DoubledDealersRisk:
            return qsTr("Doubling forces a card on you, which may take {total} over 21 at twice the stake. {card} is weak and often busts, so let the dealer take the risk.");
        case Cause.DoubledBehind:
            return qsTr("{card} is strong, so your {total} will probably lose whatever you do. You do need a card, but doubling only puts more money on a losing hand.");
        case Cause.DoubledEnough:
            return qsTr("Doubling forces a card on you, and most cards would take {total} over 21. That would cost you twice the stake.");
        case Cause.DoubledSoftTooSoon:
            return qsTr("Doubling gives you just one card, and most would leave you with a poor total. {card} is weak, but does not bust often enough to make up for that.");
        case Cause.DoubledSoftAgainstStrong:
            return qsTr("Doubling {total} is a bet that the dealer will bust, but {card} is strong and usually does not. A plain hit costs nothing more, and lets you keep drawing.");
        case Cause.DoubledGoodSoft:
            return qsTr("{total} is already a good total {against}, and doubling forces a card on it. Most cards would only drop your ace to 1, and leave you no better off.");
        case Cause.KeptAces:
            return qsTr("Two aces make only 12 together, but apart each starts at 11. Any ten or picture then makes it 21.");
        case Cause.KeptEights:
            return qsTr("Two 8s make 16, which is too low to win with and very easy to bust. Apart, any ten or picture turns each 8 into 18.");
        case Cause.KeptEightsAgainstStrong:
            return qsTr("Two 8s make 16, which is too low to win with and very easy to bust. Two fresh starts from 8 also lose {against} in the long run, but they lose less.");
        case Cause.KeptNines:
            return qsTr("{card} is weak and often busts, so even a hand begun from one 9 wins more than it loses. Two such hands earn more than one 18.");
        case Cause.KeptPairAgainstWeak:
            return qsTr("{card} is weak and often busts, and then two hands win twice. Your pair makes only {total}, so you give up little by splitting it.");
        case Cause.KeptPoorPair:
            return qsTr("Together your pair makes only {total}, which usually loses. Apart, each card starts afresh, and {card} is weak enough to bust often against both.");
        case Cause.SplitTens:
            return qsTr("You already hold 20, and only 21 can beat that. Splitting throws it away for two hands that must start again from 10.");
        case Cause.SplitFives:
            return qsTr("Two 5s make 10, a fine start that any ten or picture turns into 20. Apart, that same card makes a poor 15.");
        case Cause.SplitFours:
            return qsTr("Two 4s make 8, a fair start that any ten or picture turns into 18. Apart, that same card makes a poor 14.");
        case Cause.SplitNinesAgainstSeven:
            return qsTr("{card} ends on 17 more often than on any other total, and your 18 already beats that. Splitting would break up a winning hand.");
        case Cause.SplitAgainstStrong:
            return qsTr("{card} is strong, and would be the favourite against each half of your pair. Splitting only makes two losing hands out of one.");
        case Cause.SecondStake:
            return qsTr("At this table {card} gets its second card only after you have played, and may still become a blackjack. That would take your second stake too.");
        case Cause.HitHopeless:
            return qsTr("{card} is strong, and your {total} wins only {times} even if you hit. Losing half your stake is cheaper than losing all of it so often.");
        case Cause.StoodHopeless:
            return qsTr("{card} is strong, and standing on {total} wins only {times}. Losing half your stake is cheaper than losing all of it so often.");
        case Cause.RaisedHopeless:
            return qsTr("{card} is strong, and you will probably lose however you play these cards. A second stake adds to the loss, while giving up costs only half of one.");
        case Cause.GaveUpAhead:
            return qsTr("{total} is a good total, and {against} it wins more often than it loses. Giving up turns that into a certain loss.");
        case Cause.GaveUpFreeCard:
            return qsTr("The next card cannot take you over 21, so you may still make a good hand. Giving up loses half the stake for certain.");
        case Cause.GaveUpAgainstWeak:
            return qsTr("{card} is weak, and busts {times}, and then even your {total} wins. That chance is worth more than half your stake back.");
        case Cause.GaveUpPair:
            return qsTr("A pair has a better way out, because each card can start a fresh hand. In the long run that does better than losing half the stake for certain.");
        case Cause.GaveUpTooSoon:
            return qsTr("Giving up pays only with the very worst hands, and {total} {against} is not one of them. It still wins or ties often enough to be worth playing.");
        case Cause.ExactCards:
            return qsTr("The chart looks only at your total, and says to {chart}. But the cards that you hold cannot be drawn again, and that just tips this close choice.");
        }
        return "";
    }
}
