pragma Singleton
import QtQuick
import BlackjackMania.Bridge

// The names of actions, results and cards.
QtObject {
    function action(wanted: int): string {
        switch (wanted) {
        case Action.Clear:
            return qsTr("Clear");
        case Action.Undo:
            return qsTr("Undo");
        case Action.Deal:
            return qsTr("Deal");
        case Action.Repeat:
            return qsTr("Repeat");
        case Action.TopUp:
            return qsTr("Add play money");
        case Action.Hit:
            return qsTr("Hit");
        case Action.Stand:
            return qsTr("Stand");
        case Action.Double:
            return qsTr("Double");
        case Action.Split:
            return qsTr("Split");
        case Action.Surrender:
            return qsTr("Surrender");
        case Action.Yes:
            return qsTr("YES");
        case Action.No:
            return qsTr("NO");
        }
        return "";
    }

    // A move's letter in the chart, which is also its key.
    function initial(move: int): string {
        switch (move) {
        case Action.Hit:
            return qsTr("H", "Hit, in the chart");
        case Action.Stand:
            return qsTr("S", "Stand, in the chart");
        case Action.Double:
            return qsTr("D", "Double, in the chart");
        case Action.Split:
            return qsTr("P", "Split, in the chart");
        case Action.Surrender:
            return qsTr("U", "Surrender, in the chart");
        }
        return "";
    }

    // The key that does it.
    function key(wanted: int): string {
        switch (wanted) {
        case Action.Deal:
            return qsTr("Enter");
        case Action.Repeat:
            return "R";
        case Action.Yes:
            return qsTr("Y", "the key for Yes");
        case Action.No:
            return "N";
        }
        return initial(wanted);
    }

    // A box, by the two numbers that FeltBox gives for its name.
    function box(namedSpot: var, number: int): string {
        if (!spot(namedSpot))
            return number ? qsTr("Box %1").arg(number) : qsTr("Your hand");
        return number ? qsTr("%1, box %2").arg(spot(namedSpot)).arg(number) : spot(namedSpot);
    }

    function spot(number: var): string {
        const side = [qsTr("Left spot"), qsTr("Middle spot"), qsTr("Right spot")][number] ?? "";
        return Seating.names[number] || side;
    }

    function outcome(ending: int): string {
        switch (ending) {
        case Outcome.Win:
            return qsTr("Win");
        case Outcome.Blackjack:
            return qsTr("Blackjack");
        case Outcome.EvenMoney:
            return qsTr("Even money");
        case Outcome.Push:
            return qsTr("Push");
        case Outcome.Lose:
            return qsTr("Loss");
        case Outcome.Bust:
            return qsTr("Bust");
        case Outcome.Surrender:
            return qsTr("Surrendered");
        }
        return "";
    }

    function stamp(shown: int): string {
        return outcome({
            [Stamp.Win]: Outcome.Win,
            [Stamp.Blackjack]: Outcome.Blackjack,
            [Stamp.EvenMoney]: Outcome.EvenMoney,
            [Stamp.Push]: Outcome.Push,
            [Stamp.Lose]: Outcome.Lose,
            [Stamp.Bust]: Outcome.Bust,
            [Stamp.Surrender]: Outcome.Surrender
        }[shown] ?? -1);
    }

    function card(face: Face): string {
        return face.rank ? suitFor(face.rank)[face.suit].arg(rankName(face.rank)) : "";
    }

    function rankName(rank: string): string {
        const numbers = [qsTr("2", "card"), qsTr("3", "card"), qsTr("4", "card"), qsTr("5", "card"), qsTr("6", "card")];
        numbers.push(qsTr("7", "card"), qsTr("8", "card"), qsTr("9", "card"), qsTr("10", "card"));
        return {
            A: qsTr("ace"),
            J: qsTr("jack"),
            Q: qsTr("queen"),
            K: qsTr("king")
        }[rank] ?? numbers[rank - 2];
    }

    // In Slovak the suit agrees with the rank's gender.
    function suitFor(rank: string): var {
        const bySuit = (spades, hearts, diamonds, clubs) => ({
                    [Suit.Spades]: spades,
                    [Suit.Hearts]: hearts,
                    [Suit.Diamonds]: diamonds,
                    [Suit.Clubs]: clubs
                });
        if (rank === "A") {
            const red = [qsTr("%1 of hearts", "ace"), qsTr("%1 of diamonds", "ace")];
            return bySuit(qsTr("%1 of spades", "ace"), ...red, qsTr("%1 of clubs", "ace"));
        }
        if (rank === "J" || rank === "K") {
            const red = [qsTr("%1 of hearts", "jack, king"), qsTr("%1 of diamonds", "jack, king")];
            return bySuit(qsTr("%1 of spades", "jack, king"), ...red, qsTr("%1 of clubs", "jack, king"));
        }
        return bySuit(qsTr("%1 of spades"), qsTr("%1 of hearts"), qsTr("%1 of diamonds"), qsTr("%1 of clubs"));
    }

    // Qt empties a bridge's list when it is passed to a typed parameter, so callers copy it.
    function cards(faces: list<Face>): string {
        return Array.from(faces, face => card(face)).join(", ");
    }

    function hand(owner: string, shown: FeltHand, withTotal: bool): string {
        if (!shown.total)
            return "";
        if (!withTotal)
            return `${owner}: ${cards(Array.from(shown.faces))}.`;
        const total = shown.lowTotal ? qsTr("%1 or %2").arg(shown.lowTotal).arg(shown.total) : shown.total;
        return qsTr("%1: %2. Total %3.").arg(owner).arg(cards(Array.from(shown.faces))).arg(total);
    }
}
