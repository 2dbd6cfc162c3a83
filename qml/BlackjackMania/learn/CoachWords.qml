pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// What the coach says around a cause.
QtObject {
    function isRight(it: Explanation): bool {
        return it.ruling === Ruling.Right || it.ruling === Ruling.Hinted;
    }

    // It names the right move. Its weight follows the cost, and it never calls a close call a mistake.
    function lead(it: Explanation): string {
        const verdict = it.verdict, isPlayedOn = it.made === Move.Surrender && verdict.better.move !== Move.Surrender;
        const move = MoveWords.verb(verdict.better.move);
        const better = isPlayedOn ? qsTr("play on and %1").arg(move) : move;
        if (verdict.cause === Cause.ExactCards && it.ruling !== Ruling.Hint)
            return qsTr("Right by the chart, yet a shade better to %1").arg(better);
        if ((verdict.turn || it.isCounted) && !isRight(it))
            return leadByCount(it).arg(better);
        switch (it.ruling) {
        case Ruling.Hint:
            return qsTr("Best to %1").arg(MoveWords.verb(verdict.byCards));
        case Ruling.Right:
        case Ruling.Hinted:
            return qsTr("Right to %1").arg(MoveWords.verb(it.made));
        case Ruling.Mended:
            return qsTr("Yes, better to %1").arg(better);
        }
        const subject = isPlayedOn ? qsTr("Playing on to %1").arg(move) : MoveWords.subject(verdict.better.move);
        if (verdict.gravity === Gravity.CloseCall)
            return qsTr("%1 is better, but it is a close call").arg(subject);
        if (verdict.gravity === Gravity.Blunder)
            return qsTr("%1 is much better").arg(subject);
        return qsTr("%1 is better").arg(subject);
    }

    function leadByCount(it: Explanation): string {
        if (it.ruling === Ruling.Hint)
            return qsTr("By the count, best to %1");
        if (it.ruling === Ruling.Mended)
            return qsTr("Yes, by the count better to %1");
        if (it.verdict.gravity === Gravity.CloseCall)
            return qsTr("By the count, only just better to %1");
        return qsTr("By the count, better to %1");
    }

    function cause(it: Explanation): string {
        const note = it.ruling === Ruling.Hint ? outOfReach(it.verdict) : "";
        return `${CauseWords.of(it.verdict)} ${note}`.trim();
    }

    // The whole verdict as one plain string.
    function sentence(it: Explanation): string {
        const why = cause(it);
        return it.ruling < 0 ? "" : `${lead(it)}: ${why.charAt(0).toLowerCase()}${why.slice(1)}`;
    }

    // The next hand is on the felt by now.
    function past(it: Explanation): string {
        const hinted = qsTr("Last hand: right, but hinted, so not scored.");
        return it.ruling === Ruling.Hinted ? hinted : qsTr("Last hand: right.");
    }

    function answer(it: Verdict, move: int): string {
        const count = it.turn ? `, ${CountWords.trueCount(it.trueCount).toLowerCase()}` : "";
        return `${situation(it)}${count}: ${MoveWords.verb(move)}.`;
    }

    function notice(it: Explanation): string {
        return it.isPast ? `${past(it)} ${answer(it.verdict, it.made)}` : sentence(it);
    }

    // The notice, and then what can be left of it where there is little room.
    function shortening(it: Explanation): list<string> {
        const whole = notice(it), why = qsTr("Why?");
        if (it.isPast)
            return [whole, past(it)];
        return [whole, `${whole.slice(0, whole.indexOf(".") + 1)} ›`, `${lead(it)}. ${why} ›`];
    }

    // Under an exception, the bare rule would seem to contradict the verdict.
    function thumb(it: Verdict): string {
        if (it.turn) {
            const everyTen = ["J", "Q", "K"].includes(it.up) ? "10" : it.up;
            return `${it.kind < 0 ? situation(it) : cell(it.kind, it.row, everyTen)}: ${CountWords.rule(it.turn)}.`;
        }
        const rule = IdeaWords.thumb(it.idea, it.rules);
        return it.cause === Cause.Exception ? qsTr("Usually: %1").arg(rule) : rule;
    }

    // The verdict and its rule of thumb, for a screen reader.
    function spoken(it: Explanation): string {
        if (it.ruling < 0 || it.isPast)
            return notice(it);
        const rule = thumb(it.verdict), isNamed = it.verdict.cause === Cause.Exception;
        return [sentence(it), isNamed ? rule : qsTr("Rule of thumb: %1").arg(rule)].join(" ");
    }

    function outOfReach(it: Verdict): string {
        const move = MoveWords.verb(it.outOfReach);
        if (it.outOfReach !== Move.Double && it.outOfReach !== Move.Split)
            return "";
        if (it.limited)
            return qsTr("It would be better still to %1, but that could take you past your daily loss limit.").arg(move);
        return qsTr("With enough chips, it would be better to %1.").arg(move);
    }

    // Where the purse or the exact cards say otherwise than the chart.
    function sideNote(it: Verdict): string {
        if (it.cause === Cause.ExactCards)
            return qsTr("Following the chart is never a mistake. The small difference counts as house edge.");
        const exact = qsTr("The chart says to %1. With these very cards it is a shade better to %2.").arg(MoveWords.verb(it.byChart)).arg(MoveWords.verb(it.byCards));
        return outOfReach(it) || (it.byCards === it.byChart ? "" : exact);
    }

    function cost(it: Verdict): string {
        if (!it.cost)
            return qsTr("At your stake, the difference averages less than a cent.");
        return qsTr("At your stake, the difference averages %1.").arg(Format.onTable(it.cost));
    }

    function exactNote(it: Explanation): string {
        if (!it.exact)
            return "";
        const best = MoveWords.verb(it.exact.best);
        let note = qsTr("The exact cards that were left agree with the count.");
        if (it.exact.best !== it.verdict.byChart)
            note = qsTr("With the exact cards that were left, it is best to %1. Nobody is expected to know that.").arg(best);
        if (!(it.exact.cost > 0))
            return note;
        return note + " " + qsTr("With those cards, your move cost %1 on average.").arg(Format.money(it.exact.cost));
    }

    function situation(it: Verdict): string {
        if (it.kind < 0)
            return it.total === 21 ? qsTr("Even money") : qsTr("Insurance");
        return cell(it.kind, it.row, it.up);
    }

    function cell(kind: int, row: int, up: string): string {
        const pair = `${CardWords.rank(row)}-${CardWords.rank(row)}`;
        return `${MoveWords.hand(kind, kind === HandKind.Pair ? pair : row)} ${CardWords.against(up)}`;
    }

    function chances(odds: MoveOdds): string {
        const shares = [odds.win, odds.push, odds.lose].map(share => Format.percent(share, 0));
        return qsTr("Wins %1, ties %2, loses %3.").arg(shares[0]).arg(shares[1]).arg(shares[2]);
    }

    function perHundred(value: real, decimals: int): string {
        const figures = Format.number(Math.abs(value) * 100, decimals);
        return (!/[1-9]/.test(figures) ? "" : value > 0 ? "+" : "−") + figures;
    }

    // What a picture shows.
    function caption(it: Verdict): string {
        switch (it.picture.subject) {
        case Subject.DealerBusts:
            return qsTr("How ten of the dealer’s hands end. Green: the dealer busts.");
        case Subject.DealerBeats:
            return qsTr("How ten of the dealer’s hands end. Red beats your %1.").arg(it.total);
        case Subject.NextCard:
        case Subject.BestCards:
            return qsTr("Each card that may come, and the total that it gives you.");
        case Subject.NextCardSoft:
            return qsTr("Each card that may come. Red leaves you with less than %1.").arg(it.total);
        case Subject.Count:
            return qsTr("The move at each true count.");
        case Subject.Tens:
            return qsTr("Four of the thirteen cards are tens.");
        case Subject.HiddenTens:
            return qsTr("The dealer’s second card. With the red ones, insurance loses.");
        case Subject.NoBlackjack:
            return qsTr("The dealer’s second card. With the green ones, you get your full win.");
        }
        return qsTr("Chips won or lost over 100 such hands.");
    }

    function grasp(level: int): string {
        return level === Grasp.Known ? qsTr("Known") : level === Grasp.Shaky ? qsTr("Shaky") : qsTr("Unseen");
    }
}
