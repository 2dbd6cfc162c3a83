"""How the dealer ends, given no blackjack, for one set of seen cards and without NumPy."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from blackjack_mania.engine.rules import DEALER_STANDS_ON, Rules
from blackjack_mania.odds.hands import (
    POINTS,
    Hand,
    Unseen,
    best_total,
    blackjack_card,
    dealer_blackjack_chance,
    is_soft,
)

Totals = dict[int, float]  # The chance of 17 to 21; the rest is a bust.


class _Paths(NamedTuple):
    """Each set of cards that the dealer can draw without busting; set 0 is the empty one."""

    # A set is an earlier set and a card: (that set, the card, its copies there, that set's size).
    steps: list[tuple[int, int, int, int]]
    # For each final total: (a set, the number of orders in which the dealer would draw it).
    endings: dict[int, list[tuple[int, int]]]


@cache
def _paths(up: int, hits_soft_17: bool) -> _Paths:
    rules = Rules(hits_soft_17=hits_soft_17)
    paths = _Paths([], {total: [] for total in range(DEALER_STANDS_ON, 22)})
    places: dict[Hand, int] = {(): 0}
    level = Counter[Hand]([()])
    while level:
        following = Counter[Hand]()
        for drawn, orders in level.items():
            total = best_total((up, *drawn))
            if not rules.dealer_draws(total, is_soft((up, *drawn))):
                paths.endings[total].append((places[drawn], orders))
                continue
            for card in POINTS[: 21 - up - sum(drawn)]:
                if drawn or card != blackjack_card(up):
                    after = tuple(sorted((*drawn, card)))
                    following[after] += orders
                    if after not in places:
                        places[after] = len(places)
                        paths.steps.append((places[drawn], card, drawn.count(card), len(drawn)))
        level = following
    return paths


def final_totals(up: int, unseen: Unseen, rules: Rules) -> Totals:
    # Every order of a set is equally likely, so one product serves them all.
    steps, endings = _paths(up, rules.hits_soft_17)
    size = sum(unseen)
    chances = [1 / (1 - dealer_blackjack_chance(up, unseen))]
    for earlier, card, copies, drawn in steps:
        chances.append(chances[earlier] * (unseen[card] - copies) / (size - drawn))
    return {
        total: sum([chances[place] * orders for place, orders in sets])
        for total, sets in endings.items()
    }
