"""Reads `odds --left`, and refuses a shoe that has no exact odds."""

import re

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.shoe import BEHIND_CUT_CARD, full_shoe
from blackjack_mania.odds.hands import POINTS, Left, Situation, dealer_blackjack_chance

_NAMES = ("aces", *(f"{points}s" for points in range(2, 10)), "ten-value cards")
# With aces as 1. A box, the other cards of its pair and the dealer never need more.
_FEWEST_POINTS = 64


def parse_left(text: str, rules: Rules) -> Left:
    words = text.replace(",", " ").split()
    if len(words) != len(POINTS):
        raise BadInputError(f"--left takes ten counts, from aces to tens, not {len(words)}")
    for word, name, most in zip(words, _NAMES, full_shoe(rules.decks).by_points, strict=True):
        if not re.fullmatch("[0-9]{1,9}", word):
            raise BadInputError(
                f"{word[:20]!r} in --left is not a count of {name}: use 0 to {most}"
            )
        if int(word) > most:
            raise BadInputError(
                f"too many {name} in --left: {word}, "
                f"but with decks={rules.decks} the full shoe has {most}"
            )
    left = tuple(map(int, words))
    if sum(left) < BEHIND_CUT_CARD:
        raise BadInputError(
            f"too few cards in --left: {sum(left)}, but a shoe has at least {BEHIND_CUT_CARD}"
        )
    if sum(card * copies for card, copies in zip(POINTS, left, strict=True)) < _FEWEST_POINTS:
        raise BadInputError(
            "too few cards in --left: they are so low that a round could use them all"
        )
    return left


def dealt_from(left: Left, situation: Situation, rules: Rules) -> Situation:
    dealt = situation._replace(left=left)
    unseen = dealt.unseen(rules)
    for name, copies, rest in zip(_NAMES, left, unseen[1:], strict=True):
        if rest < 0:
            raise BadInputError(
                f"the hand is not in the shoe: it needs {copies - rest} of the {name}, "
                f"and --left has {copies}"
            )
    if dealer_blackjack_chance(dealt.up, unseen) == 1:
        raise BadInputError("with these cards the dealer is sure to have a blackjack")
    return dealt
