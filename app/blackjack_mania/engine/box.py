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
        return self.origin is Origin.DEALT and is_blackjack(self.cards)

    @property
    def is_split_ace(self) -> bool:
        return self.origin is Origin.SPLIT and self.cards[0].points == 1

    def outcome_against(self, dealer: int) -> Outcome:
        """`dealer` is the final total of a dealer who has no blackjack."""
        if self.is_blackjack:
            return Outcome.BLACKJACK
        own = total(self.cards).best
        if dealer > 21 or own > dealer:
            return Outcome.WIN
        return Outcome.PUSH if own == dealer else Outcome.LOSE

    # These two avoid `_replace`, which would take a fifth of a simulation's time.
    def with_card(self, card: Card) -> "Box":
        return Box((*self.cards, card), self.stake, self.spot, self.origin, self.insurance)

    def settled(self, outcome: Outcome, returned: int) -> "Box":
        cards, stake, spot, origin, insurance, _, _ = self
        return Box(cards, stake, spot, origin, insurance, outcome, returned)
