pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// Counts and indices in words, and why the count changes a move.
QtObject {
    function signed(count: int): string {
        return count > 0 ? `+${count}` : count < 0 ? `−${-count}` : "0";
    }

    function decks(halves: int): string {
        return `${Math.floor(halves / 2) || ""}${halves % 2 ? "½" : ""}`;
    }

    function decksLeft(halves: int): string {
        return qsTr("Decks left: %1").arg(decks(halves));
    }

    function runningCount(count: int): string {
        return qsTr("Running count %1").arg(signed(count));
    }

    function trueCount(count: int): string {
        return qsTr("True count %1").arg(signed(count));
    }

    function rule(turn: Turn): string {
        const pattern = qsTr("%1 from %2 up, else %3");
        return pattern.arg(MoveWords.verb(turn.atOrAbove)).arg(signed(turn.at)).arg(MoveWords.verb(turn.below));
    }

    function index(it: SheetIndex): string {
        const hand = it.kind < 0 ? qsTr("Insurance") : CoachWords.cell(it.kind, it.row, it.up);
        const when = it.isFallback ? qsTr("%1, in 3+ cards").arg(hand) : hand;
        return `${when}: ${rule(it.turn)}.`;
    }

    function cause(it: Verdict): string {
        const isHigh = it.trueCount >= it.turn.at, isSoft = it.kind === HandKind.Soft;
        let where = qsTr("That holds until the true count reaches %1, and it is now only %2.");
        if (isHigh)
            where = qsTr("That tips this hand from a true count of %1 up, and it is now %2.");
        const why = isHigh ? withMoreTens(it.turn, isSoft) : withFewerTens(it.turn, isSoft);
        return `${why} ${where.arg(signed(it.turn.at)).arg(signed(it.trueCount))}`;
    }

    function withMoreTens(turn: Turn, isSoft: bool): string {
        switch (turn.atOrAbove) {
        case Move.Yes:
            return qsTr("The more tens are left, the likelier the dealer is to have blackjack, so insurance starts to pay.");
        case Move.Double:
            if (isSoft)
                return qsTr("The more tens are left, the more often a weak card busts, and the more a second stake earns.");
            return qsTr("The more tens are left, the likelier your one card is to be a good one.");
        case Move.Split:
            return qsTr("The more tens are left, the more two fresh hands earn against this card.");
        case Move.Surrender:
            return qsTr("The more tens are left, the likelier you are to bust, or the dealer to make a good total.");
        }
        if (turn.atOrAbove !== Move.Stand || turn.below !== Move.Hit)
            return closeChoice;
        if (isSoft)
            return qsTr("The more tens are left, the fewer small cards there are to improve your hand.");
        return qsTr("The more tens are left, the likelier a card is to take you over 21.");
    }

    function withFewerTens(turn: Turn, isSoft: bool): string {
        switch (turn.atOrAbove) {
        case Move.Yes:
            return qsTr("Too few tens are left, so the dealer has blackjack too seldom for insurance to pay.");
        case Move.Double:
            if (isSoft)
                return qsTr("Too few tens are left, so the dealer busts too seldom to be worth a second stake.");
            return qsTr("Too few tens are left to trust that your one card will be a good one.");
        case Move.Split:
            return qsTr("Too few tens are left for two fresh hands to be worth a second stake.");
        case Move.Surrender:
            return qsTr("Enough small cards are left to give this hand a chance, so it is worth playing.");
        }
        if (turn.atOrAbove !== Move.Stand || turn.below !== Move.Hit)
            return closeChoice;
        return qsTr("Enough small cards are left that the next one is worth trying for.");
    }

    readonly property string closeChoice: qsTr("The two moves are close, and the share of tens that is left decides between them.")
}
