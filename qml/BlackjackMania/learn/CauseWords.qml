pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Why a move is worse: at most two sentences, and one figure. tests/coaching/claims.py checks what they claim.
QtObject {
    function of(it: Verdict): string {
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
            return qsTr("This is an exception, because with so few decks the cards on the table change what can come next. With more decks you would {usual}.");
        case Departure.DealerDrawsOnSoft17:
            if (it.byChart === Move.Surrender)
                return qsTr("This is an exception, because this dealer draws again on an ace and a 6, which makes the ace stronger still. Usually you would {usual}.");
            return qsTr("This is an exception, because this dealer must draw on a soft 17, and so busts a little more often. Usually you would {usual}.");
        case Departure.NoDoubleAfterSplit:
            return qsTr("This is an exception, because this table allows no double after a split. Without that chance to win more, two small hands are not worth a second stake.");
        case Departure.DoubleAfterSplit:
            return qsTr("Fours are an exception here, because this table lets you double after a split. Each 4 can grow into a hand to double, and {card} is one of the dealer’s weakest cards.");
        case Departure.NoHoleCard:
            return qsTr("This is an exception, because here you may give up before the dealer gets a second card. That saves half your stake even from a blackjack.");
        case Departure.AgainstSeven:
            return qsTr("A 7 is an exception among the strong cards, because the dealer often ends on just 17 with it. Two fresh starts beat that more easily than your {total} does.");
        case Departure.Nines:
            return qsTr("Nines are an exception, because your 18 does not beat what the dealer most often makes from {card}. Apart, any ten or picture turns each 9 into 19.");
        }
        return qsTr("Two aces that stay together are an exception. No card can bust them, and {card} is one of the dealer’s weakest cards, so raise the stake.");
    }

    function pattern(cause: int): string {
        switch (cause) {
        case Cause.Insurance:
            return qsTr("Insurance is a separate bet that the dealer’s second card is a ten or a picture. Only four cards in thirteen are, which is too few for what it pays.");
        case Cause.EvenMoney:
            return qsTr("Even money is insurance under another name. The dealer usually has no blackjack, and then yours pays half as much again.");
        case Cause.FreeCard:
            return qsTr("No card can bust {total}, so the next one is free of risk. Standing this low wins only if the dealer busts.");
        case Cause.Twelve:
            return qsTr("Only a ten or a picture can bust 12, so the risk is small. And {card} is not weak enough for you to just wait for the dealer to bust.");
        case Cause.NothingToLose:
            return qsTr("{card} is a strong card, so the dealer will usually reach 17 or more and beat your {total}. Another card may bust you, but it is your best hope.");
        case Cause.SoftAndLow:
            return qsTr("Your ace can drop from 11 to 1, so no card can bust you. Standing on {total} wins only if the dealer busts.");
        case Cause.SoftSeventeen:
            return qsTr("The dealer never stops below 17, so your 17 wins only if the dealer busts. Your ace can drop to 1, so trying for more cannot bust you.");
        case Cause.SoftEighteen:
            return qsTr("{card} is such a strong card that even 18 loses more often than it wins. Your ace can drop to 1, so trying for more cannot bust you.");
        case Cause.DealersRisk:
            return qsTr("{card} is a weak card, and the dealer busts with it {times}. If you bust first you lose anyway, so let the dealer take the risk.");
        case Cause.Enough:
            return qsTr("Most cards would bust {total}, and a bust loses at once. The few small cards that would help are not worth that risk.");
        case Cause.PoorButEnough:
            return qsTr("{total} is not much {against}, but most cards would bust it. If you stand, you still win whenever the dealer busts.");
        case Cause.SoftEnough:
            return qsTr("{total} is already a good total {against}. Most cards would push your ace down to 1 and leave you no better off.");
        case Cause.TwentyOne:
            return qsTr("21 is the best total there is, so no card can improve it.");
        case Cause.HitForDouble:
            return qsTr("Any ten or picture turns {total} into {plusTen}, so one card is often all you need. {against} you then win more often than you lose, so put more on it.");
        case Cause.StoodForDouble:
            return qsTr("No card can bust {total}, and any ten or picture makes it {plusTen}. One card puts you ahead {against}, so take it at twice the stake.");
        case Cause.HitForSoftDouble:
            return qsTr("You want a card anyway, and thanks to your ace it cannot bust you. {card} is a weak card, so raise the stake while the dealer is in trouble.");
        case Cause.StoodForSoftDouble:
            return qsTr("{total} wins only if the dealer busts, and thanks to your ace a card cannot bust you. {card} is a weak card, so take one at twice the stake.");
        case Cause.StoodOnGoodSoft:
            return qsTr("{total} is good, but {card} is a weak card, so you stay ahead even after drawing once more. Your ace keeps you from busting, so put more on it.");
        case Cause.DoubledTooLow:
            return qsTr("Doubling gives you just one card, and even a ten takes {total} only to {plusTen}. After a hit you may keep drawing.");
        case Cause.DoubledNineAgainstTwo:
            return qsTr("A 2 is the least weak of the weak cards, and your 9 is barely ahead of it. Doubling would also stop you from drawing again after a small card.");
        case Cause.DoubledAgainstStrong:
            return qsTr("{card} is too strong a card to raise the stake against with {total}. Doubling would also stop you from drawing again after a small card.");
        case Cause.DoubledTwelve:
            return qsTr("Doubling is for hands that are ahead, and 12 is not, since any ten or picture busts it. Take the card without raising the stake.");
        case Cause.DoubledDealersRisk:
            return qsTr("One card can bust {total}, and doubling puts twice the stake on that risk. {card} is a weak card, so let the dealer take the risk instead.");
        case Cause.DoubledBehind:
            return qsTr("{card} is a strong card, so your {total} will probably lose. You do need a card, but doubling only puts more money on a losing hand.");
        case Cause.DoubledEnough:
            return qsTr("Doubling forces you to take a card, and most cards would bust {total}. That would cost you twice the stake.");
        case Cause.DoubledSoftTooSoon:
            return qsTr("One card too seldom makes a good hand of your {total}, and {card} is not weak enough to make up for that. After a hit you may keep drawing.");
        case Cause.DoubledSoftAgainstStrong:
            return qsTr("A hand like this is worth doubling only when the dealer is in trouble, and {card} is a strong card. After a hit you may keep drawing.");
        case Cause.DoubledGoodSoft:
            return qsTr("{total} is already a good total {against}, and doubling forces a card on it. Most cards would push your ace down to 1 and leave you no better off.");
        case Cause.KeptAces:
            return qsTr("Together, two aces make only 12. Apart, each starts at 11, and any ten or picture makes it 21.");
        case Cause.KeptEights:
            return qsTr("Two 8s make 16, which is too low to beat the dealer’s 17 and very easy to bust. Apart, any ten or picture turns each 8 into 18.");
        case Cause.KeptEightsAgainstStrong:
            return qsTr("Two 8s make 16, about the worst hand to hold {against}. Two fresh starts from 8 are still behind, but they lose less.");
        case Cause.KeptNines:
            return qsTr("{card} is a weak card, and even a single 9 is ahead of it. Two hands that are ahead win more than one 18 does.");
        case Cause.KeptPairAgainstWeak:
            return qsTr("Together your pair makes only {total}, while apart each card gets a fresh start. {card} is a weak card, so this is the time for a second stake.");
        case Cause.KeptPoorPair:
            return qsTr("Together your pair makes only {total}, a hand that usually loses. {card} is a weak card, so two fresh starts do better than that.");
        case Cause.SplitTens:
            return qsTr("Only 21 can beat the 20 that you already hold. Splitting trades it for two hands that must start again from 10.");
        case Cause.SplitFives:
            return qsTr("Two 5s make 10, which any ten or picture turns into 20. Apart, that same card makes a poor 15.");
        case Cause.SplitFours:
            return qsTr("Two 4s make 8, which any ten or picture turns into 18. Apart, that same card makes a poor 14.");
        case Cause.SplitNinesAgainstSeven:
            return qsTr("With a 7 the dealer most often ends on 17, and your 18 already beats that. Splitting would break up a winning hand.");
        case Cause.SplitAgainstStrong:
            return qsTr("{card} is a strong card, and each half of your pair would start behind it. Splitting only makes two losing hands out of one.");
        case Cause.SecondStake:
            return qsTr("At this table the dealer has not checked for blackjack, and {card} may still become one. That would take your second stake too.");
        case Cause.HitHopeless:
            return qsTr("{card} is a strong card, and even with a hit your {total} wins only {times}. Half your stake back is worth more than so slim a chance.");
        case Cause.StoodHopeless:
            return qsTr("{card} is a strong card, and standing on {total} wins only {times}. Half your stake back is worth more than so slim a chance.");
        case Cause.RaisedHopeless:
            return qsTr("{card} is a strong card, and you will probably lose however you play these cards. A second stake adds to the loss, while giving up costs only half of one.");
        case Cause.GaveUpAhead:
            return qsTr("{total} is a good total, and {against} it wins more often than it loses. Surrender is only for hands with almost no hope.");
        case Cause.GaveUpFreeCard:
            return qsTr("The next card cannot bust you, so this hand has plenty of room to improve. Giving up loses half the stake for certain.");
        case Cause.GaveUpAgainstWeak:
            return qsTr("{card} is a weak card, and the dealer busts with it {times}. That chance is worth more than getting half your stake back.");
        case Cause.GaveUpPair:
            return qsTr("This pair has a way out, since each card can start afresh. In the long run that costs less than giving up half the stake.");
        case Cause.GaveUpTooSoon:
            return qsTr("{total} {against} is behind, but not hopeless. It still wins or ties often enough to be worth more than half your stake.");
        case Cause.ExactCards:
            return qsTr("The chart goes by your total alone, and says to {chart}. The very cards that you hold are gone from the shoe, which tips this close choice the other way.");
        }
        return "";
    }
}
