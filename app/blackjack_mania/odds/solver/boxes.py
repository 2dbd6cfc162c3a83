"""The chances to win and to push of every hand that a box can hold, against every open card."""

from typing import NamedTuple

import numpy as np

from blackjack_mania.odds import solved
from blackjack_mania.odds.hands import ACE, Left, shoe_without
from blackjack_mania.odds.solved import MOST_GONE, ShoeRules
from blackjack_mania.odds.solver.dealer import TOTALS, Dealer
from blackjack_mania.odds.solver.hands import (
    CARD_KEYS,
    CARDS,
    ONE_CARD,
    Chances,
    Counts,
    Flags,
    Hands,
    all_counts,
)

_RETURNED = np.array([2.0, 1.0])  # Stakes that come back from a win and from a push.
_TWO_CARD_KEYS = CARD_KEYS[:, None] + CARD_KEYS  # [first card, second card]


class _Played(NamedTuple):
    """Each is [hand, open card, result]."""

    hit: Chances
    best: Chances  # By standing or hitting. It has one more row, of zeros, for a bust.
    hits: Flags  # [hand, open card]


def _box_hands(shoe: Counts) -> Hands:
    counts = all_counts(shoe)
    counts = counts[counts.sum(axis=1) >= 2]
    may_be_split = (counts > 0) & (counts < shoe)
    may_be_split[:, ACE - 1] &= counts.sum(axis=1) == 2  # A split ace gets one card.
    rows, kinds = np.nonzero(may_be_split)
    unsplit = np.zeros(len(counts), np.int64)
    return Hands(np.concatenate([counts, counts[rows]]), np.concatenate([unsplit, kinds + 1]))


def _standing(dealer: Dealer, seen: Counts, best: Counts) -> Chances:
    """[hand, open card, (win, push)]"""
    totals = dealer.totals(seen)
    result = np.empty((len(seen), len(CARDS), 2))
    not_lower = np.einsum("hut,ht->hu", totals, (best[:, None] <= TOTALS).astype(float))
    result[..., 0] = dealer.plays_on(seen) - not_lower
    result[..., 1] = np.einsum("hut,ht->hu", totals, (best[:, None] == TOTALS).astype(float))
    return result


def _draw_chances(shoe: Counts, seen: Counts) -> Chances:
    left = (shoe - seen).clip(min=0)
    chances: Chances = left / left.sum(axis=1, keepdims=True)
    return chances


def _one_more_card(hands: Hands, rows: slice, draws: Chances, results: Chances) -> Chances:
    following = results.reshape(len(results), -1).take(hands.after[rows], axis=0)
    return (draws[rows, None, :] @ following).reshape(-1, *results.shape[1:])


def _with_bust(results: Chances) -> Chances:
    return np.concatenate([results, np.zeros_like(results[:1])])


def _play(hands: Hands, draws: Chances, stand: Chances, hits: Flags | None = None) -> _Played:
    """Hit where `hits` says, or else where that is best."""
    played = _Played(np.empty_like(stand), _with_bust(stand), np.empty(stand.shape[:2], bool))
    # Longest hands first, so that whatever a hit leads to is solved already.
    for level in reversed(hands.levels):
        hit = played.hit[level] = _one_more_card(hands, level, draws, played.best)
        played.hits[level] = (hit - stand[level]) @ _RETURNED > 0 if hits is None else hits[level]
        np.copyto(played.best[level], hit, where=played.hits[level, :, None])
    return played


def _two_cards(
    hands: Hands, draws: Chances, stand: Chances, best: Chances, plays_on: Chances, keys: Counts
) -> Chances:
    """[first card, second card, open card, the results played on and then those doubled]"""
    two = hands.levels[0]
    doubled = _one_more_card(hands, two, draws, _with_bust(stand))
    both = _given(np.concatenate([best[two], doubled], axis=2), plays_on[two])
    return _with_bust(both).take(hands.rows_of(keys).clip(max=two.stop), axis=0)


def _given(joint: Chances, plays_on: Chances) -> Chances:
    """From joint chances to chances given the open card and no blackjack."""
    result: Chances = joint / np.where(plays_on > 0, plays_on, np.inf)[..., None]
    return result


def _after_splits(
    shoe: Counts, dealer: Dealer, every: Hands, best_hits: Flags
) -> tuple[list[Chances], Chances]:
    """Split boxes, always played as is best with one card of the pair gone.

    Returns their two-card results with 2 to MOST_GONE such cards gone, and their final totals.
    """
    dealt = ((every.other > 0) & (every.sizes == 2))[:, None].repeat(len(CARDS), axis=1)
    reached = every.ways(dealt, best_hits)
    may_double = (every.other > 0) & (every.sizes <= 3)
    rows = np.flatnonzero(reached.any(axis=1) | may_double)
    hands, hits = Hands(every.counts[rows], every.other[rows]), best_hits[rows]
    # Most of the work is the dealer's, and is needed only where a box can end.
    ends = ((reached & ~best_hits).any(axis=1) | may_double)[rows]
    keys = _TWO_CARD_KEYS + CARDS[:, None]

    def two_cards(seen: Counts, stand: Chances) -> Chances:
        draws, plays_on = _draw_chances(shoe, seen), dealer.plays_on(seen[hands.levels[0]])
        return _two_cards(
            hands, draws, stand, _play(hands, draws, stand, hits).best, plays_on, keys
        )

    seen = hands.counts + np.arange(1, MOST_GONE + 1)[:, None, None] * ONE_CARD[hands.other]
    needed = ends & (seen[1:] <= shoe).all(axis=2)
    stand = np.zeros((*needed.shape, len(CARDS), 2))
    stand[needed] = _standing(dealer, seen[1:][needed], hands.best[np.nonzero(needed)[1]])
    ends_on = hands.best.clip(min=TOTALS[0] - 1)[:, None] == np.arange(TOTALS[0] - 1, 22)
    endings = two_cards(seen[0], dealer.plays_on(seen[0])[:, :, None] * ends_on[:, None, :])
    return [two_cards(*each) for each in zip(seen[1:], stand, strict=True)], endings


def solve(rules: ShoeRules, left: Left | None = None) -> bytes:
    """The contents of a solved shoe's file, for the full shoe or for the cards `left`."""
    shoe = np.array(shoe_without([], rules.decks, left)[1:])
    dealer, hands = Dealer(shoe, rules.hits_soft_17), _box_hands(shoe)
    seen = hands.counts + ONE_CARD[hands.other]
    draws, plays_on = _draw_chances(shoe, seen), dealer.plays_on(seen)
    stand = _standing(dealer, seen, hands.best)
    played = _play(hands, draws, stand)  # No hand follows a split ace's, so it never hits.
    starts = [
        _two_cards(hands, draws, stand, played.best, plays_on, _TWO_CARD_KEYS + other)
        for other in (0, CARDS[:, None])
    ]
    resplit, endings = _after_splits(shoe, dealer, hands, played.hits)
    every_hand = _given(np.concatenate([stand, played.hit], axis=2), plays_on)[hands.by_key]
    parts = [
        np.rint(chances.clip(0, 1) * solved.SCALE).astype("<u4").tobytes()
        for chances in (every_hand, np.array(starts + resplit), endings)
    ]
    return solved.packed(rules, hands.keys[hands.by_key].astype("<u8").tobytes(), *parts)
