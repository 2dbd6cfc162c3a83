"""The chances to win and to push of every hand that a box can hold, against every open card."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_mania.odds import solved
from blackjack_mania.odds.hands import ACE, Left, shoe_without
from blackjack_mania.odds.solved import MOST_GONE, ShoeRules
from blackjack_mania.odds.solver.dealer import TOTALS, Dealer
from blackjack_mania.odds.solver.hands import (
    CARD_KEYS,
    CARDS,
    ENOUGH,
    ONE_CARD,
    Chances,
    Counts,
    Flags,
    Hands,
    all_counts,
)

_TWO_CARD_KEYS = CARD_KEYS[:, None] + CARD_KEYS  # [first card, second card]


class Played(NamedTuple):
    """Each is [hand, open card, result]."""

    hit: Chances
    best: Chances  # By standing or hitting. It has one more row, of zeros, for a bust.
    hits: Flags  # [hand, open card]


@lru_cache(maxsize=4)
def _box_hands(most: Left) -> Hands:
    shoe = np.array(most)
    counts = all_counts(shoe)
    counts = counts[counts.sum(axis=1) >= 2]
    may_be_split = (counts > 0) & (counts < shoe)
    may_be_split[:, ACE - 1] &= counts.sum(axis=1) == 2  # A split ace gets one card.
    rows, kinds = np.nonzero(may_be_split)
    unsplit = np.zeros(len(counts), np.int64)
    return Hands(np.concatenate([counts, counts[rows]]), np.concatenate([unsplit, kinds + 1]))


def draw_chances(shoe: Counts, seen: Counts) -> Chances:
    left = np.maximum(shoe - seen, 0.0)
    chances: Chances = left / np.maximum(left @ np.ones(len(CARDS)), 1)[:, None]
    return chances


def _one_more_card(hands: Hands, rows: slice, draws: Chances, results: Chances) -> Chances:
    following = results.reshape(len(results), -1).take(hands.after[rows], axis=0)
    return (draws[rows, None, :] @ following).reshape(-1, *results.shape[1:])


def _with_bust(results: Chances) -> Chances:
    return np.concatenate([results, np.zeros_like(results[:1])])


def _as_items(results: Chances) -> NDArray[np.void]:
    return results.view(f"V{results.shape[-1] * results.itemsize}")


def play(hands: Hands, draws: Chances, stand: Chances, hits: Flags | None = None) -> Played:
    """Hit where `hits` says, or else where that is best."""
    played = Played(np.empty_like(stand), _with_bust(stand), np.empty(stand.shape[:2], bool))
    # Longest hands first, so that whatever a hit leads to is solved already.
    for level in reversed(hands.levels):
        hit = played.hit[level] = _one_more_card(hands, level, draws, played.best)
        if hits is None:
            gain = hit - stand[level]
            played.hits[level] = 2 * gain[..., 0] + gain[..., 1] > 0
        else:
            played.hits[level] = hits[level]
        # Each hand's results against one open card move as one item, which is far quicker.
        np.copyto(_as_items(played.best[level]), _as_items(hit), where=played.hits[level, :, None])
    return played


def shortest(
    hands: Hands, draws: Chances, stand: Chances, best: Chances, plays_on: Chances
) -> Chances:
    """[hand of the fewest cards, open card, the results played on and then those doubled]"""
    two = hands.levels[0]
    doubled = _one_more_card(hands, two, draws, _with_bust(stand))
    return given(np.concatenate([best[two], doubled], axis=2), plays_on[two])


def _by_two_cards(hands: Hands, results: Chances, keys: Counts) -> Chances:
    """[first card, second card, open card, result]"""
    return _with_bust(results).take(hands.rows_of(keys).clip(max=len(results)), axis=0)


def given(joint: Chances, plays_on: Chances) -> Chances:
    """From joint chances to chances given the open card and no blackjack."""
    result: Chances = joint / np.where(plays_on > 0, plays_on, np.inf)[..., None]
    return result


def _after_splits(
    shoe: Counts, dealer: Dealer, every: Hands, best_hits: Flags, precision: type, spread: bool
) -> tuple[list[Chances], Chances]:
    """Split boxes, always played as is best with one card of the pair gone.

    Returns their two-card results with 2 to MOST_GONE such cards gone, and their final totals.
    """
    dealt = ((every.other > 0) & (every.sizes == 2))[:, None].repeat(len(CARDS), axis=1)
    reached = every.ways(dealt, best_hits)
    may_double = (every.other > 0) & (every.sizes <= 3)
    rows = np.flatnonzero(reached.any(axis=1) | may_double)
    hands, hits = every.only(rows), best_hits[rows]
    # Most of the work is the dealer's, and is needed only where a box can end.
    ends = ((reached & ~best_hits).any(axis=1) | may_double)[rows]
    keys = _TWO_CARD_KEYS + CARDS[:, None]

    def two_cards(seen: Counts, stand: Chances) -> Chances:
        draws: Chances = draw_chances(shoe, seen).astype(precision)
        plays_on = dealer.plays_on(seen[hands.levels[0]])
        best = play(hands, draws, stand, hits).best
        return _by_two_cards(hands, shortest(hands, draws, stand, best, plays_on), keys)

    seen = hands.counts + np.arange(1, MOST_GONE + 1)[:, None, None] * ONE_CARD[hands.other]
    of_pair = hands.counts[np.arange(len(hands)), hands.other - 1]
    to_spare = shoe[hands.other - 1] - of_pair
    needed = (
        ends & (hands.counts <= shoe).all(axis=1) & (to_spare > np.arange(1, MOST_GONE)[:, None])
    )
    stand: Chances = np.zeros((*needed.shape, len(CARDS), 2), precision)
    stand[needed] = dealer.standing(seen[1:][needed], hands.best[np.nonzero(needed)[1]], precision)
    resplit = [two_cards(*each) for each in zip(seen[1:], stand, strict=True)]
    if not spread:
        return resplit, np.zeros((len(CARDS),) * 3 + (2 * (len(TOTALS) + 1),))
    ends_on = hands.best.clip(min=TOTALS[0] - 1)[:, None] == np.arange(TOTALS[0] - 1, 22)
    plays_on: Chances = dealer.plays_on(seen[0]).astype(precision)
    endings = two_cards(seen[0], plays_on[:, :, None] @ ends_on[:, None, :].astype(precision))
    return resplit, endings


def solve(rules: ShoeRules, left: Left | None = None, spread: bool = True) -> bytes:
    """The contents of a solved shoe's file, for the full shoe or for the cards `left`.

    Without `spread` it has every value, but not how a split's results are spread.
    """
    full = np.array(shoe_without([], rules.decks)[1:])
    shoe = full if left is None else np.array(left)
    # Listing the hands takes time, so all the shoes of a table share the full shoe's list.
    hands = _box_hands(tuple(np.minimum(np.maximum(shoe, full), ENOUGH).tolist()))
    dealer, seen = Dealer(shoe, rules.hits_soft_17), hands.counts + ONE_CARD[hands.other]
    draws, plays_on = draw_chances(shoe, seen), dealer.plays_on(seen)
    stand = dealer.standing(seen, hands.best)
    played = play(hands, draws, stand)  # No hand follows a split ace's, so it never hits.
    two_cards = shortest(hands, draws, stand, played.best, plays_on)
    starts = [_by_two_cards(hands, two_cards, _TWO_CARD_KEYS + it) for it in (0, CARDS[:, None])]
    # Splitting again is most of the work and counts for little, so seven digits do for it. A full
    # shoe is solved only once, and gets them all.
    precision = np.float64 if left is None else np.float32
    resplit, endings = _after_splits(shoe, dealer, hands, played.hits, precision, spread)
    every_hand = given(np.concatenate([stand, played.hit], axis=2), plays_on)[hands.by_key]
    parts = [
        np.rint(chances.clip(0, 1) * solved.SCALE).astype("<u4").tobytes()
        for chances in (every_hand, np.array(starts + resplit), endings)
    ]
    return solved.packed(rules, hands.keys[hands.by_key].astype("<u8").tobytes(), *parts)
