"""A split's exact results at a table of two boxes, with both played out against one dealer.

A whole table takes minutes, so only the rule book's are worked out, once, by `generate`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from blackjack_mania.engine.rules import Move
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.hands import (
    POINTS,
    Hand,
    Situation,
    best_total,
    blackjack_to_come,
    chance_in_order,
    dealer_blackjack_chance,
    shoe_without,
)
from blackjack_mania.odds.solved import Odds
from blackjack_mania.odds.splits import Results
from blackjack_mania.odds.values import AMPLE, best_of, checked_blackjack_chance, move_values


class _Ending(NamedTuple):
    hand: Hand
    total: int
    stakes: int
    orders: int  # In how many orders best play draws these cards.


def _endings(start: Situation, odds: Odds) -> Iterator[_Ending]:
    """The final hands that best play makes of a split box."""
    level = Counter([start])
    while level:
        following = Counter[Situation]()
        for box, orders in level.items():
            move = Move.STAND if sum(box.hand) > 21 else Move.HIT
            if move is Move.HIT and len(box.hand) > 1:
                move = best_of(move_values(box, AMPLE, odds))
            if move is Move.STAND:
                yield _Ending(box.hand, best_total(box.hand), 1, orders)
                continue
            unseen = box.unseen(odds.rules)
            for after in (box.drawing(card) for card in POINTS if unseen[card]):
                if move is Move.DOUBLE:
                    yield _Ending(after.hand, best_total(after.hand), 2, orders)
                else:
                    following[after] += orders
        level = following


def _net(box: _Ending, dealer: int) -> int:
    if box.total > 21 or box.total < dealer:
        return -box.stakes
    return box.stakes if box.total > dealer else 0


def split_results(pair: Situation, odds: Odds) -> Results:
    """Like `Split.results`, but exact: the two boxes share one shoe and face one dealer."""
    up, card, rules = pair.up, pair.hand[0], odds.rules

    @cache
    def dealer(seen: Hand, all_bust: bool) -> list[tuple[int, float]]:
        """Final totals and their chances. A bust is 0, and a blackjack still to come is 22."""
        unseen = shoe_without((up, *seen), rules.decks, odds.left)
        totals = {} if all_bust else final_totals(up, unseen, rules)
        totals[0] = 1 - sum(totals.values())
        plays_on = 1 - dealer_blackjack_chance(up, unseen)
        endings = [(total, chance * plays_on) for total, chance in totals.items()]
        return [*endings, (22, blackjack_to_come(up, unseen, rules))]

    results: Results = defaultdict(float)
    boxes = list(_endings(Situation(up, (card,), other=card, left=odds.left), odds))
    full = shoe_without([up], rules.decks, odds.left)
    given = chance_in_order(pair.hand, full) * (1 - checked_blackjack_chance(pair, rules))
    for place, first in enumerate(boxes):
        for second in boxes[place:]:
            seen = tuple(sorted(first.hand + second.hand))
            orders = first.orders * second.orders * (1 if first is second else 2)
            if chance := orders * chance_in_order(seen, full) / given:
                for total, likelihood in dealer(seen, min(first.total, second.total) > 21):
                    results[_net(first, total) + _net(second, total)] += chance * likelihood
    return results
