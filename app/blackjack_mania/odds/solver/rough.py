"""A hand as one small number, and what it is roughly worth from an endless shoe."""

from typing import NamedTuple

import numpy as np

from blackjack_mania.engine.rules import Outcome, Rules
from blackjack_mania.odds.hands import ACE, POINTS, TEN, blackjack_card
from blackjack_mania.odds.solver.hands import CARDS, Chances, Flags
from blackjack_mania.odds.values import net_result

# A hand's state is its hard total, up to BUST, plus _WITH_ACE if it holds an ace. 0 is no cards.
BUST, _WITH_ACE = 22, 23
_STATES = np.arange(2 * _WITH_ACE)
_HARD, _HAS_ACE = _STATES % _WITH_ACE, _STATES >= _WITH_ACE
SOFT = _HAS_ACE & (_HARD <= 11)
BEST = _HARD + 10 * SOFT
# [state, card]. Here a card is its place, from 0 for an ace to 9 for a ten.
AFTER = np.minimum(_HARD[:, None] + CARDS, BUST) + _WITH_ACE * (_HAS_ACE[:, None] | (CARDS == ACE))
# The dealer's endings are 17 to 21, a bust and a blackjack. [state, ending]: a box's result.
DEALER_BUST, DEALER_BLACKJACK = 5, 6
RESULTS = np.where(BEST[:, None] < BUST, np.sign(BEST[:, None] - [17, 18, 19, 20, 21, 0, 99]), -1.0)
_ODDS = np.where(CARDS == TEN, 4, 1) / 13
_LONGEST = 12  # No hand worth a thought takes more cards.


class Rough(NamedTuple):
    """With a hole card, `stand`, `play`, `split` and `dealt` are given that it is no blackjack."""

    dealer_draws: Flags  # [state]
    endings: Chances  # [dealer's state, ending]
    first_endings: Chances  # [open card, second card, ending]
    stand: Chances  # [open card, state]
    play: Chances  # [open card, state]
    split: Chances  # [open card, the pair's card, second card]
    dealt: Chances  # [open card, first card, second card]
    unchecked: Chances  # The same before the dealer's check.


def _dealer(rules: Rules) -> tuple[Flags, Chances, Chances]:
    draws = np.array([rules.dealer_draws(*it) for it in zip(BEST, SOFT, strict=True)])
    endings = np.eye(DEALER_BLACKJACK + 1)[np.clip(BEST - 17, 0, DEALER_BUST)]
    for _ in range(_LONGEST):
        endings = np.where(draws[:, None], _ODDS @ endings[AFTER], endings)
    first = endings[AFTER[AFTER[0]]]
    first[ACE - 1, TEN - 1] = first[TEN - 1, ACE - 1] = np.eye(DEALER_BLACKJACK + 1)[-1]
    return draws, endings, first


def rough_values(rules: Rules) -> Rough:
    draws, endings, first = _dealer(rules)
    checked = np.array([_ODDS[it - 1] * (it > 0) for it in map(blackjack_card, POINTS)])
    risk, checked = checked * (not rules.hole_card), checked * rules.hole_card
    by_up = _ODDS @ first
    by_up[:, DEALER_BLACKJACK] = risk
    play = stand = by_up / by_up.sum(axis=1, keepdims=True) @ RESULTS.T
    for _ in range(_LONGEST):
        play = np.maximum(stand, play[:, AFTER] @ _ODDS)
    may_double = [total in rules.double_totals for total in BEST]
    doubled = np.where(may_double, np.maximum(play, 2 * stand[:, AFTER] @ _ODDS), play)
    two = AFTER[AFTER[0]]
    split = (doubled if rules.double_after_split else play)[:, two]
    split[:, ACE - 1] = stand[:, two[ACE - 1]]
    dealt, pairs = doubled[:, two], CARDS - 1
    dealt[:, pairs, pairs] = np.maximum(dealt[:, pairs, pairs], 2 * split @ _ODDS)
    for up in filter(rules.allows_surrender_against, POINTS):
        dealt[up - 1] = np.maximum(dealt[up - 1], net_result(Outcome.SURRENDER, rules))
    is_blackjack = BEST[two] == 21
    dealt[:, is_blackjack] = net_result(Outcome.BLACKJACK, rules) * (1 - risk[:, None])
    unchecked = dealt + checked[:, None, None] * (np.where(is_blackjack, 0, -1) - dealt)
    return Rough(draws, endings, first, stand, play, split, dealt, unchecked)
