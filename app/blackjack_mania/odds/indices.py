"""A table's indices: the true counts at which Hi-Lo changes the chart's move."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds import count_facts
from blackjack_mania.odds.chart import Cell
from blackjack_mania.odds.count_facts import Fact

TRUE_COUNTS = range(-10, 11)  # Beyond these, the move at the nearer end holds.


class Index(NamedTuple):
    cell: Cell | None  # None for insurance and even money.
    true_count: int
    below: Move
    at_or_above: Move
    # What knowing it adds to a hundred rounds, in units, with the usual ramp. It is an estimate,
    # good for putting indices in order.
    worth: float
    # It holds only where the cell's first choice is not open, as for a 16 of three cards at a
    # table with surrender.
    is_fallback: bool = False

    def move_at(self, true_count: int) -> Move:
        return self.at_or_above if true_count >= self.true_count else self.below


class Indices(NamedTuple):
    changes: tuple[Index, ...]  # Insurance, and then in the chart's order.
    # For each cell, from which true count on each ranking of the moves holds, lowest first.
    rankings: dict[Cell | None, list[tuple[int, tuple[Move, ...]]]]

    def ranked_moves(self, cell: Cell | None, true_count: int) -> tuple[Move, ...]:
        """As `chart.ranked_moves`, at this true count."""
        runs = self.rankings[cell]
        return next((moves for start, moves in reversed(runs) if true_count >= start), runs[0][1])

    def move(self, cell: Cell | None, true_count: int, open_moves: Container[Move]) -> Move:
        """The move by the count. A split ace that is not to be split again can only stand."""
        ranked = self.ranked_moves(cell, true_count)
        return next((move for move in ranked if move in open_moves), Move.STAND)

    def of(self, cell: Cell | None) -> list[Index]:
        return [index for index in self.changes if index.cell == cell]

    def deciding(self, cell: Cell | None, one: Move, other: Move) -> Index | None:
        """The index that stands between these two moves, if one does."""
        return next(
            (it for it in self.of(cell) if {it.below, it.at_or_above} == {one, other}), None
        )

    def most_valuable(self, how_many: int) -> list[Index]:
        return sorted(self.changes, key=lambda index: -index.worth)[:how_many]


@lru_cache(maxsize=8)
def indices_at(rules: Rules) -> Indices:
    """Raises NotSolvedError until `library.is_solved(rules.with_lasting_shoe)`."""
    changes, rankings = [], {}
    for named, runs, found in count_facts.read(Fact.INDICES, rules):
        cell = Cell(*named) if named else None
        rankings[cell] = [(start, tuple(map(Move, moves.split()))) for start, moves in runs]
        changes += [Index(cell, at, Move(low), Move(high), *rest) for at, low, high, *rest in found]
    return Indices(tuple(changes), rankings)
