"""The cards that a round can be dealt from, and the ways of drawing them."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import SystemRandom
from typing import NamedTuple, Protocol

from blackjack_mania.engine.cards import DECK, RANKS, Card
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import Rules

_DECK_SIZE = len(DECK)
_PLACES = {card: place for place, card in enumerate(DECK)}
_RANKS = len(RANKS)
BEHIND_CUT_CARD = 26  # At least so many cards, whatever the penetration.


class CardsLeft(NamedTuple):
    """What a shoe holds. It says nothing of the cards' order, which is stored nowhere."""

    decks: int  # The size of the shoe when it is full.
    copies: tuple[int, ...]  # How many are left of each card of `DECK`.
    size: int

    @property
    def is_full(self) -> bool:
        return self.size == self.decks * _DECK_SIZE

    @property
    def by_points(self) -> tuple[int, ...]:
        """Ten counts, from the aces to the ten-value cards."""
        ranks = [sum(self.copies[rank::_RANKS]) for rank in range(_RANKS)]
        return (*ranks[:9], sum(ranks[9:]))

    @property
    def discards(self) -> "CardsLeft":
        return cards_left(self.decks, [self.decks - count for count in self.copies])

    def without(self, cards: Iterable[Card]) -> "CardsLeft":
        """A test may state a card whose copies are gone. One of the same points goes instead."""
        copies = list(self.copies)
        for card in cards:
            if not copies[place := _PLACES[card]]:
                alike = (at for at, it in enumerate(DECK) if it.points == card.points)
                place = max(alike, key=copies.__getitem__)
            copies[place] = max(0, copies[place] - 1)
        return CardsLeft(self.decks, tuple(copies), sum(copies))

    def unseen_after(self, dealt: int, shown: Iterable[Card]) -> "CardsLeft":
        """In a round dealt from these. If they have run out, the discards are unseen again."""
        return (full_shoe(self.decks) if dealt > self.size else self).without(shown)


def cards_left(decks: int, copies: Sequence[int]) -> CardsLeft:
    if len(copies) != _DECK_SIZE or not all(0 <= count <= decks for count in copies):
        raise BadInputError(f"a shoe of {decks} decks cannot hold these cards")
    return CardsLeft(decks, tuple(copies), sum(copies))


@cache
def full_shoe(decks: int) -> CardsLeft:
    return cards_left(decks, [decks] * _DECK_SIZE)


def cut_card_at(rules: Rules) -> int:
    """How many cards are dealt before the cut card."""
    size = rules.decks * _DECK_SIZE
    return min(size * rules.penetration // 100, size - BEHIND_CUT_CARD)


class LastingShoe(NamedTuple):
    """A table's shoe between two rounds."""

    left: CardsLeft
    is_spent: bool = False  # The cut card is out, so the next round begins with a shuffle.

    @classmethod
    def after(cls, rules: Rules, left: CardsLeft, cards: Sequence[Card]) -> "LastingShoe":
        """After a round that began with `left` and used these cards."""
        gone = left.decks * _DECK_SIZE - left.size + len(cards)
        return cls(left.unseen_after(len(cards), cards), gone >= cut_card_at(rules))

    @property
    def to_deal(self) -> CardsLeft:
        return full_shoe(self.left.decks) if self.is_spent else self.left


class OutOfCardsError(BadInputError):
    def __init__(self, dealt: int) -> None:
        super().__init__(f"too few cards: the round needs more than {dealt}")


class Shoe(Protocol):
    def draw(self, dealt: Sequence[Card], left: CardsLeft) -> Card:
        """The next card of a round that began with `left` and has used `dealt` so far."""

    def put_back(self, cards: Sequence[Card]) -> None:
        """Take back the last cards drawn, unseen, because their move did not happen."""


class ShuffledShoe:
    """It shuffles one card at a time, so the cards to come are stored nowhere."""

    def __init__(self, random_below: Callable[[int], int] | None = None) -> None:
        self._random_below = random_below or SystemRandom().randrange

    def draw(self, dealt: Sequence[Card], left: CardsLeft) -> Card:
        if len(dealt) >= left.size:  # The shoe has run dry, and the discards take its place.
            dealt, left = dealt[left.size :], left.discards
        decks, copies, size = left
        if len(dealt) >= size:
            raise OutOfCardsError(size)
        # Pick any place in the full shoe, and again if that copy has already left it.
        while True:
            copy, place = divmod(self._random_below(decks * _DECK_SIZE), _DECK_SIZE)
            if dealt.count(DECK[place]) <= copy < copies[place]:
                return DECK[place]

    def put_back(self, cards: Sequence[Card]) -> None:
        """Nothing to undo: a draw depends only on the cards dealt."""


class StackedShoe:
    """Stated cards, for replays, practice and tests. After them comes `then`, or an error."""

    def __init__(self, cards: Iterable[Card], then: Shoe | None = None) -> None:
        self._cards = deque(cards)
        self._then = then

    def draw(self, dealt: Sequence[Card], left: CardsLeft) -> Card:
        if self._cards:
            return self._cards.popleft()
        if self._then is None:
            raise OutOfCardsError(len(dealt))
        return self._then.draw(dealt, left)

    def put_back(self, cards: Sequence[Card]) -> None:
        self._cards.extendleft(reversed(cards))
