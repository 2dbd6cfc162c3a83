pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// The coach's sentences.
QtObject {
    function reason(advice: Explanation): string {
        const bust = Format.percent(advice.bust, 0), dealerBust = Format.percent(advice.dealerBust, 0), dealerBlackjack = Format.percent(advice.dealerBlackjack, 0);
        switch (advice.reason) {
        case Reason.InsuranceLoses:
            return qsTr("The dealer has blackjack %1 of the time, and insurance needs one time in three.").arg(dealerBlackjack);
        case Reason.BlackjackPaysMore:
            return qsTr("The dealer ties only %1 of the time, so 3:2 is worth more than a sure 1:1.").arg(dealerBlackjack);
        case Reason.CannotBust:
            return qsTr("No card can bust you, and one may help.");
        case Reason.TooLowToStand:
            return qsTr("Standing wins only if the dealer busts, just %1 of the time.").arg(dealerBust);
        case Reason.LetDealerBust:
            return qsTr("A card busts you %1 of the time, so leave the risk to the dealer, who busts %2.").arg(bust).arg(dealerBust);
        case Reason.LikelyToBust:
            return qsTr("Another card would bust you %1 of the time.").arg(bust);
        case Reason.GoodEnough:
            return qsTr("A card cannot bust this hand, but on average makes it worse.");
        case Reason.DoubleWhileAhead:
            return qsTr("With one more card you win more often than you lose.");
        case Reason.SplitToWin:
            return qsTr("These cards win more as two hands than as one.");
        case Reason.SplitToLoseLess:
            return qsTr("This is a losing hand, but as two hands it loses less.");
        case Reason.SurrenderLosesLess:
            return qsTr("Played on, this hand loses more than half the stake on average.");
        case Reason.CannotAffordDouble:
            return qsTr("Doubling would be better, but you cannot cover it.");
        case Reason.CannotAffordSplit:
            return qsTr("Splitting would be better, but you cannot cover all that it may need.");
        }
        return "";
    }

    function hint(advice: Explanation): string {
        return qsTr("Best: %1. %2").arg(Words.action(advice.best)).arg(reason(advice));
    }

    function verdict(judged: Judgement): string {
        if (!judged.mistake)
            return qsTr("Right. %1").arg(reason(judged.explanation));
        const cost = judged.cost ? Format.money(judged.cost) : qsTr("under a cent");
        return qsTr("A mistake: “%1” was better by %2 on average. %3").arg(Words.action(judged.explanation.best)).arg(cost).arg(reason(judged.explanation));
    }

    function rank(points: int): string {
        return points === 1 ? "A" : String(points);
    }

    function hand(kind: int, total: string): string {
        if (kind === HandKind.Pair)
            return qsTr("Pair %1-%1").arg(rank(Number(total)));
        return (kind === HandKind.Soft ? qsTr("Soft %1") : qsTr("Hard %1")).arg(total);
    }
}
