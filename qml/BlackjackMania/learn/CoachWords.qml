pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// The coach's sentences.
QtObject {
    // Why the worse move is worse.
    function reason(it: Explanation): string {
        const gain = odds => perHundred(odds.value, it.decimals);
        const loss = odds => Format.number(-odds.value * 100, it.decimals);
        const bust = Format.percent(it.bust, 0), blackjack = Format.percent(it.dealerBlackjack, 1);
        const made = doing(it.worse.action);
        switch (it.reason) {
        case Reason.InsuranceLoses:
            return qsTr("Insurance needs a dealer’s blackjack one time in three, and it comes only %1 of the time.").arg(blackjack);
        case Reason.BlackjackPaysMore:
            return qsTr("Even money gives up 3:2 to avoid a push that comes only %1 of the time.").arg(blackjack);
        case Reason.FreeCard:
            return qsTr("Standing passes up a card that cannot bust you and that, on average, improves the hand.");
        case Reason.TooLowToStand:
            return qsTr("Standing on %1 loses %2 per 100 staked. Hitting busts you %3 of the time, yet loses only %4.").arg(it.total).arg(loss(it.worse)).arg(bust).arg(loss(it.better));
        case Reason.HitLosesMore:
            return qsTr("Hitting %1 busts you %2 of the time and loses %3 per 100 staked. Standing loses only %4.").arg(it.total).arg(bust).arg(loss(it.worse)).arg(loss(it.better));
        case Reason.LikelyToBust:
            return qsTr("Hitting %1 busts you %2 of the time, while standing wins %3.").arg(it.total).arg(bust).arg(Format.percent(it.better.win, 0));
        case Reason.GoodEnough:
            return qsTr("Hitting cannot bust soft %1, but on average the card makes the hand worse.").arg(it.total);
        case Reason.MissedDouble:
            return qsTr("%1 averages %2 per 100 staked. One card with twice the stake on it averages %3.").arg(made).arg(gain(it.worse)).arg(gain(it.better));
        case Reason.MissedSplitToWin:
            return qsTr("%1 averages %2 per 100 staked. As two hands, these cards average %3.").arg(made).arg(gain(it.worse)).arg(gain(it.better));
        case Reason.MissedSplitToLoseLess:
            return qsTr("%1 loses %2 per 100 staked. As two hands, these cards lose only %3.").arg(made).arg(loss(it.worse)).arg(loss(it.better));
        case Reason.MissedSurrender:
            return qsTr("%1 loses %2 per 100 staked, which is more than the half that a surrender costs.").arg(made).arg(loss(it.worse));
        case Reason.DoubleBehind:
            return qsTr("Doubling raises the stake on a hand that, with just one card, loses more often than it wins.");
        case Reason.DoubleEndsDrawing:
            return qsTr("Doubling stops you after one card, and averages %1 per 100 staked. Hitting averages %2.").arg(gain(it.worse)).arg(gain(it.better));
        case Reason.DoubleForcesCard:
            return qsTr("Doubling forces a card on a good hand, and averages %1 per 100 staked. Standing averages %2.").arg(gain(it.worse)).arg(gain(it.better));
        case Reason.SplitGoodHand:
            return qsTr("Splitting breaks up a hand that averages %1 per 100 staked, for two that together average %2.").arg(gain(it.better)).arg(gain(it.worse));
        case Reason.SplitLosingHand:
            return qsTr("Splitting puts a second stake on losing cards: it loses %1 per 100 staked instead of %2.").arg(loss(it.worse)).arg(loss(it.better));
        case Reason.SecondStakeUnchecked:
            return qsTr("%1 puts up a second stake while the dealer may still draw a blackjack. That comes %2 of the time, and takes both.").arg(made).arg(Format.percent(it.dealerBlackjack, 0));
        case Reason.NeedlessSurrender:
            return qsTr("Surrendering loses 50 per 100 staked for certain. Played on, this hand averages %1.").arg(gain(it.better));
        }
        return sideNote(it);
    }

    // Says why the advice differs from the chart: because of the purse, or of the exact cards.
    function sideNote(it: Explanation): string {
        if (it.limited && [Action.Double, Action.Split].includes(it.outOfReach))
            return qsTr("%1 would be better, but it could take you past your daily loss limit.").arg(doing(it.outOfReach));
        if (it.outOfReach === Action.Double)
            return qsTr("Doubling would be better, but you cannot cover it.");
        if (it.outOfReach === Action.Split)
            return qsTr("Splitting would be better, but you cannot cover all that it may need.");
        if (it.byCards === it.byChart)
            return "";
        return qsTr("The chart says “%1”. With these exact cards, “%2” is a little better.").arg(Words.action(it.byChart)).arg(Words.action(it.byCards));
    }

    function ruling(it: Explanation): string {
        const better = Words.action(it.better.action);
        switch (it.ruling) {
        case Ruling.Hint:
            return qsTr("Best: %1.").arg(better);
        case Ruling.Right:
            return qsTr("Right.");
        case Ruling.Hinted:
            return qsTr("Right, but hinted, so not scored.");
        case Ruling.Mended:
            return qsTr("Right this time.");
        case Ruling.Mistake:
            if (!it.staked)
                return qsTr("A mistake: “%1” is better.").arg(better);
            const cost = it.cost ? Format.money(it.cost) : qsTr("under a cent");
            return qsTr("A mistake: “%1” was better by %2 on average.").arg(better).arg(cost);
        }
        return "";
    }

    // The notice, in at most `room` letters. If it is too long, it drops the cost, and then the reason.
    function notice(it: Explanation, room: int): string {
        if (it.ruling < 0)
            return "";
        // The next hand may be on the table by now, so a right answer names its own.
        if (isRight(it) && it.reason !== Reason.ExactCards)
            return `${ruling(it)} ${situation(it)}: ${Words.action(it.made)}.`;
        const sentence = it.ruling === Ruling.Hint && it.outOfReach >= 0 ? sideNote(it) : reason(it);
        const notMistaken = it.ruling === Ruling.Hint ? `${Words.action(it.better.action)}.` : ruling(it);
        const brief = it.ruling === Ruling.Mistake ? qsTr("A mistake.") : notMistaken;
        const wordings = [`${ruling(it)} ${sentence}`, `${brief} ${sentence}`];
        return wordings.find(words => words.length <= room) ?? `${ruling(it)} ${qsTr("Why?")}`;
    }

    function isRight(it: Explanation): bool {
        return it.ruling === Ruling.Right || it.ruling === Ruling.Hinted;
    }

    function thumb(it: Explanation): string {
        if (it.kind < 0)
            return qsTr("Never insure, and never take even money.");
        const rule = it.thumb, hands = hand(it.kind, span(rule.lowest, rule.highest));
        const cases = Array.from(rule.exceptions, each => {
            return qsTr("%1 against %2").arg(order(each.action)).arg(ranks(Array.from(each.openCards)));
        });
        const rest = (cases.length ? qsTr("otherwise %1") : qsTr("always %1")).arg(order(rule.otherwise));
        const pattern = rule.narrowed ? qsTr("%1, with only these moves open: %2.") : qsTr("%1: %2.");
        return pattern.arg(hands).arg([...cases, rest].join(", "));
    }

    function situation(it: Explanation): string {
        if (it.kind < 0)
            return it.evenMoney ? qsTr("Even money") : qsTr("Insurance");
        return qsTr("%1 against %2").arg(hand(it.kind, it.row)).arg(rank(it.up));
    }

    function chances(odds: MoveOdds): string {
        const [win, push, lose] = [odds.win, odds.push, odds.lose].map(chance => Format.percent(chance, 0));
        return qsTr("%1: wins %2, pushes %3, loses %4.").arg(Words.action(odds.action)).arg(win).arg(push).arg(lose);
    }

    function perHundred(value: real, decimals: int): string {
        const figures = Format.number(Math.abs(value) * 100, decimals);
        return (!/[1-9]/.test(figures) ? "" : value > 0 ? "+" : "−") + figures;
    }

    // A move as the subject of a sentence.
    function doing(move: int): string {
        if (move === Action.Hit)
            return qsTr("Hitting");
        if (move === Action.Stand)
            return qsTr("Standing");
        return move === Action.Split ? qsTr("Splitting") : qsTr("Doubling");
    }

    // A move in a rule of thumb.
    function order(move: int): string {
        return {
            [Action.Hit]: qsTr("hit"),
            [Action.Stand]: qsTr("stand"),
            [Action.Double]: qsTr("double"),
            [Action.Split]: qsTr("split"),
            [Action.Surrender]: qsTr("surrender")
        }[move] ?? "";
    }

    function rank(points: int): string {
        return points === 1 ? "A" : String(points);
    }

    function span(lowest: int, highest: int): string {
        return lowest === highest ? lowest : `${lowest}–${highest}`;
    }

    // Open cards in the chart's order, where the ace comes last: "2–6, 9 and A".
    function ranks(cards: list<int>): string {
        const runs = [];
        for (const card of cards) {
            const run = runs[runs.length - 1];
            if (run && run[run.length - 1] + 1 === card)
                run.push(card);
            else
                runs.push([card]);
        }
        const named = run => run.length > 2 ? `${rank(run[0])}–${rank(run[run.length - 1])}` : run.map(rank);
        const parts = runs.reduce((all, run) => all.concat(named(run)), []);
        if (parts.length < 2)
            return parts.join("");
        return qsTr("%1 and %2").arg(parts.slice(0, -1).join(", ")).arg(parts[parts.length - 1]);
    }

    function hand(kind: int, total: string): string {
        if (kind === HandKind.Pair)
            return qsTr("Pair %1-%1").arg(rank(Number(total)));
        return (kind === HandKind.Soft ? qsTr("Soft %1") : qsTr("Hard %1")).arg(total);
    }

    function grasp(level: int): string {
        return level === Grasp.Known ? qsTr("Known") : level === Grasp.Shaky ? qsTr("Shaky") : qsTr("Unseen");
    }
}
