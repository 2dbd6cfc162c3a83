pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// What the counting chapters say. Their cards are in coaching/learn/counting/chapters.py.
QtObject {
    readonly property string part: qsTr("Counting cards")

    function chapter(which: int): string {
        return {
            [CountChapter.HighCards]: qsTr("High cards help you"),
            [CountChapter.RunningCount]: qsTr("The running count"),
            [CountChapter.Tray]: qsTr("Reading the tray"),
            [CountChapter.TrueCount]: qsTr("The true count"),
            [CountChapter.Stake]: qsTr("How much to stake"),
            [CountChapter.Indices]: qsTr("Moves that change")
        }[which] ?? "";
    }

    function question(which: int): string {
        return {
            [CountChapter.HighCards]: qsTr("Why should cards that have gone matter?"),
            [CountChapter.RunningCount]: qsTr("How can one number follow a whole shoe?"),
            [CountChapter.Tray]: qsTr("How much is still to come?"),
            [CountChapter.TrueCount]: qsTr("When does a high count really mean something?"),
            [CountChapter.Stake]: qsTr("Where does a counter’s gain come from?"),
            [CountChapter.Indices]: qsTr("When is insurance right after all?")
        }[which] ?? "";
    }

    // What to take away from a chapter.
    function thumb(which: int): string {
        switch (which) {
        case CountChapter.HighCards:
            return qsTr("The more small cards have gone, the better the shoe is for you.");
        case CountChapter.RunningCount:
            return qsTr("Add one for a 2 to 6, and take one away for a ten or an ace.");
        case CountChapter.Tray:
            return qsTr("What is missing from the tray is still to come.");
        case CountChapter.TrueCount:
            return qsTr("Share the running count among the decks left, and round down.");
        case CountChapter.Stake:
            return qsTr("Stake by the true count, and never by how the last round went.");
        }
        return "";
    }

    function text(point: int, rules: Rules): string {
        switch (point) {
        case CountPoint.NoReturn:
            return qsTr("At many tables the dealer does not shuffle after each round. Played cards wait in a tray, and cannot come again. So if many small cards have gone, what is left in the shoe is rich in high ones: tens and aces.");
        case CountPoint.Blackjacks:
            return qsTr("Tens and aces make blackjacks. You and the dealer both get more of them, but that is no even trade. Yours pays extra, and the dealer’s takes only your stake.");
        case CountPoint.DealerMustDraw:
            return qsTr("A ten busts a poor total like 15. You may stand on it, but the dealer must draw. So with many tens left, the dealer’s weak cards bust more often. Your doubles also get their ten more often.");
        case CountPoint.SmallGain:
            if (rules.penetration)
                return qsTr("Counting is just noticing when the shoe has turned your way. That happens now and then, the gain is small, and luck hides it for many thousands of rounds. Learn it as a skill, and not as a way to make money.");
            return qsTr("Your table is shuffled after every round, so counting gains nothing here. You can still learn it, and try it at the Vegas or Bratislava table. Even there the gain is small, so learn it as a skill, and not as a way to make money.");
        case CountPoint.WhatHasGone:
            return qsTr("You cannot see what is left, but you do see what goes. Each small card that goes leaves the shoe a little better for you, and each high card a little worse.");
        case CountPoint.Tags:
            return qsTr("You need not remember any cards, only one number: the running count. It goes up when a small card goes, because that is good for you, and down when a high one does. This way of counting is called Hi-Lo.");
        case CountPoint.Cancelling:
            return qsTr("Take the cards in twos. A high card and a small one cancel out, so you can skip both. That leaves very little to add up.");
        case CountPoint.CarryOn:
            return qsTr("Count every card that you see, the dealer’s too. Carry the count on from round to round, because those cards stay gone. Only a shuffle brings them back, and then you start again from 0.");
        case CountPoint.ThinOrThick:
            return qsTr("Why does that matter? With many decks to come, a few spare tens are lost among them, like a spoon of sugar in a bucket. In the last deck, they sweeten every hand.");
        case CountPoint.ReadTheTray:
            return qsTr("You cannot see how much is left in the shoe. But the tray shows the played cards, with a notch for each deck, and what is missing from it is still to come. The nearest half deck is close enough.");
        case CountPoint.ShareItOut:
            return qsTr("A running count of +5 means that five more high cards are left than small ones. Share them out among the decks that are left. What each deck gets is the true count, and that says how good the next hand will be.");
        case CountPoint.RoundDown:
            return qsTr("When it does not share out evenly, go down to the whole number below. That way you never think the shoe better than it is. So even a little under 0 counts as −1.");
        case CountPoint.WaitCheaply:
            return qsTr("Call your smallest stake one unit. Most of the time the house has the edge, so stake just that. As the true count rises, the edge moves your way, so stake more. Most of a counter’s gain comes from this.");
        case CountPoint.StillLuck:
            if (rules.blackjackPays === BlackjackPays.SixToFive)
                return qsTr("These stakes assume that blackjack pays 3:2. Your table pays only 6:5, which takes away more than counting usually gains. And anywhere, big stakes make big swings, so never raise one to win back a loss.");
            return qsTr("A high count is no promise. You still lose more rounds than you win, and gain only through blackjacks, doubles and splits. Big stakes make big swings, so follow the count, and never raise a stake to win back a loss.");
        case CountPoint.Insurance:
            return qsTr("Insurance is a bet that the dealer’s second card is a ten. It usually loses, because tens are too few. But the count tells you when they are plentiful, and then it pays.");
        case CountPoint.CloseChoice:
            return qsTr("The chart is made for a fresh shoe. Where two moves are close, a few tens more or fewer tip the choice. The true count at which a move changes is called its index.");
        case CountPoint.FewMatter:
            return qsTr("Most indices hardly ever matter. With your table’s rules these are worth most, so begin with them. Your reviews will bring them back, and add the next ones a few at a time.");
        }
        return "";
    }

    function groupCaption(point: int, place: int, adds: int, rules: Rules): string {
        switch (point) {
        case CountPoint.Blackjacks:
            if (place)
                return qsTr("The dealer’s takes €10");
            return rules.blackjackPays === BlackjackPays.SixToFive ? qsTr("Yours wins €12") : qsTr("Yours wins €15");
        case CountPoint.DealerMustDraw:
            return place ? qsTr("The dealer must draw") : qsTr("You may stand");
        case CountPoint.CarryOn:
            return place ? qsTr("The next adds +2: now +3") : qsTr("One round: +1");
        case CountPoint.WhatHasGone:
            return [qsTr("Small: good to see go"), qsTr("No effect"), qsTr("High: a pity to see go")][place];
        case CountPoint.Tags:
            return adds ? qsTr("%1 each").arg(Format.signed(Math.sign(adds))) : "0";
        }
        return Format.signed(adds);
    }

    function shoeCaption(point: int, place: int, shoe: CountedShoe): list<string> {
        if (point === CountPoint.NoReturn)
            return [place ? qsTr("Many rounds later") : qsTr("Soon after a shuffle")];
        const played = CountWords.decks(shoe.decks * 2 - shoe.halfDecks);
        const decks = [qsTr("Decks played: %1").arg(played), CountWords.decksLeft(shoe.halfDecks)];
        if (!shoe.running)
            return decks;
        return [...decks, CountWords.runningCount(shoe.running), CountWords.trueCount(shoe.trueCount)];
    }
}
