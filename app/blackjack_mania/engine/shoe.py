from collections import deque
from collections.abc import Callable, Iterable, Sequence
from random import SystemRandom
from typing import Protocol

from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import RULE_BOOK


class Shoe(Protocol):
    def draw(self, dealt: Sequence[Card], decks: int = RULE_BOOK.decks) -> Card:
        """The next card of a round that has used `dealt` so far."""

    def put_back(self, cards: Sequence[Card]) -> None:
        """Take back the last cards drawn, unseen, because their move did not happen."""


class ShuffledShoe:
    """It shuffles one card at a time, so the cards to come are stored nowhere."""

    def __init__(self, random_below: Callable[[int], int] | None = None) -> None:
        self._random_below = random_below or SystemRandom().randrange

    def draw(self, dealt: Sequence[Card], decks: int = RULE_BOOK.decks) -> Card:
        # Pick any place in the full shoe, and again if that copy is already on the table.
        while True:
            copy, place = divmod(self._random_below(decks * len(DECK)), len(DECK))
            if copy >= dealt.count(DECK[place]):
                return DECK[place]

    def put_back(self, cards: Sequence[Card]) -> None:
        """Nothing to undo: a draw depends only on the cards dealt."""


class OutOfCardsError(BadInputError):
    pass


class StackedShoe:
    """Stated cards, for replays, practice and tests. After them comes `then`, or an error."""

    def __init__(self, cards: Iterable[Card], then: Shoe | None = None) -> None:
        self._cards = deque(cards)
        self._then = then

    def draw(self, dealt: Sequence[Card], decks: int = RULE_BOOK.decks) -> Card:
        if self._cards:
            return self._cards.popleft()
        if self._then is None:
            raise OutOfCardsError(f"too few cards: the round needs more than {len(dealt)}")
        return self._then.draw(dealt, decks)

    def put_back(self, cards: Sequence[Card]) -> None:
        self._cards.extendleft(reversed(cards))
