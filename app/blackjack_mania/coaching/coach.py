"""The best move, the chart's move, and what a mistake costs."""

from typing import NamedTuple

from blackjack_mania.coaching.decision import affordable_values, situation_of
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase, refuse_if
from blackjack_mania.odds.chart import Cell, cell_of, ranked_moves
from blackjack_mania.odds.values import Values, best_of


class Advice(NamedTuple):
    best: Move  # For these exact cards, and this purse.
    by_chart: Move
    values: Values  # Per initial stake of the spot; after a split, for the box being played.
    cell: Cell | None  # None for insurance and even money.


class Mistake(NamedTuple):
    move: Move
    best: Move  # By the chart.
    loss: float  # Expected, in initial stakes.
    cell: Cell | None


def advise(played: Round) -> Advice:
    """Like all that follows, it raises NotSolvedError until the round's table is solved."""
    values = affordable_values(played)
    if played.phase is not Phase.PLAYING:
        return Advice(best_of(values), Move.NO, values, None)
    cell = cell_of(situation_of(played), Move.SPLIT in values)
    # A split ace cannot hit. Where the chart's moves are all closed to it, the best one stands in.
    best = best_of(values)
    by_chart = next((move for move in ranked_moves(cell, played.rules) if move in values), best)
    return Advice(best, by_chart, values, cell)


def judge(played: Round, move: Move) -> Mistake | None:
    """Ask before the move is made. Only a move that does worse than the chart's is a mistake."""
    refuse_if(played.refusal(move))
    _, by_chart, values, cell = advise(played)
    loss = values[by_chart] - values[move]
    return Mistake(move, by_chart, loss, cell) if loss > 0 else None


def mistakes(record: Record) -> list[Mistake | None]:
    """One for each move."""
    return [judge(state, move) for move, state in zip(record.moves, record.states(), strict=False)]
