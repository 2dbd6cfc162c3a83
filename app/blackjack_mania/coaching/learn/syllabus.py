"""What there is to learn at a table: each choice, how often it comes, and how close it is."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from blackjack_mania.coaching.practice import drillable, hand_in, seat_facing
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.chart import Cell, cell_of, chart, chart_with_fallbacks, typical_hands
from blackjack_mania.odds.hands import (
    ACE,
    POINTS,
    TEN,
    Situation,
    dealer_blackjack_chance,
    deals,
    shoe_without,
)
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.values import AMPLE, answer_values, move_values
from blackjack_mania.play.seat import Seat

Topic = Cell | None  # None is the insurance question.

_ONE_DECK = shoe_without([], decks=1)
_DRAW = {points: _ONE_DECK[points] / sum(_ONE_DECK) for points in POINTS}
_DEALT_TOTALS = {"hard": (5, 19), "soft": (13, 20)}
_INSURED_HANDS = ((TEN, TEN), (9, TEN), (6, TEN), (5, 6), (ACE, TEN))


class Weight(NamedTuple):
    frequency: float  # Times a round, for a player who follows the chart.
    margin: float  # What the second-best move loses, in stakes.


@lru_cache(maxsize=4)
def syllabus(rules: Rules) -> Mapping[Topic, Weight]:
    """Every cell that two cards can make, and insurance. The table must be solved."""
    weights: dict[Topic, Weight] = {}
    best = chart(rules)
    for up in POINTS:
        times = _times_met(up, rules)
        for cell, hands in typical_hands(up, rules).items():
            if drillable(cell):
                weights[cell] = Weight(_DRAW[up] * times[cell], _margin(best[cell], hands, rules))
    answers = answer_values(Situation(ACE, (7, 9)), AMPLE, AMPLE, odds_at(rules))
    weights[None] = Weight(_DRAW[ACE], answers[Move.NO] - answers[Move.YES])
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


def _margin(best: Move, hands: Mapping[Situation, float], rules: Rules) -> float:
    values: dict[Move, float] = defaultdict(float)
    for situation, weight in hands.items():
        for move, value in move_values(situation, AMPLE, odds_at(rules)).items():
            values[move] += weight * value / sum(hands.values())
    return values.pop(best) - max(values.values())


def _times_met(up: int, rules: Rules) -> dict[Cell, float]:
    """Against this open card. Draws are taken from a full shoe, and nothing is split twice."""
    ranked, times = chart_with_fallbacks(rules), defaultdict[Cell, float](float)
    # Hands still to be hit, by their points with aces as 1 and by whether they hold an ace.
    hitting = defaultdict[tuple[int, bool], float](float)

    def meet(cell: Cell, chance: float, points: int, has_ace: bool, move: Move) -> None:
        times[cell] += chance
        if move is Move.HIT:
            hitting[points, has_ace] += chance

    played_on = 1 - rules.hole_card * dealer_blackjack_chance(up, shoe_without([up], rules.decks))
    for deal, dealt in deals(up, rules):
        if deal.is_blackjack:
            continue
        cell, chance = cell_of(deal), dealt * played_on
        meet(cell, chance, sum(deal.hand), ACE in deal.hand, ranked[cell][0])
        if ranked[cell][0] is Move.SPLIT and cell.total != ACE:
            for card, drawn in _DRAW.items():
                box = Situation(up, (cell.total,)).drawing(card)
                met = cell_of(box, may_split=False)
                meet(met, 2 * chance * drawn, sum(box.hand), ACE in box.hand, ranked[met][0])
    for points in range(2, 21):
        for has_ace in (False, True):
            for card in POINTS[: 21 - points] if hitting[points, has_ace] else ():
                now, with_ace = points + card, has_ace or card == ACE
                met = (
                    Cell("soft", now + 10, up) if with_ace and now <= 11 else Cell("hard", now, up)
                )
                meet(met, hitting[points, has_ace] * _DRAW[card], now, with_ace, ranked[met][-1])
    return times
