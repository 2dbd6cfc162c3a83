"""Hi-Lo: the running count, the true count, and the stake that a ramp calls for."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import MAXIMUM_STAKE, STAKE_STEP
from blackjack_mania.engine.shoe import CardsLeft

HALF_DECK = len(DECK) // 2
# What a card adds to the running count, by its points. An ace is 1, and place 0 is empty.
HI_LO = (0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1)

Ramp = tuple[int, ...]  # The units to stake at a true count of 0 or less, 1, 2 and so on.
USUAL_RAMP: Ramp = (1, 2, 4, 8, 12)
MOST_STEPS, MOST_UNITS = 11, 1000


def running_count(cards: Iterable[Card]) -> int:
    return sum([HI_LO[card.points] for card in cards])


class Count(NamedTuple):
    running: int
    unseen: int  # Cards: those in the shoe, and the dealer's hidden one.

    @classmethod
    def of(cls, unseen: CardsLeft) -> "Count":
        """A full shoe counts 0, so what has been seen is the opposite of what has not."""
        tags = zip(HI_LO[1:], unseen.by_points, strict=True)
        return cls(-sum([tag * copies for tag, copies in tags]), unseen.size)

    @property
    def half_decks(self) -> int:
        """The unseen cards to the nearest half deck. A tie goes up, and the least is one half."""
        return max(1, (self.unseen + HALF_DECK // 2) // HALF_DECK)

    @property
    def true(self) -> int:
        """The running count for each unseen deck, rounded down: -0.2 is -1."""
        return 2 * self.running // self.half_decks


def units_at(true_count: int, ramp: Ramp) -> int:
    return ramp[min(max(true_count, 0), len(ramp) - 1)]


def stake_at(true_count: int, ramp: Ramp, unit: int, funds: int) -> int:
    """In cents, as far as the table's maximum and the player's funds allow."""
    return min(units_at(true_count, ramp) * unit, MAXIMUM_STAKE, funds - funds % STAKE_STEP)


def parse_ramp(text: str) -> Ramp:
    words = text.replace(",", " ").split()
    if not 1 <= len(words) <= MOST_STEPS:
        raise BadInputError(
            f'a ramp has 1 to {MOST_STEPS} stakes, such as "1 2 4 8 12", not {len(words)}'
        )
    for word in words:
        if not (re.fullmatch("[0-9]{1,4}", word) and 1 <= int(word) <= MOST_UNITS):
            raise BadInputError(
                f"{word[:20]!r} is not a ramp's stake: use whole units from 1 to {MOST_UNITS}"
            )
    return tuple(map(int, words))
