"""One hand's values for any cards left. Only the hands that it can become are solved."""

from functools import lru_cache

import numpy as np

from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.hands import ACE, Hand, Situation, shoe_without
from blackjack_mania.odds.solved import Odds
from blackjack_mania.odds.solver.boxes import draw_chances, given, play, shortest
from blackjack_mania.odds.solver.dealer import Dealer
from blackjack_mania.odds.solver.hands import (
    CARD_KEYS,
    CARDS,
    ENOUGH,
    ONE_CARD,
    Chances,
    Flags,
    Hands,
    all_counts,
)
from blackjack_mania.odds.values import Values, answer_values, move_values

_EVERY_SET = all_counts(ENOUGH)


@lru_cache(maxsize=128)
def _grown_from(start: Hand, is_split_ace: bool) -> Hands:
    """The hands of two cards or more that hold these cards."""
    counts = _EVERY_SET[sum(start) + _EVERY_SET @ CARDS <= 21] + ONE_CARD[list(start)].sum(axis=0)
    sizes = counts.sum(axis=1)
    counts = counts[sizes == 2 if is_split_ace else sizes >= 2]
    return Hands(counts, np.zeros(len(counts), np.int64))


class _Tree:
    """A box that begins with `start`, while `gone` copies of `other` lie in other boxes."""

    def __init__(
        self, on: "_OneUp", start: Hand, other: int, gone: int, hits: Flags | None = None
    ) -> None:
        self.hands = hands = _grown_from(start, other == ACE)
        seen = hands.counts + gone * ONE_CARD[other]
        can_come = (seen <= on.shoe).all(axis=1)
        if hits is not None:  # With the play fixed, only the hands on which a box can end matter.
            can_come &= ~hits[:, 0] | (hands.sizes <= 3)
        stand = np.zeros((len(hands), 1, 2))
        stand[can_come] = on.dealer.standing(seen[can_come], hands.best[can_come])
        draws, plays_on = draw_chances(on.shoe, seen), on.dealer.plays_on(seen[hands.levels[0]])
        played = play(hands, draws, stand, hits)
        self.hits = played.hits
        self.first: Chances = given(np.concatenate([stand[:1], played.hit[:1]], 2), plays_on[:1])
        self.shortest = shortest(hands, draws, stand, played.best, plays_on)


class _OneUp:
    """Stands in for a solved shoe, and works out each answer when it is asked for."""

    def __init__(self, situation: Situation, rules: Rules) -> None:
        self.shoe = np.array(shoe_without([], rules.decks, situation.left)[1:])
        self.dealer = Dealer(self.shoe, rules.hits_soft_17, np.array([situation.up]))
        self._asked = (situation.hand, bool(situation.other))
        self._own = _Tree(self, situation.hand, situation.other, bool(situation.other))
        self._split: dict[int, _Tree] = {}

    def stand_and_hit(self, situation: Situation) -> list[float]:
        return list(self._own.first[0, 0].tolist())

    def two_cards(self, up: int, first: int, second: int, gone: int) -> list[float]:
        if (tuple(sorted((first, second))), gone) == self._asked:
            return list(self._own.shortest[0, 0].tolist())
        tree = self._split_box(first, gone)
        row = tree.hands.rows_of(CARD_KEYS[[first - 1]] + CARD_KEYS[second - 1])[0]
        return list(tree.shortest[row, 0].tolist())

    def endings(self, up: int, card: int, second: int, doubled: bool) -> list[float]:
        raise LookupError("how a split's results are spread needs the whole shoe solved")

    def _split_box(self, card: int, gone: int) -> _Tree:
        if gone not in self._split:
            hits = self._split_box(card, 1).hits if gone > 1 else None
            self._split[gone] = _Tree(self, (card,), card, gone, hits)
        return self._split[gone]


def values(rules: Rules, situation: Situation, spare: int, spare_insured: int | None) -> Values:
    """Of each move, or with `spare_insured` of each answer to insurance or even money."""
    odds = Odds(rules, _OneUp(situation, rules), situation.left)
    if spare_insured is None:
        return move_values(situation, spare, odds)
    return answer_values(situation, spare, spare_insured, odds)
