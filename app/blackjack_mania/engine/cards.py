from collections.abc import Iterable, Sequence
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("s", "h", "d", "c")


class Card(NamedTuple):
    rank: str
    suit: str
    points: int  # An ace is 1 here; a hand's total decides when it counts 11.

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(
    Card(rank, suit, min(number, 10)) for suit in SUITS for number, rank in enumerate(RANKS, 1)
)
CARDS_BY_NAME = {str(card): card for card in DECK}


class Total(NamedTuple):
    best: int
    soft: bool  # An ace counts 11.


# Made once, as a simulation asks for millions.
_SOFT = [Total(hard + 10, True) for hard in range(12)]
_HARD = [Total(hard, False) for hard in range(32)]


def total(cards: Iterable[Card]) -> Total:
    hard, has_ace = 0, False
    for card in cards:
        hard += (points := card.points)
        if points == 1:
            has_ace = True
    if has_ace and hard <= 11:
        return _SOFT[hard]
    return _HARD[hard] if hard < len(_HARD) else Total(hard, False)


def is_blackjack(cards: Sequence[Card]) -> bool:
    return len(cards) == 2 and (cards[0].points, cards[1].points) in ((1, 10), (10, 1))
