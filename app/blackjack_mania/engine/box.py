"""One of the player's hands in a round, with the money on it."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.cards import Card, is_blackjack, total
from blackjack_mania.engine.rules import Outcome


class Origin(Enum):
    DEALT = auto()
    SPLIT = auto()  # Both halves of a split pair have this origin.


class Box(NamedTuple):
    cards: tuple[Card, ...]
    stake: int
    spot: int  # The place of its initial stake in `Round.stakes`.
    origin: Origin = Origin.DEALT
    insurance: int = 0  # After a split it stays with the spot's first box.
    outcome: Outcome | None = None
    returned: int = 0

    @property
    def is_blackjack(self) -> bool:
        """21 after a split is not a blackjack."""
        return is_blackjack(self.cards) and self.origin is Origin.DEALT

    @property
    def is_split_ace(self) -> bool:
        return self.cards[0].points == 1 and self.origin is Origin.SPLIT

    def against(self, dealer: int) -> Outcome:
        """The outcome against the dealer's final total, where neither has a blackjack."""
        own = total(self.cards).best
        if dealer > 21 or own > dealer:
            return Outcome.WIN
        return Outcome.PUSH if own == dealer else Outcome.LOSE

    # These two run for every card of a simulation, where `_replace` would be several times slower.
    def with_card(self, card: Card) -> "Box":
        return tuple.__new__(Box, ((*self.cards, card), *self[1:]))

    def settled(self, outcome: Outcome, returned: int) -> "Box":
        return tuple.__new__(Box, (*self[:-2], outcome, returned))
