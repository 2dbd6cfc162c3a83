"""How the dealer ends, for thousands of sets of seen cards at once."""

from itertools import pairwise

import numpy as np

from blackjack_mania.engine.rules import DEALER_STANDS_ON
from blackjack_mania.odds.solver.hands import CARD_KEYS, CARDS, Chances, Counts, Hands, all_counts

TOTALS = np.arange(DEALER_STANDS_ON, 22)
# A chance is a product over the kinds of card. Few sets differ within one group of kinds, so each
# group's part of the product is worked out once and shared.
_GROUPS = (slice(0, 2), slice(2, 10))
_BLOCK = 32  # Sets of seen cards at a time, so that their products stay in the processor's cache.


def _in_a_row(left: Counts, most: int) -> Chances:
    """For each number of cards left, the ways to draw 0 to `most` of them in order."""
    ways = np.ones((len(left), most + 1))
    np.cumprod((left[:, None] - np.arange(most)).clip(min=0), axis=1, dtype=float, out=ways[:, 1:])
    return ways


class Dealer:
    def __init__(self, shoe: Counts, hits_soft_17: bool) -> None:
        self._shoe = shoe
        counts = all_counts(shoe)
        hands = Hands(counts, np.zeros(len(counts), np.int64))
        draws = (hands.best < 17) | ((hands.best == 17) & hands.soft & hits_soft_17)
        open_cards = hands.counts * (hands.sizes == 1)[:, None]
        orders = hands.ways(open_cards.astype(float), draws[:, None])
        blackjack = (hands.sizes == 2) & (hands.best == 21)
        final = np.flatnonzero(~draws & ~blackjack & orders.any(axis=1))
        final = final[np.argsort(hands.best[final], kind="stable")]
        # Each set of cards that the dealer can stand on, open card included, by its total.
        self._sets, self._orders = hands.counts[final], orders[final]
        edges = np.searchsorted(hands.best[final], [*TOTALS, 22]).tolist()
        self._by_total = [slice(*edge) for edge in pairwise(edges)]

    def plays_on(self, seen: Counts) -> Chances:
        """[set, open card]: the chance of that open card and no blackjack."""
        left = (self._shoe - seen).clip(min=0)
        size = left.sum(axis=1, keepdims=True)
        chances: Chances = left / size
        chances[:, [0, -1]] *= 1 - left[:, [-1, 0]] / (size - 1)
        return chances

    def totals(self, seen: Counts) -> Chances:
        """[set, open card, total]: the chance of that open card and of standing on 17 to 21."""
        # With the size in the highest place, sets of one size come together.
        labels = seen @ (CARD_KEYS // CARD_KEYS[0]) + seen.sum(axis=1) * CARD_KEYS[-1]
        _, first, repeats = np.unique(labels, return_index=True, return_inverse=True)
        seen = seen[first]
        (low, low_rows), (high, high_rows) = (self._part(seen, group) for group in _GROUPS)
        sizes, lengths = seen.sum(axis=1), self._sets.sum(axis=1)
        any_cards = _in_a_row(self._shoe.sum() - np.arange(sizes[-1] + 1), lengths.max())
        totals = np.empty((len(TOTALS), len(seen), len(CARDS)))
        ends = np.cumsum(np.bincount(sizes)).tolist()
        for size, (start, end) in enumerate(pairwise([0, *ends])):
            # Every order of a set is equally likely, so one product serves them all.
            weights = self._orders / any_cards[size, lengths, None]
            for top in range(start, end, _BLOCK):
                block = slice(top, min(top + _BLOCK, end))
                ways = low[low_rows[block]]
                ways *= high[high_rows[block]]
                for total, sets in zip(totals, self._by_total, strict=True):
                    np.matmul(ways[:, sets], weights[sets], out=total[block])
        return totals[:, repeats].transpose(1, 2, 0)

    def _part(self, seen: Counts, group: slice) -> tuple[Chances, Counts]:
        """The ways to draw each final set's cards of these kinds, and each seen set's row there."""
        _, first, rows = np.unique(seen[:, group] @ CARD_KEYS[group], True, True)
        _, first_set, columns = np.unique(self._sets[:, group] @ CARD_KEYS[group], True, True)
        ways = np.ones((len(first), len(first_set)))
        for kind in range(group.start, group.stop):
            wanted = self._sets[first_set, kind]
            ways *= _in_a_row(self._shoe[kind] - seen[first, kind], wanted.max())[:, wanted]
        return ways.take(columns, axis=1), rows
