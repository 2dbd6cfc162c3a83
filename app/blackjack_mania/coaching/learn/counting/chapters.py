"""The counting chapters, and what each shows before it asks. CountSlideWords.qml has the words."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.count import Count

USUAL_DECKS = 6  # In the slides' examples.


class CountChapter(StrEnum):
    """The values are stored, among those of the other chapters."""

    HIGH_CARDS = "count-high-cards"
    RUNNING_COUNT = "count-running"
    TRAY = "count-tray"
    TRUE_COUNT = "count-true"
    STAKE = "count-stake"
    INDICES = "count-indices"

    @property
    def following(self) -> "CountChapter | None":
        order = [*CountChapter, None]
        return order[order.index(self) + 1]


class CountPoint(Enum):
    NO_RETURN = auto()
    BLACKJACKS = auto()
    DEALER_MUST_DRAW = auto()
    WHAT_HAS_GONE = auto()
    SMALL_GAIN = auto()
    TAGS = auto()
    CANCELLING = auto()
    CARRY_ON = auto()
    THIN_OR_THICK = auto()
    READ_THE_TRAY = auto()
    SHARE_IT_OUT = auto()
    ROUND_DOWN = auto()
    WAIT_CHEAPLY = auto()
    STILL_LUCK = auto()
    INSURANCE = auto()
    CLOSE_CHOICE = auto()
    FEW_MATTER = auto()


class CountedShoe(NamedTuple):
    decks: int = USUAL_DECKS
    discards: int = 0  # Cards in the tray.
    running: int = 0
    half_decks: int = 2 * USUAL_DECKS  # Left in the shoe.
    true_count: int = 0
    is_exact: bool = True  # The true count needed no rounding.

    @classmethod
    def of(cls, decks: int, discards: int, running: int = 0) -> "CountedShoe":
        count = Count(running, decks * len(DECK) - discards)
        is_exact = count.true * count.half_decks == 2 * running
        return cls(decks, discards, running, count.half_decks, count.true, is_exact)


class CountSlide(NamedTuple):
    point: CountPoint
    groups: tuple[str, ...] = ()  # Of cards.
    shoes: tuple[CountedShoe, ...] = ()


def _played(decks: float, running: int = 0) -> CountedShoe:
    return CountedShoe.of(USUAL_DECKS, round(decks * len(DECK)), running)


_KINDS = ("2h 3c 4d 5s 6h", "7c 8d 9s", "10h Js Qd Kc Ah")
_P = CountPoint
COUNT_SLIDES = {
    CountChapter.HIGH_CARDS: (
        CountSlide(_P.NO_RETURN, shoes=(_played(1), _played(4))),
        CountSlide(_P.BLACKJACKS, ("Ah Ks", "As Qd")),
        CountSlide(_P.DEALER_MUST_DRAW, ("10c 5d", "5h 10s Kd")),
        CountSlide(_P.SMALL_GAIN),
        CountSlide(_P.WHAT_HAS_GONE, _KINDS),
    ),
    CountChapter.RUNNING_COUNT: (
        CountSlide(_P.TAGS, _KINDS),
        CountSlide(_P.CANCELLING, ("Kh 5c", "4d 6s", "As 8h")),
        CountSlide(_P.CARRY_ON, ("Qc 4h 6d", "3s 9h 5c")),
    ),
    CountChapter.TRAY: (
        CountSlide(_P.READ_THE_TRAY, shoes=(_played(2), _played(3), _played(4.5))),
        CountSlide(_P.THIN_OR_THICK, shoes=(_played(1), _played(5))),
    ),
    CountChapter.TRUE_COUNT: (
        CountSlide(_P.SHARE_IT_OUT, shoes=(_played(1, 5), _played(5, 5))),
        CountSlide(_P.ROUND_DOWN, shoes=(_played(3, 8), _played(2, -1))),
    ),
    CountChapter.STAKE: (CountSlide(_P.WAIT_CHEAPLY), CountSlide(_P.STILL_LUCK)),
    CountChapter.INDICES: (
        CountSlide(_P.INSURANCE),
        CountSlide(_P.CLOSE_CHOICE),
        CountSlide(_P.FEW_MATTER),
    ),
}
