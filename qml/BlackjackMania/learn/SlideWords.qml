pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// What a chapter says before it deals. Its cards are in coaching/learn/slides.py.
QtObject {
    function text(point: int, timesInTen: int): string {
        return CardWords.filled(pattern(point), "", timesInTen, {});
    }

    function pattern(point: int): string {
        switch (point) {
        case SlidePoint.Tens:
            return qsTr("The 10, jack, queen and king all count ten, so we call them all tens. No other value comes nearly as often. When you wonder what the next card will be, think of a ten first.");
        case SlidePoint.WeakCard:
            return qsTr("The dealer has no choice, and must draw until reaching 17. A 6 often becomes 16, and then one more card is usually too much. The dealer busts {times}, so a 6 is a weak card.");
        case SlidePoint.StrongCard:
            return qsTr("A king often needs just one more card to make a good total, so the dealer seldom has to take a risk. The dealer busts only {times}, so a king is a strong card.");
        case SlidePoint.Wait:
            return qsTr("You play first. If you bust you lose, even when the dealer would have bust too. So against a weak card, stand on a poor total and let the dealer take the risk.");
        case SlidePoint.Fight:
            return qsTr("Against a strong card, waiting does not work. The dealer will usually make 17 or more, and your 14 loses to all of those. A card may bust you, but it is the only way to a total that can win.");
        case SlidePoint.OneGoodCard:
            return qsTr("To double is to put up a second stake and take exactly one more card. 11 is made for that: no card can bust it, and any ten makes 21.");
        case SlidePoint.MoreOnIt:
            return qsTr("Your next card is likely to be good, and the dealer’s 6 often busts. So you win far more often than you lose, and twice the stake wins twice as much. Such moments pay for the bad hands.");
        case SlidePoint.NotAhead:
            return qsTr("Double only when your start is better than the dealer’s. Your 10 and the dealer’s queen are the same start, but the dealer may keep drawing, and after doubling you may not. Here, just hit.");
        case SlidePoint.Aces:
            return qsTr("For a second stake, you can split a pair into two hands. Ask whether the cards are better together or apart. Two aces make only 12, but apart each is one ten away from 21.");
        case SlidePoint.Eights:
            return qsTr("Two 8s make 16, too low to win with and very easy to bust. Apart, each is one ten away from 18. You split them to escape a bad hand.");
        case SlidePoint.Twenty:
            return qsTr("Two tens are a pair too, but they already make 20, and only 21 beats that. Do not trade a hand that is nearly won for two that are only begun.");
        case SlidePoint.Fives:
            return qsTr("Two 5s make 10, one ten away from 20. Apart, each is one ten away from a poor 15. Forget that they are a pair, and play them as a 10.");
        case SlidePoint.PairAgainstWeak:
            return qsTr("With the other pairs, the dealer’s card decides. A weak card often busts, and then every hand of yours that is still in play wins. That is the time to have two.");
        case SlidePoint.PairAgainstStrong:
            return qsTr("A strong card is the favourite against each half of the pair. Splitting would turn one losing hand into two, so keep the pair together and play its total.");
        case SlidePoint.PairExceptions:
            return qsTr("A few pairs bend the rule. Here your 18 looks good, but the dealer’s 9 often ends on 19, so two fresh starts do a little better. Such exceptions save little, and the coach explains each when you meet it.");
        case SlidePoint.SafetyNet:
            return qsTr("A hand is called soft while its ace counts 11. If a big card comes, the ace drops to 1 and catches you. So one card can never bust a soft hand.");
        case SlidePoint.SoftSeventeen:
            return qsTr("17 sounds good, but the dealer never stops below it, so it wins only when the dealer busts. With the ace to catch you, try for more.");
        case SlidePoint.SoftEighteen:
            return qsTr("Soft 18 is usually enough. But a 9, ten or ace so often ends on 19 or more that 18 loses more than it wins. With the ace to catch you, a card is then worth trying.");
        case SlidePoint.SoftDouble:
            return qsTr("You want a card on soft 17 anyway, and it cannot bust you. The dealer, with a 6, may well bust. You double because the dealer is in trouble, and not because your hand is good.");
        case SlidePoint.SoftSteps:
            return qsTr("A small soft hand often needs a second card, and doubling forbids that. So it is worth doubling only against the very weakest cards. Against a 3, soft 13 is just a hit.");
        case SlidePoint.Hopeless:
            return qsTr("To surrender is to give up your first two cards and get half the stake back. With 16, most cards bust you, and if you stand the king usually beats you. Losing half is cheaper than losing it all so often.");
        case SlidePoint.NotHopeless:
            return qsTr("Half a stake is a high price, so give up only a hand that wins less than about one time in four. The dealer’s 7 often ends on just 17, so here one small card can still win the round.");
        case SlidePoint.Unchecked:
            return qsTr("At this table the dealer takes a second card only after you have played. So a ten or an ace may still become a blackjack, and that takes everything you have staked, doubles and splits included.");
        case SlidePoint.SideBet:
            return qsTr("Insurance does nothing for your hand. It is a new bet that the dealer’s second card is a ten. One win pays for two losses, so you need a ten every third time, and tens come less often than that.");
        case SlidePoint.EvenMoney:
            return qsTr("With a blackjack against an ace, some tables offer you a smaller win at once: even money. It is the same bet in disguise. The dealer usually has no blackjack, so wait for your full win.");
        case SlidePoint.TwelveIsSafer:
            return qsTr("12 is the lowest total that can bust, and only a ten does it. Every other card leaves you in the game.");
        case SlidePoint.TwoIsLessWeak:
            return qsTr("A 2 or a 3 leaves the dealer more room than the other weak cards, and busts less often. Waiting gains less and hitting risks little, so here a card is a little better.");
        }
        return "";
    }
}
