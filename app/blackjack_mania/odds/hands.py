"""Cards as points, 1 for an ace to 10, and the chances of drawing them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.rules import RULE_BOOK

ACE, TEN = 1, 10
POINTS = range(ACE, TEN + 1)

Hand = tuple[int, ...]  # Sorted, since the order of the cards changes no chance.
Unseen = list[int]  # How many cards of each number of points are left; place 0 is empty.

_FULL_SHOE = [
    RULE_BOOK.decks * sum(card.points == points for card in DECK) for points in range(TEN + 1)
]
BLACKJACK = (ACE, TEN)


class Situation(NamedTuple):
    """All that the odds are told."""

    up: int
    hand: Hand
    other: int = 0  # After a split, the card of the pair that went to the other box.

    def drawing(self, card: int) -> "Situation":
        return Situation(self.up, tuple(sorted((*self.hand, card))), self.other)

    def unseen(self) -> Unseen:
        return shoe_without((self.up, self.other, *self.hand))

    @property
    def is_blackjack(self) -> bool:
        return self.hand == BLACKJACK and not self.other

    @property
    def can_split(self) -> bool:
        return len(self.hand) == 2 and self.hand[0] == self.hand[1] and not self.other


def is_soft(hand: Hand) -> bool:
    return ACE in hand and sum(hand) <= 11


def best_total(hand: Hand) -> int:
    return sum(hand) + 10 * is_soft(hand)


def shoe_without(cards: Iterable[int]) -> Unseen:
    unseen = _FULL_SHOE[:]
    for card in filter(None, cards):
        unseen[card] -= 1
    return unseen


def chance_in_order(cards: Iterable[int], unseen: Unseen) -> float:
    """The chance that these are the next cards, in any one given order."""
    left, size, chance = unseen[:], sum(unseen), 1.0
    for card in cards:
        chance *= left[card] / size
        left[card] -= 1
        size -= 1
    return chance


def blackjack_card(up: int) -> int:
    """The hidden card that gives the dealer blackjack, or 0."""
    return {ACE: TEN, TEN: ACE}.get(up, 0)


def dealer_blackjack_chance(up: int, unseen: Unseen) -> float:
    return unseen[blackjack_card(up)] / sum(unseen)


def draws(situation: Situation) -> Iterator[tuple[Situation, float]]:
    """Where the next card leads and how likely, once the dealer is known to have no blackjack."""
    unseen, ruled_out = situation.unseen(), blackjack_card(situation.up)
    size = sum(unseen)
    may_be_hidden = size - unseen[ruled_out]
    for card in POINTS:
        hidden = 0 if card == ruled_out else unseen[card] / may_be_hidden
        yield situation.drawing(card), (unseen[card] - hidden) / (size - 1)


def bust_chance(situation: Situation) -> float:
    return sum((chance for after, chance in draws(situation) if sum(after.hand) > 21), 0.0)


def deals(up: int) -> Iterator[tuple[Situation, float]]:
    """Each pair of first cards, and its chance against this open card."""
    unseen = shoe_without([up])
    for low in POINTS:
        for high in range(low, TEN + 1):
            orders = 1 if low == high else 2
            yield Situation(up, (low, high)), orders * chance_in_order((low, high), unseen)


def hands_up_to(most: int, lowest: int = ACE) -> Iterator[Hand]:
    """Every hand whose points add up to `most` or less, the empty one too."""
    yield ()
    for card in range(lowest, min(most, TEN) + 1):
        for rest in hands_up_to(most - card, card):
            yield (card, *rest)
