pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Why a move is worse: at most two sentences, and one figure. tests/coaching/claims.py checks what they claim.
QtObject {
    function of(it: Verdict): string {
        if (it.cause === Cause.Count)
            return CountWords.cause(it);
        if (it.held >= 0)
            return fill(held(it.held), it);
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

    function held(cards: int): string {
        if (cards === Held.Helpers)
            return qsTr("The chart says to {chart}, but it cannot see your cards. You already hold some of those that would have helped you.");
        return qsTr("The chart says to {chart}, but it cannot see your cards. You already hold one of the tens that could bust you.");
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
        case Departure.HighSoft:
            return qsTr("This is an exception, because a higher soft total often needs just one card. That makes it worth doubling {against} too.");
        case Departure.Nines:
            return qsTr("Nines are an exception, because {card} so often ties or beats your 18. Apart, any ten turns each 9 into 19.");
        }
        return qsTr("No card can bust two aces, and {card} is one of the likeliest cards to bust. So as an exception, aces that cannot be split are doubled.");
    }

    function pattern(cause: int): string {
        switch (cause) {
        case Cause.Insurance:
            return qsTr("Insurance is just a new bet that the dealer’s second card counts ten. Most cards do not, so it loses too often to pay.");
        case Cause.EvenMoney:
            return qsTr("Even money swaps your big win for a smaller one, in case the dealer has blackjack too. Usually the dealer has not.");
        case Cause.FreeCard:
            return qsTr("No card can take {total} over 21, so another risks nothing. Standing this low wins only if the dealer busts.");
        case Cause.Twelve:
            return qsTr("Only a ten-point card busts 12, so you risk little. And {card} does not bust quite often enough to wait for.");
        case Cause.NothingToLose:
            return qsTr("{with} the dealer usually makes 17 or more, and beats your {total}. A card is risky, but waiting loses more often.");
        case Cause.SoftAndLow:
            return qsTr("Your ace can drop to 1, so no card can bust you. Standing on {total} wins only if the dealer busts.");
        case Cause.SoftSeventeen:
            return qsTr("17 beats nothing, because the dealer never stops below it. Your ace can drop to 1, so trying for more cannot bust you.");
        case Cause.SoftEighteen:
            return qsTr("{with} the dealer so often makes 19 or more that 18 is not enough. Your ace keeps one more card from busting you.");
        case Cause.DealersRisk:
            return qsTr("{with} the dealer nearly always needs two more cards, and busts {times}. If you bust first you lose anyway, so wait.");
        case Cause.Enough:
            return qsTr("Most cards would take {total} over 21, and that loses at once. The few that would help are not worth the risk.");
        case Cause.PoorButEnough:
            return qsTr("{total} is not much {against}, but most cards would take it over 21. If you stand, you still win whenever the dealer busts.");
        case Cause.SoftEnough:
            return qsTr("{total} is already good {against}, and most cards would not improve it. They would only drop your ace to 1.");
        case Cause.TwentyOne:
            return qsTr("21 is the best total there is, so no card can improve it.");
        case Cause.HitForDouble:
            return qsTr("Any ten turns {total} into {plusTen}, so one card is often all you need. You are the favourite, so stake more.");
        case Cause.StoodForDouble:
            return qsTr("No card can bust {total}, and any ten makes it {plusTen}. One card makes you the favourite, so stake more.");
        case Cause.HitForSoftDouble:
            return qsTr("{with} the dealer often busts, so now is the time to stake more. You want a card anyway, and it cannot bust you.");
        case Cause.StoodForSoftDouble:
            return qsTr("{total} beats nothing, and thanks to your ace a card cannot bust you. {with} the dealer often busts, so stake more too.");
        case Cause.UndoubledGoodSoft:
            return qsTr("{with} the dealer often busts, and thanks to your ace you cannot. {total} needs no card, but one is worth taking to double the stake.");
        case Cause.DoubledTooLow:
            return qsTr("Most single cards leave {total} short of a good total. After doubling, you get no second one.");
        case Cause.DoubledNineAgainstTwo:
            return qsTr("{card} is the least weak of the weak cards, so 9 is barely the favourite. That is too little to risk being stuck with one small card.");
        case Cause.DoubledAgainstStrong:
            return qsTr("{with} the dealer too often beats what one card makes of {total}. After doubling, you are stuck with that card.");
        case Cause.DoubledTwelve:
            return qsTr("Any ten busts 12, so this hand loses more often than it wins. Take the card, but put no more money on it.");
        case Cause.DoubledDealersRisk:
            return qsTr("Doubling forces a card on you, which may bust {total}. {with} the dealer often busts, so let the dealer take the risk.");
        case Cause.DoubledBehind:
            return qsTr("{with} the dealer will probably beat you, whatever you do. Doubling only puts more money on a losing hand.");
        case Cause.DoubledEnough:
            return qsTr("Doubling forces a card on you, and most cards would take {total} over 21. That would cost you twice the stake.");
        case Cause.DoubledSoftTooSoon:
            return qsTr("Most single cards leave you with a poor total, and doubling allows no second. {card} is not weak enough to make up for that.");
        case Cause.DoubledSoftAgainstStrong:
            return qsTr("Doubling {total} is a bet that the dealer will bust. {with} the dealer usually does not.");
        case Cause.DoubledGoodSoft:
            return qsTr("{total} is already good {against}, and doubling forces a card on it. Most cards would leave you no better off.");
        case Cause.KeptAces:
            return qsTr("Two aces make only 12 together, but apart each starts at 11. Any ten then makes it 21.");
        case Cause.KeptEights:
            return qsTr("Two 8s make 16, too low to win with and easy to bust. Apart, any ten turns each 8 into 18.");
        case Cause.KeptEightsAgainstStrong:
            return qsTr("Two 8s make 16, too low to win with and easy to bust. Two fresh starts lose less.");
        case Cause.KeptNines:
            return qsTr("{with} the dealer often busts, so even one 9 is the favourite. Two such hands earn more than one 18.");
        case Cause.KeptPairAgainstWeak:
            return qsTr("{with} the dealer often busts, and then two hands win twice. Your pair makes only {total}, so you give up little.");
        case Cause.KeptPoorPair:
            return qsTr("Your pair makes only {total}, which usually loses. {with} the dealer often busts, so two fresh starts do better.");
        case Cause.KeptPairAgainstStrong:
            return qsTr("Played that way, your {total} usually loses {against}. Apart, each card gets a fresh start.");
        case Cause.DrewToNines:
            return qsTr("Most cards would take 18 over 21. Apart, each 9 can draw safely, and any ten makes it 19.");
        case Cause.SplitTens:
            return qsTr("You already hold 20, and only 21 can beat that. Splitting throws it away for two hands that must start again from 10.");
        case Cause.SplitFives:
            return qsTr("Two 5s make 10, which any ten turns into 20. Apart, that same card makes a poor 15.");
        case Cause.SplitFours:
            return qsTr("Two 4s make 8, which any ten turns into 18. Apart, that same card makes a poor 14.");
        case Cause.SplitNinesAgainstSeven:
            return qsTr("With a 7 the dealer most often ends on 17, and your 18 beats that. Splitting would break up a winning hand.");
        case Cause.SplitAgainstStrong:
            return qsTr("{with} the dealer is the favourite against each half of your pair. Splitting makes two losing hands out of one.");
        case Cause.SecondStake:
            return qsTr("At this table {card} gets its second card only after you have played, and may still become a blackjack. That would take your second stake too.");
        case Cause.HitHopeless:
            return qsTr("Even with a card, {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.");
        case Cause.StoodHopeless:
            return qsTr("Standing on {total} {against} wins only {times}. Losing half your stake is cheaper than losing it all so often.");
        case Cause.RaisedHopeless:
            return qsTr("{with} the dealer will probably beat you, whatever you do. A second stake adds to the loss, and giving up halves it.");
        case Cause.GaveUpAhead:
            return qsTr("{total} is a good total, and {against} it wins more often than it loses. Giving up turns that into a certain loss.");
        case Cause.GaveUpFreeCard:
            return qsTr("No card can bust you, so you may still make a good hand. Giving up loses half the stake for certain.");
        case Cause.GaveUpAgainstWeak:
            return qsTr("{with} the dealer busts {times}. That chance alone is worth more than half your stake back.");
        case Cause.GaveUpPair:
            return qsTr("A pair has a better way out, because each card can start afresh. Giving up loses half the stake for certain.");
        case Cause.GaveUpTooSoon:
            return qsTr("Giving up pays only for a hand that wins less than about one time in four. Counting ties, {total} {against} does better.");
        case Cause.ExactCards:
            return qsTr("The chart looks only at your total, and says to {chart}. But the cards that you hold cannot be drawn again, and that just tips this close choice.");
        }
        return "";
    }
}
