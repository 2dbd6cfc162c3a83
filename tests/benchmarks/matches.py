"""Whether a match is fair, whether the rivals are worth playing, and how long it takes."""

import sys
import tempfile
from math import sqrt
from pathlib import Path
from random import Random
from statistics import median

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.match_play import MatchPlay
from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.match.saved import Meeting
from blackjack_mania.playback.step import MILLISECONDS
from tests.match.playing import BOLD, CAREFUL, NOBODY, PERSON, begun, shares_of_wins
from tests.unseen import InstantTable, opened_session

ANSWER_SECONDS = 1


class TimedTable(InstantTable):
    """Adds up how long playback would take at normal speed."""

    seconds = 0.0

    def play(self, steps, guard=None):
        shown = list(steps)
        self.seconds += sum(MILLISECONDS[step.beat] for step in shown) / 1000
        super().play(shown, guard)


def minutes_of_a_match(session, opener):
    """The person takes a second over each press: a chip, Confirm, and each move."""
    meeting = Meeting(begun(CAREFUL, PERSON, BOLD, opener=opener), ("a", "b", "c"), 0)
    play, table = MatchPlay(session, meeting, lambda: False), TimedTable()
    play.begin(table)
    while play.match.turn is not None:
        if play.is_under_way:
            play.go_on()
        elif play.match.dealt:
            table.seconds += ANSWER_SECONDS
            play.act(Action(advise(play.match.dealt).by_chart))
        else:
            table.seconds += 2 * ANSWER_SECONDS
            play.seat.place(500)
            play.act(Action.DEAL)
    return table.seconds / 60


def main(matches=10_000):
    def percents(shares):
        return ", ".join(f"{share:.1%}" for share in shares)

    print(f"{matches} matches each; one standard error is about {sqrt(0.25 / matches):.1%}")
    for rival in (CAREFUL, BOLD):
        first, _ = shares_of_wins((rival,) * 3, matches, seed=1)
        print(f"Three {rival} rivals, wins from the left: {percents(first)}")
        _, ahead = shares_of_wins((rival, PERSON, NOBODY), matches, seed=2)
        print(f"The {rival} rival alone beats the least stake in {ahead[0]:.1%}")
    first, ahead = shares_of_wins((CAREFUL, PERSON, BOLD), matches, seed=3)
    print(f"Careful, least stake and bold win {percents(first)}")
    print(f"There the rivals end ahead of the least stake in {percents(ahead[::2])}")
    with tempfile.TemporaryDirectory() as folder, opened_session(Path(folder)) as (session, _):
        session.setup = session.setup._replace(shoe=ShuffledShoe(Random(4).randrange))
        minutes = [minutes_of_a_match(session, number % 3) for number in range(100)]
    print(f"Minutes for each of 100 matches: median {median(minutes):.1f}, most {max(minutes):.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
