"""A choice as a counter sees it: the move at a true count, and the index that decides it."""

from itertools import pairwise
from typing import NamedTuple

from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.departures import chart_move
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase, Rules
from blackjack_mania.odds.chart import Cell, cell_of
from blackjack_mania.odds.indices import TRUE_COUNTS, Index, indices_at

TAUGHT_INDICES = 18
_NEAR = 3  # Further than this from an index, the chart's own cause says more than the count does.


class Turn(NamedTuple):
    """Where a hand's move changes."""

    at: int  # The index.
    below: Move
    at_or_above: Move

    @classmethod
    def of(cls, index: Index) -> "Turn":
        return cls(index.true_count, index.below, index.at_or_above)

    def is_next_to(self, true_count: int) -> bool:
        """One step of the count would change the move."""
        return true_count in (self.at - 1, self.at)

    def sides(self, true_count: int) -> tuple[Move, Move]:
        """The right move, and the other one."""
        is_high = true_count >= self.at
        return (self.at_or_above, self.below) if is_high else (self.below, self.at_or_above)


def taught_indices(rules: Rules) -> list[Index]:
    """The most valuable first. The table must be solved with a lasting shoe."""
    return [it for it in indices_at(rules).most_valuable(TAUGHT_INDICES) if it.worth > 0]


def true_count_of(played: Round) -> int | None:
    """None unless the player was counting."""
    return None if played.ramp_stake is None else Count.of(played.unseen).true


def cell_at(played: Round) -> Cell | None:
    if played.phase is not Phase.PLAYING:
        return None
    return cell_of(situation_of(played), Move.SPLIT in played.legal_moves())


def count_move(played: Round, true_count: int) -> Move:
    return indices_at(played.rules).move(cell_at(played), true_count, played.legal_moves())


def deciding_turn(played: Round, true_count: int, made: Move | None = None) -> Turn | None:
    """None where the count agrees with the chart, and the choice was not about an index nearby."""
    cell, legal, indices = cell_at(played), played.legal_moves(), indices_at(played.rules)
    moves = [(count, indices.move(cell, count, legal)) for count in TRUE_COUNTS]
    turns = [Turn(at, low, high) for (_, low), (at, high) in pairwise(moves) if low is not high]
    around = [it for it in turns if it.at <= true_count][-1:]
    around += [it for it in turns if it.at > true_count][:1]
    right = indices.move(cell, true_count, legal)
    by_chart = chart_move(cell, legal, played.rules) if cell else Move.NO
    if right is by_chart:
        around = [
            it
            for it in around
            if -_NEAR <= true_count - it.at < _NEAR and made in (None, it.below, it.at_or_above)
        ]

    def remoteness(turn: Turn) -> tuple[bool, bool, float]:
        other = turn.sides(true_count)[1]
        return other is not made, other is not by_chart, abs(true_count + 0.5 - turn.at)

    return min(around, key=remoteness, default=None)
