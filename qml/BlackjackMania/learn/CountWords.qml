pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// Counts and indices in words, and why the count changes a move.
QtObject {
    function decks(halves: int): string {
        return `${Math.floor(halves / 2) || ""}${halves % 2 ? "½" : ""}`;
    }

    function decksLeft(halves: int): string {
        return qsTr("Decks left: %1").arg(decks(halves));
    }

    function runningCount(count: int): string {
        return qsTr("Running count %1").arg(Format.signed(count));
    }

    function trueCount(count: int): string {
        return qsTr("True count %1").arg(Format.signed(count));
    }

    function order(move: int): string {
        return {
            [Move.Hit]: qsTr("hit"),
            [Move.Stand]: qsTr("stand"),
            [Move.Double]: qsTr("double"),
            [Move.Split]: qsTr("split"),
            [Move.Surrender]: qsTr("surrender"),
            [Move.Yes]: qsTr("say yes"),
            [Move.No]: qsTr("say no")
        }[move] ?? "";
    }

    function rule(turn: Turn): string {
        const pattern = qsTr("%1 from %2 up, else %3");
        return pattern.arg(order(turn.atOrAbove)).arg(Format.signed(turn.at)).arg(order(turn.below));
    }

    // In a square of the chart: where its move gives way to another, as in "S≥+3" or "H<0".
    function change(turn: Turn, move: int, withLetter: bool): string {
        const isAbove = move !== turn.atOrAbove, letter = MoveWords.letter(isAbove ? turn.atOrAbove : turn.below);
        const bound = (isAbove ? "≥" : "<") + Format.signed(turn.at);
        return withLetter ? letter + bound : bound.replace("+", "");
    }

    function index(it: SheetIndex): string {
        const hand = it.kind < 0 ? qsTr("Insurance") : CoachWords.cell(it.kind, it.row, it.up);
        const when = it.isFallback ? qsTr("%1, in 3+ cards").arg(hand) : hand;
        return `${when}: ${rule(it.turn)}.`;
    }

    function cause(it: Verdict): string {
        const isHigh = it.trueCount >= it.turn.at, isSoft = it.kind === HandKind.Soft;
        const why = isHigh ? withEnoughTens(it.turn, isSoft) : withoutEnoughTens(it.turn, isSoft);
        return `${why} ${whereItStands(it.turn.at, it.trueCount)}`;
    }

    function whereItStands(index: int, count: int): string {
        if (count === index)
            return qsTr("That starts at a true count of %1, just what you have.").arg(Format.signed(index));
        let pattern = qsTr("That starts at a true count of %1, and you have %2.");
        if (count < index)
            pattern = qsTr("That takes a true count of %1, and you have %2.");
        if (count < index && count > 0)
            pattern = qsTr("There are extra ones, but it takes a true count of %1, and you have %2.");
        return pattern.arg(Format.signed(index)).arg(Format.signed(count));
    }

    function withEnoughTens(turn: Turn, isSoft: bool): string {
        switch (turn.atOrAbove) {
        case Move.Yes:
            return qsTr("So many tens are left that the dealer has blackjack often enough for insurance to pay.");
        case Move.Double:
            if (isSoft)
                return qsTr("Enough tens are left to bust the dealer often, so a second stake pays.");
            return qsTr("Enough tens are left that your one card is likely to be a good one.");
        case Move.Split:
            return qsTr("Enough tens are left that both halves are likely to become good hands.");
        case Move.Surrender:
            return qsTr("Enough tens are left that you would too often bust, or be beaten.");
        }
        if (turn.atOrAbove !== Move.Stand || turn.below !== Move.Hit)
            return closeChoice;
        if (isSoft)
            return qsTr("Enough tens are left that a card would too seldom improve your hand.");
        return qsTr("Enough tens are left that a card would too often bust you.");
    }

    function withoutEnoughTens(turn: Turn, isSoft: bool): string {
        switch (turn.atOrAbove) {
        case Move.Yes:
            return qsTr("Insurance pays only with enough tens left to give the dealer blackjack often.");
        case Move.Double:
            if (isSoft)
                return qsTr("Doubling this pays only with enough tens left to bust the dealer often.");
            return qsTr("Doubling this pays only with enough tens left to make your one card a good one.");
        case Move.Split:
            return qsTr("Splitting this pays only with enough tens left to make good hands of both halves.");
        case Move.Surrender:
            return qsTr("Giving this up pays only with enough tens left to make it hopeless.");
        }
        if (turn.atOrAbove !== Move.Stand || turn.below !== Move.Hit)
            return closeChoice;
        return qsTr("Standing on this pays only with enough tens left to make a card too risky.");
    }

    readonly property string closeChoice: qsTr("The two moves are close, and the share of tens that is left decides between them.")
}
