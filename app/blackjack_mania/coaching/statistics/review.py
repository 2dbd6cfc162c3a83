"""What one round could be expected to bring, the way it was played.

A round starts out worth what best play makes of it, and each move gives up the gap between the
best move's value and its own. What then remains of the result is chance, and averages zero.
"""

from typing import NamedTuple

from blackjack_mania.coaching.coach import Mistake, judge
from blackjack_mania.coaching.decision import ample_values
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.table_return import figures

OUTCOMES = ("win", "push", "loss", "blackjack")


class Review(NamedTuple):
    played: Round
    expected: float  # Cents: the house edge less the mistakes.
    mistakes: list[tuple[Mistake, Record]]  # With the round as it stood before each.


def review(record: Record) -> Review:
    expected = figures(record.rules).expected * record.stake
    mistakes = []
    states = record.states()
    played = next(states)
    for move in record.moves:
        # The starting worth assumes a full purse, so the gap must too. What the player could
        # not afford, or the chart itself gives up, is no mistake and stays with the house edge.
        values = ample_values(played)
        expected -= (max(values.values()) - values[move]) * record.stake
        if mistake := judge(played, move):
            mistakes.append((mistake, Record.of(played)))
        played = next(states)
    return Review(played, expected, mistakes)


def outcome_kind(played: Round) -> str:
    """By the boxes together; insurance is a bet of its own."""
    if played.has_blackjack:
        return "blackjack"
    net = sum(box.returned - box.stake for box in played.boxes)
    return "win" if net > 0 else "loss" if net < 0 else "push"


def outcome_chances(rules: Rules) -> dict[str, float]:
    table = figures(rules)
    return dict(zip(OUTCOMES, (table.win, table.push, table.loss, table.blackjack), strict=True))
