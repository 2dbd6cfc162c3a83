"""Every hand as a row of ten counts, ace to ten, linked to the hands one card away."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_mania.odds.hands import POINTS
from blackjack_mania.odds.solved import KEY_BITS

Counts = NDArray[np.int64]
Chances = NDArray[np.float64]
Flags = NDArray[np.bool_]

CARDS = np.array(POINTS)
CARD_KEYS = 1 << KEY_BITS * CARDS
# Row n counts one card of n points. Row 0 counts nothing.
ONE_CARD = np.eye(len(CARDS) + 1, dtype=np.int64)[:, 1:]
# A shoe with this many of each card can deal every hand, and one more card for a split pair.
ENOUGH = 21 // CARDS + 1


def all_counts(shoe: Counts) -> Counts:
    """Every set of cards from the shoe that is not bust, the empty one too."""
    counts = ONE_CARD[:1]
    for card in reversed(POINTS):
        copies = np.arange(min(21 // card, shoe[card - 1]) + 1)
        rows, added = np.nonzero((counts @ CARDS)[:, None] + card * copies <= 21)
        counts = counts[rows]
        counts[:, card - 1] = added
    return counts


class Hands:
    """Shortest first. `other` is the card of a split pair that went to the other box, or 0."""

    def __init__(self, counts: Counts, other: Counts, after: Counts | None = None) -> None:
        sizes = counts.sum(axis=1)
        order = np.argsort(sizes, kind="stable")
        self.counts, self.other, self.sizes = counts[order], other[order], sizes[order]
        self.keys = self.counts @ CARD_KEYS + self.other
        self.by_key = np.argsort(self.keys)
        hard = self.counts @ CARDS
        self.soft = (self.counts[:, 0] > 0) & (hard <= 11)
        self.best = hard + 10 * self.soft
        ends = np.cumsum(np.bincount(self.sizes)).tolist()
        self.levels = [slice(start, end) for start, end in pairwise([0, *ends]) if end > start]
        # The row after each card. One past the last row stands for a bust, or no such hand.
        if after is None:
            after = np.empty_like(self.counts)
            after[self.by_key] = self.rows_of(CARD_KEYS[:, None] + self.keys[self.by_key]).T
        self.after = after

    def __len__(self) -> int:
        return len(self.keys)

    def only(self, rows: Counts) -> "Hands":
        """These rows, which must ascend."""
        renumbered = np.full(len(self) + 1, len(rows))
        renumbered[rows] = np.arange(len(rows))
        return Hands(self.counts[rows], self.other[rows], renumbered[self.after[rows]])

    def rows_of(self, keys: Counts) -> Counts:
        ascending = self.keys[self.by_key]
        places = np.searchsorted(ascending, keys).clip(max=len(self) - 1)
        return np.where(ascending[places] == keys, self.by_key[places], len(self))

    def ways(self, starts: NDArray[Any], draws_on: Flags) -> NDArray[Any]:
        """For each hand and open card, how many orders of drawing lead there from `starts`.

        With flags for `starts` the answer is flags too: whether any order does.
        """
        ways = np.concatenate([starts, np.zeros_like(starts[:1])])
        for level in self.levels:
            rows = level.start + np.flatnonzero((ways[level] * draws_on[level]).any(axis=1))
            leaving = ways[rows] * draws_on[rows]
            for after in self.after[rows].T:
                ways[after] += leaving
        return ways[:-1]
