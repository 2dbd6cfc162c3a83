"""The cards that a round can be dealt from, and the ways of drawing them."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import SystemRandom
from typing import NamedTuple, Protocol

from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.errors import BadInputError

_DECK_SIZE = len(DECK)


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
        counts = [0] * 10
        for card, copies in zip(DECK, self.copies, strict=True):
            counts[card.points - 1] += copies
        return tuple(counts)

    def without(self, cards: Iterable[Card]) -> "CardsLeft":
        gone = Counter(cards)
        return cards_left(self.decks, [n - gone[c] for c, n in zip(DECK, self.copies, strict=True)])


def cards_left(decks: int, copies: Sequence[int]) -> CardsLeft:
    if len(copies) != _DECK_SIZE or not all(0 <= count <= decks for count in copies):
        raise BadInputError(f"a shoe of {decks} decks cannot hold these cards")
    return CardsLeft(decks, tuple(copies), sum(copies))


@cache
def full_shoe(decks: int) -> CardsLeft:
    return cards_left(decks, [decks] * _DECK_SIZE)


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
