"""What one round could be expected to bring, the way it was played.

A round starts out worth what best play makes of it, and each move gives up the gap between the
best move's value and its own. What then remains of the result is chance, and averages zero.

From a lasting shoe, a round starts out worth the chart's average down to the cut card. A counted
one is worth what the count makes of its true count, less what its errors cost for the exact cards.
"""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from blackjack_mania.coaching.coach import Mistake, judge
from blackjack_mania.coaching.decision import affordable_values, ample_values, spare_stakes
from blackjack_mania.coaching.exact_cards import exact_loss
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.edges import edges_at
from blackjack_mania.odds.exact import require_edges
from blackjack_mania.odds.figures import figures
from blackjack_mania.odds.values import AMPLE

OUTCOMES = ("win", "push", "loss", "blackjack")
# Spots face the same dealer, so their results are correlated. The figure is from a simulation.
SPOT_CORRELATION = 0.37


class Misplay(NamedTuple):
    mistake: Mistake
    before: Record  # The round as it stood.
    cost: float  # Cents.


class Review(NamedTuple):
    played: Round
    expected: float  # Cents: the house edge and counting, less the mistakes.
    mistakes: list[Misplay]
    counting: float = 0  # Cents: what the true count and its moves added to the house edge.


def review(record: Record) -> Review:
    if record.rules.penetration:
        return _from_lasting_shoe(record)
    expected = figures(record.rules).expected * record.stake
    mistakes = []
    states = record.states()
    played = next(states)
    for move in record.moves:
        # The table's edge assumes a full purse, so these values must too. A move that the player
        # could not afford, or that the chart itself gives up, then counts as house edge.
        values, stake = ample_values(played), played.active_stake
        expected -= (max(values.values()) - values[move]) * stake
        if mistake := judge(played, move):
            mistakes.append(Misplay(mistake, Record.of(played), mistake.loss * stake))
        played = next(states)
    return Review(played, expected, mistakes)


def _from_lasting_shoe(record: Record) -> Review:
    rules, is_counted, states = record.rules, record.ramp_stake is not None, record.states()
    played, mistakes = next(states), []
    require_edges(rules)
    house_edge = edges_at(rules, by_count=False).flat * record.stake
    counting = 0.0
    if is_counted:
        edge = edges_at(rules, by_count=True).edge(Count.of(played.left).true)
        counting = edge * record.stake - house_edge
    for move in record.moves:
        stake = played.active_stake
        if spare_stakes(played, played.cost(Move.YES)) < AMPLE:
            ample, affordable = ample_values(played), affordable_values(played)
            house_edge -= (max(ample.values()) - max(affordable.values())) * stake
        if mistake := judge(played, move):
            cost = exact_loss(played, mistake.best, move) if is_counted else mistake.loss * stake
            mistakes.append(Misplay(mistake, Record.of(played), cost))
        played = next(states)
    expected = house_edge + counting - sum(it.cost for it in mistakes)
    return Review(played, expected, mistakes, counting)


def outcome_kinds(played: Round) -> Iterator[str]:
    """One for each staked spot, by its boxes together. Insurance is a bet of its own."""
    for _, group in groupby(played.boxes, lambda box: box.spot):
        boxes = list(group)
        net = sum(box.returned - box.stake for box in boxes)
        by_result = "win" if net > 0 else "loss" if net < 0 else "push"
        yield "blackjack" if boxes[0].is_blackjack else by_result


def deviation_of(record: Record) -> float:
    """The standard deviation of such a round's result, per unit of its initial stakes together."""
    alone = sum(stake**2 for stake in record.stakes) / record.stake**2
    return figures(record.rules).deviation * math.sqrt(alone + (1 - alone) * SPOT_CORRELATION)


def outcome_chances(rules: Rules) -> dict[str, float]:
    table = figures(rules)
    return dict(zip(OUTCOMES, (table.win, table.push, table.loss, table.blackjack), strict=True))
