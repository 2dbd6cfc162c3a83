pragma Singleton
import QtQuick
import BlackjackMania.Bridge
import "../words"

// A match's sentences. A name stands first or alone, so that no language has to decline it.
QtObject {
    function sitter(kind: int): string {
        return {
            [Sitter.Person]: qsTr("A friend"),
            [Sitter.Careful]: qsTr("Careful computer"),
            [Sitter.Bold]: qsTr("Bold computer"),
            [Sitter.Nobody]: qsTr("Nobody")
        }[kind];
    }

    function round(contest: Contest): string {
        return contest.isLastRound ? qsTr("Last round") : qsTr("Round %1 of %2").arg(contest.round).arg(contest.rounds);
    }

    function turn(contest: Contest): string {
        const seat = contest.seats.find(seat => seat.doing !== Doing.Nothing);
        if (!seat)
            return qsTr("The match is over");
        if (seat.sitter === Sitter.Person && seat.doing === Doing.Staking && contest.round === 1) {
            const least = Format.chips(contest.setup.leastStake), most = Format.chips(contest.setup.mostStake);
            return qsTr("%1, stake %2 to %3").arg(seat.name).arg(least).arg(most);
        }
        if (seat.sitter === Sitter.Person && seat.stakesLast)
            return qsTr("%1, you stake last").arg(seat.name);
        if (seat.sitter === Sitter.Person)
            return (seat.doing === Doing.Staking ? qsTr("%1, your stake") : qsTr("%1, your move")).arg(seat.name);
        return (seat.doing === Doing.Staking ? qsTr("%1 is staking") : qsTr("%1 is playing")).arg(seat.name);
    }

    // The line under a name in the standings.
    function note(seat: SeatStanding, isLastRound: bool): string {
        if (seat.isOut)
            return qsTr("out of the match");
        const behind = isLastRound && seat.behind ? qsTr("%1 behind").arg(Format.chips(seat.behind)) : "";
        if (behind || seat.stakesLast)
            return [behind, seat.stakesLast ? qsTr("stakes last") : ""].filter(Boolean).join(" · ");
        return seat.sitter === Sitter.Person ? "" : sitter(seat.sitter).toLowerCase();
    }

    function standing(seat: SeatStanding): string {
        return `${seat.name}: ${seat.isOut ? qsTr("out of the match") : Format.chips(seat.chips)}`;
    }

    function standings(contest: Contest): string {
        const seated = Array.from(contest.seats).filter(seat => seat.name).sort((one, other) => one.rank - other.rank);
        return qsTr("Chips: %1.").arg(seated.map(standing).join("; "));
    }

    function names(finishers: list<var>): string {
        const all = Array.from(finishers, finisher => finisher.name), last = all.pop() ?? "";
        return all.length ? qsTr("%1 and %2").arg(all.join(", ")).arg(last) : last;
    }

    function choices(finisher: Finisher): string {
        if (finisher.sitter !== Sitter.Person)
            return qsTr("A computer, which always plays the chart");
        if (!finisher.mistakes)
            return qsTr("Played the chart without a mistake");
        const count = qsTr("%n move(s) off the chart", "", finisher.mistakes);
        return qsTr("%1, which on average would cost %2 chips").arg(count).arg(Format.chips(finisher.cost));
    }
}
