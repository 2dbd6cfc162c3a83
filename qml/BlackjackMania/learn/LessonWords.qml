pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// The first lesson's words. Its cards are in coaching/learn/lesson.py.
QtObject {
    function title(point: int): string {
        switch (point) {
        case LessonPoint.Goal:
            return qsTr("The goal");
        case LessonPoint.Values:
            return qsTr("Card values");
        case LessonPoint.Stand:
        case LessonPoint.Hit:
        case LessonPoint.Bust:
            return qsTr("Hit or stand");
        case LessonPoint.DealerRule:
        case LessonPoint.DealerBust:
            return qsTr("The dealer’s rule");
        case LessonPoint.Ace:
        case LessonPoint.AceAsOne:
            return qsTr("The ace");
        case LessonPoint.Push:
            return qsTr("A push");
        case LessonPoint.Blackjack:
            return qsTr("Blackjack");
        case LessonPoint.Double:
        case LessonPoint.Doubled:
            return qsTr("Doubling");
        case LessonPoint.Insurance:
        case LessonPoint.PlayOn:
            return qsTr("Insurance");
        case LessonPoint.End:
            return qsTr("You are ready");
        }
        return qsTr("Splitting");
    }

    function text(point: int, rules: Rules, hasCoach: bool): string {
        switch (point) {
        case LessonPoint.Goal:
            return qsTr("Get closer to 21 than the dealer, without going over. The lower cards are yours, and the upper ones the dealer’s.");
        case LessonPoint.Values:
            return qsTr("Cards from 2 to 10 count their number. A jack, queen or king counts 10. So your king and 9 make 19.");
        case LessonPoint.Stand:
            return qsTr("19 is a strong total, and most cards would take it over 21. Press Stand to keep it.");
        case LessonPoint.DealerRule:
            if (rules.hitsSoft17)
                return qsTr("The dealer must draw up to 16, and on a 17 with an ace counted as 11, and must then stop. Your 19 beats 17, and pays 1:1.");
            return qsTr("The dealer has no choice: draw up to 16, and stop at 17 or more. Your 19 beats 17, and a win pays 1:1.");
        case LessonPoint.Hit:
            return qsTr("8 is far too low, and no card can take it over 21. Press Hit to get another card.");
        case LessonPoint.Bust:
            return qsTr("Now you have 18. Going over 21 is a bust, and loses at once. Do not risk it: press Stand.");
        case LessonPoint.DealerBust:
            return qsTr("The dealer had to draw on 16, and went bust. Then you win with any total.");
        case LessonPoint.Ace:
            return qsTr("An ace counts 1 or 11, so you have 7 or 17. That is a soft total: no card can bust it. Press Hit.");
        case LessonPoint.AceAsOne:
            return qsTr("The ace now counts 1, so you have a hard 17, which can bust. Press Stand.");
        case LessonPoint.Push:
            return qsTr("You both have 17. A tie is called a push, and your stake comes back.");
        case LessonPoint.Blackjack:
            return qsTr("An ace and a ten-point card as your first two cards are a blackjack. It is the best hand, and pays %1.").arg(rules.blackjackPays === BlackjackPays.SixToFive ? "6:5" : "3:2");
        case LessonPoint.Double:
            return qsTr("11 against a 6 is a fine start. Press Double: your stake doubles, and you get exactly one more card.");
        case LessonPoint.Doubled:
            return qsTr("20 beats 18, and twice the stake wins twice as much. It can also lose twice as much.");
        case LessonPoint.Split:
            return qsTr("A pair can become two hands, for a second stake. Two 8s make a poor 16, so press Split.");
        case LessonPoint.FirstBox:
            return qsTr("Each hand is called a box, and you play the lit one first. It has 18: press Stand.");
        case LessonPoint.SecondBox:
            return qsTr("The second box has 18 too. Press Stand again.");
        case LessonPoint.BothBoxes:
            return qsTr("Each box wins or loses by itself. The dealer went bust, so both win.");
        case LessonPoint.Insurance:
            return qsTr("Under an ace you are offered insurance: a side bet that the dealer has blackjack. In the long run it loses, so press NO.");
        case LessonPoint.PlayOn:
            return qsTr("The round goes on as usual. You have 20: press Stand.");
        case LessonPoint.End:
            if (hasCoach)
                return qsTr("That is the whole game. Would you like a coach? It gives hints, and explains a move that could have been better.");
            return qsTr("That is the whole game. Choose a chip, tap the green spot, and press Deal.");
        }
        return "";
    }
}
