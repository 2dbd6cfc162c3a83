"""What there is to learn at a table: each choice, how often it comes, and how close it is."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from blackjack_mania.coaching.learn.habits import DRAW, cell_values, meetings
from blackjack_mania.coaching.practice import drillable, hand_in, seat_facing
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.chart import Cell, chart, chart_with_fallbacks, typical_hands
from blackjack_mania.odds.hands import (
    ACE,
    POINTS,
    TEN,
    Situation,
)
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.values import AMPLE, Values, answer_values
from blackjack_mania.play.seat import Seat

Topic = Cell | None  # None is the insurance question.

_DEALT_TOTALS = {"hard": (5, 19), "soft": (13, 20)}
_INSURED_HANDS = ((TEN, TEN), (9, TEN), (6, TEN), (5, 6), (ACE, TEN))


class Weight(NamedTuple):
    frequency: float  # Times a round, for a player who follows the chart.
    margin: float  # What the second-best move loses, in stakes.


@lru_cache(maxsize=4)
def syllabus(rules: Rules) -> Mapping[Topic, Weight]:
    """Every cell that two cards can make, and insurance. The table must be solved."""
    weights: dict[Topic, Weight] = {}
    best, values = chart(rules), cell_values(rules)
    for up in POINTS:
        times = _times_met(up, rules)
        for cell in typical_hands(up, rules):
            if drillable(cell):
                weights[cell] = Weight(DRAW[up] * times[cell], _margin(best[cell], values[cell]))
    answers = answer_values(Situation(ACE, (7, 9)), AMPLE, AMPLE, odds_at(rules))
    weights[None] = Weight(DRAW[ACE], answers[Move.NO] - answers[Move.YES])
    return weights


def topic_of(cell: Cell | None) -> Topic:
    """A total that no deal makes, such as 21, goes with its nearest neighbour."""
    if cell is None or drillable(cell):
        return cell
    lowest, highest = _DEALT_TOTALS[cell.kind]
    return cell._replace(total=min(max(cell.total, lowest), highest))


def seat_for(topic: Topic, random: Random, rules: Rules) -> Seat:
    situation = hand_in(topic, random) if topic else Situation(ACE, random.choice(_INSURED_HANDS))
    return seat_facing(situation, random, rules, at_question=topic is None)


def _margin(best: Move, values: Values) -> float:
    return values[best] - max(value for move, value in values.items() if move is not best)


def _times_met(up: int, rules: Rules) -> dict[Cell, float]:
    """Against this open card. Two cards are taken to have all their moves, even once split."""
    ranked, times = chart_with_fallbacks(rules), defaultdict[Cell, float](float)
    for met in meetings(up, rules, lambda it: ranked[it.cell][-1 if it.has_drawn else 0]):
        times[met.choice.cell] += met.chance
    return times
