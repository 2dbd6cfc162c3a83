"""A match's two winners: who has the most chips, and who chose best."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_mania.coaching.coach import judge
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.match.match import Match
from blackjack_mania.match.shared_round import SharedRound


class Misstep(NamedTuple):
    before: SharedRound
    move: Move
    cost: float  # In hundredths of a chip, on average.


class Judgement(NamedTuple):
    missteps: dict[int, list[Misstep]]  # For each seat.
    richest: list[int]
    wisest: list[int]

    def cost(self, seat: int) -> int:
        """Any mistake costs something, so it never ties with perfect play."""
        made = self.missteps[seat]
        return max(1, round(sum(it.cost for it in made))) if made else 0

    def costliest(self, seat: int) -> Misstep | None:
        return max(self.missteps[seat], key=lambda it: it.cost, default=None)


def judged(match: Match) -> Judgement:
    """The table must be solved. Computers never err, so friends are compared without them."""
    missteps: dict[int, list[Misstep]] = {seat: [] for seat in match.seats}
    for played in match.played:
        for misstep in _missteps_in(played):
            missteps[misstep.before.turn].append(misstep)
    found = Judgement(missteps, [seat for seat in match.seats if match.place_of(seat) == 1], [])
    compared = match.people if len(match.people) > 1 else match.seats
    least = min(map(found.cost, compared))
    return found._replace(wisest=[seat for seat in compared if found.cost(seat) == least])


def _missteps_in(played: SharedRound) -> Iterator[Misstep]:
    shoe = StackedShoe(played.cards)
    again = SharedRound(played.stakes, played.chips, shoe, played.rules, played.left)
    for move in played.moves:
        if mistake := judge(again, move):
            yield Misstep(again.copy(), move, mistake.loss * again.active_stake)
        again.play(move, shoe)
