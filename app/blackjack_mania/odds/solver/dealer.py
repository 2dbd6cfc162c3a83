"""How the dealer ends, for thousands of sets of seen cards at once."""

from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_mania.engine.rules import DEALER_STANDS_ON
from blackjack_mania.odds.solver.hands import (
    CARD_KEYS,
    CARDS,
    ENOUGH,
    Chances,
    Counts,
    Hands,
    all_counts,
)

TOTALS = np.arange(DEALER_STANDS_ON, 22)
# A chance is a product over the kinds of card. Few sets differ within one group of kinds, so each
# group's part of the product is worked out once and shared.
_GROUPS = (slice(0, 3), slice(3, 10))
_EACH = np.ones(len(CARDS))  # A product with it is quicker than a sum.
_BLOCK = 800_000  # Bytes of products at a time, so that they stay in the processor's cache.


class _Endings(NamedTuple):
    """Each set of cards that the dealer can stand on, open card included, by its total."""

    lengths: Counts
    orders: Chances  # [set, open card]: in how many orders the dealer would draw it.
    by_total: list[slice]
    # For each group of kinds: the different counts that the sets have there, and each set's row.
    parts: list[tuple[Counts, Counts]]


def _different(counts: Counts, group: slice) -> tuple[Counts, Counts]:
    _, first, rows = np.unique(counts[:, group] @ CARD_KEYS[group], True, True)
    return counts[first, group], rows


@lru_cache(maxsize=32)
def _endings(hits_soft_17: bool, ups: tuple[int, ...]) -> _Endings:
    counts = all_counts(ENOUGH)
    hands = Hands(counts, np.zeros(len(counts), np.int64))
    draws = (hands.best < 17) | ((hands.best == 17) & hands.soft & hits_soft_17)
    open_cards = (hands.counts * (hands.sizes == 1)[:, None])[:, np.array(ups) - 1]
    orders = hands.ways(open_cards.astype(float), draws[:, None])
    blackjack = (hands.sizes == 2) & (hands.best == 21)
    final = np.flatnonzero(~draws & ~blackjack & orders.any(axis=1))
    final = final[np.argsort(hands.best[final], kind="stable")]
    edges = np.searchsorted(hands.best[final], [*TOTALS, 22]).tolist()
    parts = [_different(hands.counts[final], group) for group in _GROUPS]
    return _Endings(
        hands.sizes[final], orders[final], [slice(*it) for it in pairwise(edges)], parts
    )


def _in_a_row(left: Counts, most: int, scale: int) -> Chances:
    """The ways to draw 0 to `most` of the cards `left` in order, over `scale` for each card."""
    ways = np.ones((len(left), most + 1))
    np.cumprod(np.maximum(left[:, None] - np.arange(most), 0) / scale, axis=1, out=ways[:, 1:])
    return ways


class Dealer:
    """With one shoe, under each of the open cards `ups`."""

    def __init__(self, shoe: Counts, hits_soft_17: bool, ups: Counts = CARDS) -> None:
        self._shoe, self._ups = shoe, ups
        self._endings = _endings(hits_soft_17, tuple(ups.tolist()))
        self._size = int(shoe.sum())
        self._scale = max(1, self._size // len(CARDS))  # It keeps long products near 1.

    def plays_on(self, seen: Counts) -> Chances:
        """[set, open card]: the chance of that open card and no blackjack."""
        left = np.maximum(self._shoe - seen, 0.0)
        size = np.maximum(left @ _EACH, 2)
        chances: Chances = left / size[:, None]
        chances[:, 0] *= 1 - left[:, -1] / (size - 1)
        chances[:, -1] *= 1 - left[:, 0] / (size - 1)
        return chances.take(self._ups - 1, axis=1)

    def standing(self, seen: Counts, best: Counts, precision: type = np.float64) -> Chances:
        """[set, open card, (win, push)] for a box that stands on `best` with these cards seen."""
        result: Chances = np.zeros((len(seen), len(self._ups), 2), precision)
        if not len(seen):
            return result
        # With the size in the highest place, sets of one size come together.
        labels = seen @ (CARD_KEYS // CARD_KEYS[0] + CARD_KEYS[-1])
        _, first, repeats = np.unique(labels, return_index=True, return_inverse=True)
        lowest = np.full(len(first), TOTALS[-1])
        np.minimum.at(lowest, repeats, best)
        seen = seen.take(first, axis=0)
        totals = self._totals(seen, lowest, precision)
        rows = np.maximum(best - TOTALS[0], 0) * len(first) + repeats
        by_row = totals.reshape(-1, len(self._ups))
        result[..., 1] = by_row.take(rows, axis=0)
        result[best < TOTALS[0], :, 1] = 0
        for place in reversed(range(len(TOTALS) - 1)):  # Now each total or more.
            totals[place] += totals[place + 1]
        plays_on = self.plays_on(seen).take(repeats, axis=0)
        np.subtract(plays_on, by_row.take(rows, axis=0), out=result[..., 0])
        return result

    def _totals(self, seen: Counts, lowest: Counts, precision: type) -> NDArray[Any]:
        """[total, set, open card]: the chance of that open card and of standing on that total.

        A box beats any total below its own, so those below a set's `lowest` are left at 0.
        """
        lengths, orders, by_total, parts = self._endings
        orders = orders.astype(precision)
        (low, low_rows), (high, high_rows) = (self._part(seen, at, precision) for at in (0, 1))
        sizes = seen.sum(axis=1)
        any_cards = _in_a_row(self._size - np.arange(sizes[-1] + 1), lengths.max(), self._scale)
        one_in = np.divide(1, any_cards, out=np.zeros_like(any_cards), where=any_cards > 0)
        one_in = one_in.astype(precision)
        totals: NDArray[Any] = np.zeros((len(TOTALS), len(seen), len(self._ups)), precision)
        for total, sets, chances in zip(TOTALS, by_total, totals, strict=True):
            rows = np.flatnonzero(lowest <= total)
            lows, highs = low.take(parts[0][1][sets], axis=1), high.take(parts[1][1][sets], axis=1)
            at_low, at_high = low_rows[rows], high_rows[rows]
            found: NDArray[Any] = np.empty((len(rows), len(self._ups)), precision)
            step = _BLOCK // lows[0].nbytes
            # Every order of a set is equally likely, so one product serves them all.
            weights = one_in.take(lengths[sets], axis=1)[:, :, None] * orders[sets]
            ends = np.cumsum(np.bincount(sizes[rows])).tolist()
            for size, (start, end) in enumerate(pairwise([0, *ends])):
                for top in range(start, end, step):
                    block = slice(top, min(top + step, end))
                    ways = lows.take(at_low[block], axis=0)
                    ways *= highs.take(at_high[block], axis=0)
                    np.dot(ways, weights[size], out=found[block])
            chances[rows] = found
        return totals

    def _part(self, seen: Counts, group: int, precision: type) -> tuple[NDArray[Any], Counts]:
        """The ways to draw the dealer's cards of one group of kinds, and each seen set's row."""
        kinds, (wanted, _) = _GROUPS[group], self._endings.parts[group]
        gone, rows = _different(seen, kinds)
        ways: NDArray[Any] = np.ones((len(gone), len(wanted)), precision)
        for copies, taken, needed in zip(self._shoe[kinds], gone.T, wanted.T, strict=True):
            each = _in_a_row(copies - np.arange(taken.max() + 1), needed.max(), self._scale)
            ways *= each.astype(precision).take(needed, axis=1).take(taken, axis=0)
        return ways, rows
