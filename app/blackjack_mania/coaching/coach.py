"""The best move, the chart's move, and what a mistake costs.

In a round that the player counted, the move by the count takes the place of both.
"""

from typing import NamedTuple

from blackjack_mania.coaching.decision import affordable_values, situation_of
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase, refuse_if
from blackjack_mania.odds.chart import Cell, cell_of, ranked_moves
from blackjack_mania.odds.indices import indices_at
from blackjack_mania.odds.values import Values, best_of

_CLOSE_CALL = 0.005  # Stakes: about what a missed index costs.


class Advice(NamedTuple):
    best: Move  # For these exact cards, and this purse.
    by_chart: Move
    values: Values  # Per initial stake of the spot; after a split, for the box being played.
    cell: Cell | None  # None for insurance and even money.


class Mistake(NamedTuple):
    move: Move
    best: Move  # By the chart.
    # Expected, in initial stakes, from a full shoe. In a counted round it only weighs the mistake,
    # and `exact_cards.py` prices it.
    loss: float
    cell: Cell | None


def advise(played: Round) -> Advice:
    """Like all that follows, it raises NotSolvedError until the round's table is solved."""
    advice = _by_chart(played)
    if played.ramp_stake is None:
        return advice
    move = indices_at(played.rules).move(advice.cell, Count.of(played.unseen).true, advice.values)
    return advice._replace(best=move, by_chart=move)


def _by_chart(played: Round) -> Advice:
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
    if played.ramp_stake is not None and move is not by_chart:
        loss = max(loss, _CLOSE_CALL)
    return Mistake(move, by_chart, loss, cell) if loss > 0 else None


def mistakes(record: Record) -> list[Mistake | None]:
    """One for each move."""
    return [judge(state, move) for move, state in zip(record.moves, record.states(), strict=False)]
