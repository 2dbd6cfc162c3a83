"""Cards as points, 1 for an ace to 10, and the chances of drawing them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.shoe import full_shoe

ACE, TEN = 1, 10
POINTS = range(ACE, TEN + 1)

Hand = tuple[int, ...]  # Sorted, since the order of the cards changes no chance.
Unseen = list[int]  # How many cards of each number of points are left; place 0 is empty.
Left = tuple[int, ...]  # The shoe before the deal: ten counts, ace to ten.

BLACKJACK = (ACE, TEN)


class Situation(NamedTuple):
    """What the odds know of one choice. The cards of other boxes are not part of it."""

    up: int
    hand: Hand
    other: int = 0  # After a split, the card of the pair that went to the other box.
    resplits: int = 0  # The spot's splits after its first.
    left: Left | None = None  # None stands for the table's full shoe.

    def drawing(self, card: int) -> "Situation":
        hand = tuple(sorted((*self.hand, card)))
        return Situation(self.up, hand, self.other, self.resplits, self.left)

    def unseen(self, rules: Rules) -> Unseen:
        return shoe_without((self.up, self.other, *self.hand), rules.decks, self.left)

    @property
    def is_blackjack(self) -> bool:
        return self.hand == BLACKJACK and not self.other

    @property
    def boxes(self) -> int:
        return 2 + self.resplits if self.other else 1

    @property
    def is_pair(self) -> bool:
        return len(self.hand) == 2 and self.hand[0] == self.hand[1]

    def can_split(self, rules: Rules) -> bool:
        may_again = self.other != ACE or rules.resplit_aces
        return self.is_pair and may_again and self.boxes < rules.boxes


def is_soft(hand: Hand) -> bool:
    return ACE in hand and sum(hand) <= 11


def best_total(hand: Hand) -> int:
    return sum(hand) + 10 * is_soft(hand)


@cache
def _full(decks: int) -> Left:
    return full_shoe(decks).by_points


def shoe_without(cards: Iterable[int], decks: int, left: Left | None = None) -> Unseen:
    unseen = [0, *(left or _full(decks))]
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


def blackjack_to_come(up: int, unseen: Unseen, rules: Rules) -> float:
    """The chance of a dealer's blackjack after play. With a hole card, the check rules it out."""
    return 0.0 if rules.hole_card else dealer_blackjack_chance(up, unseen)


def next_cards(up: int, unseen: Unseen, rules: Rules) -> list[float]:
    """The chance of drawing an ace to a ten, allowing for what the dealer's check has shown."""
    ruled_out = blackjack_card(up) if rules.hole_card else 0
    size = sum(unseen)
    may_be_hidden = size - unseen[ruled_out] or 1  # With none, the dealer has a blackjack.
    return [
        (unseen[card] - (0 if card == ruled_out else unseen[card] / may_be_hidden)) / (size - 1)
        for card in POINTS
    ]


def bust_chance(situation: Situation, rules: Rules) -> float:
    chances = next_cards(situation.up, situation.unseen(rules), rules)
    return sum(chances[21 - sum(situation.hand) :], 0.0)


def deals(up: int, rules: Rules, left: Left | None = None) -> Iterator[tuple[Situation, float]]:
    """Each pair of first cards that the shoe can deal, and its chance against this open card."""
    unseen = shoe_without([up], rules.decks, left)
    for low in POINTS:
        for high in range(low, TEN + 1):
            orders = 1 if low == high else 2
            if chance := orders * chance_in_order((low, high), unseen):
                yield Situation(up, (low, high), left=left), chance
