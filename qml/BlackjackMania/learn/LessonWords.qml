pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../style"
import "../words"

// The first lesson's words. Its cards are in coaching/learn/lesson.py.
QtObject {
    function title(point: int): string {
        return {
            [LessonPoint.Stake]: qsTr("Your stake"),
            [LessonPoint.Deal]: qsTr("Your stake"),
            [LessonPoint.Goal]: qsTr("The goal"),
            [LessonPoint.Repeat]: qsTr("The next round"),
            [LessonPoint.Risk]: qsTr("Taking a risk"),
            [LessonPoint.Ace]: qsTr("The ace"),
            [LessonPoint.AceAsOne]: qsTr("The ace"),
            [LessonPoint.Double]: qsTr("Doubling"),
            [LessonPoint.Doubled]: qsTr("A double win"),
            [LessonPoint.Split]: qsTr("Splitting"),
            [LessonPoint.Box]: qsTr("Two boxes"),
            [LessonPoint.BothBoxes]: qsTr("Two boxes"),
            [LessonPoint.Insurance]: qsTr("Insurance"),
            [LessonPoint.Won]: qsTr("You win"),
            [LessonPoint.DealerBust]: qsTr("You win"),
            [LessonPoint.Lost]: qsTr("You lose this one"),
            [LessonPoint.LostStandingLow]: qsTr("You lose this one"),
            [LessonPoint.Bust]: qsTr("Bust"),
            [LessonPoint.NeedlessBust]: qsTr("Bust"),
            [LessonPoint.Blackjack]: qsTr("Blackjack"),
            [LessonPoint.Push]: qsTr("A push"),
            [LessonPoint.InsuredPush]: qsTr("A push"),
            [LessonPoint.End]: qsTr("You are ready")
        }[point] ?? qsTr("Your choice");
    }

    function text(step: var, rules: Rules, hasCoach: bool): string {
        return CardWords.filled(pattern(step.point, rules, hasCoach), "", 0, {
            total: step.total,
            dealer: step.dealerTotal,
            stake: Format.money(step.stake),
            net: Format.money(step.net),
            back: Format.money(step.stake + step.net),
            odds: rules.blackjackPays === BlackjackPays.SixToFive ? "6:5" : "3:2"
        });
    }

    function pattern(point: int, rules: Rules, hasCoach: bool): string {
        switch (point) {
        case LessonPoint.Stake:
            if (Input.byKeys)
                return qsTr("Every round starts with a stake. Press the space bar to put a chip on the green spot. These chips are just for the lesson.");
            return qsTr("Every round starts with a stake. Tap the green spot to put a chip on it. These chips are just for the lesson.");
        case LessonPoint.Deal:
            if (Input.byKeys)
                return qsTr("That is your stake. Add more chips if you like, and then press Enter to deal.");
            return qsTr("That is your stake. Add more chips if you like, and then press Deal.");
        case LessonPoint.Goal:
            return qsTr("Get closer to 21 than the dealer, without going over. The lower cards are yours. Each counts its number, and a jack, queen or king counts 10, so you have {total}.");
        case LessonPoint.HitOrStand:
            return qsTr("The dealer’s second card stays unknown until you have played. Hit takes another card, and Stand keeps your {total}. Would most cards help, or take you over 21?");
        case LessonPoint.Repeat:
            if (Input.byKeys)
                return qsTr("To play again for the same stake, press R, for Repeat.");
            return qsTr("To play again for the same stake, press Repeat.");
        case LessonPoint.Low:
            return qsTr("This time you have only {total}. Could any card take you over 21? If not, a card costs you nothing.");
        case LessonPoint.Again:
            return qsTr("Now you have {total}. Another card, or is that enough?");
        case LessonPoint.Risk:
            return qsTr("The dealer’s king will probably become 17 or more, and your {total} would lose to that. A card is your best hope, so press Hit.");
        case LessonPoint.Ace:
            return qsTr("An ace counts 11 or 1, whichever suits you. So you have 17 or 7, and no card can take you over 21. Will you try for more?");
        case LessonPoint.AceAsOne:
            return qsTr("Your ace dropped to 1 and saved you, so you have {total} again. It cannot save you twice. Another card, or is that enough?");
        case LessonPoint.Double:
            return qsTr("Any ten would turn your {total} into 21, so you are likelier to win than the dealer. Then you may Double: twice the stake, for exactly one more card.");
        case LessonPoint.Split:
            return qsTr("Two 8s make 16: too low to win with, and easy to bust. For a second stake you may Split a pair, and each card starts a fresh hand.");
        case LessonPoint.Box:
            return qsTr("Each of your hands is called a box, and you play them in turn. The lit one has {total}. Another card, or is that enough?");
        case LessonPoint.Insurance:
            return qsTr("When the dealer shows an ace, you are offered insurance: a side bet that the dealer has blackjack. Usually the dealer has not. Do you want it?");
        case LessonPoint.PlayOn:
            return qsTr("The round goes on as usual. You have {total}. Another card, or is that enough?");
        case LessonPoint.Won:
            if (rules.hitsSoft17)
                return qsTr("The dealer has no choice: draw below 17, and here also on a 17 with an ace as 11. Your {total} beats {dealer}, so you win as much as you staked.");
            return qsTr("The dealer has no choice: draw below 17, and stop from 17 up. Your {total} beats {dealer}, so you win as much as you staked.");
        case LessonPoint.Lost:
            return qsTr("The dealer’s {dealer} beats your {total}, and takes your stake. You played it well. Good choices lose sometimes too.");
        case LessonPoint.LostStandingLow:
            return qsTr("The dealer always draws up to 17, so your {total} could win only if the dealer went over 21. With 11 or less, always take a card: none can bust you.");
        case LessonPoint.Bust:
            return qsTr("{total} is over 21. That is a bust, and it loses at once, whatever the dealer has. The risk was still right: standing would have lost more often.");
        case LessonPoint.NeedlessBust:
            return qsTr("{total} is over 21. That is a bust, and it loses at once. The higher your total, the more cards bust it, so from 17 up it is better to stand.");
        case LessonPoint.DealerBust:
            return qsTr("The dealer had to draw on 16, and went over 21. Then you win with any total, as long as you have not bust yourself.");
        case LessonPoint.Blackjack:
            return qsTr("An ace and a card worth 10, as your first two, are a blackjack. It pays {odds}, so your {stake} wins {net}. With your stake back, that is {back}.");
        case LessonPoint.Doubled:
            return qsTr("Your {total} beats {dealer}, and twice the stake wins twice as much. It can lose twice as much too, so double only when you are likelier to win.");
        case LessonPoint.BothBoxes:
            return qsTr("Each box has its own stake, and wins or loses by itself.");
        case LessonPoint.Push:
            return qsTr("You both have {total}. A tie is called a push, and your stake comes back. You were right to refuse insurance: the dealer has blackjack too seldom for it to pay.");
        case LessonPoint.InsuredPush:
            return qsTr("You both have {total}. A tie is called a push, and your stake comes back. But the insurance is lost, as it usually is, so it is better refused.");
        case LessonPoint.End:
            if (hasCoach)
                return qsTr("That is the whole game. The course under Learn shows how to play it well, two minutes at a time. At the table, would you like a coach who says why?");
            return qsTr("That is the whole game. Put a chip on the green spot, and deal.");
        }
        return "";
    }
}
