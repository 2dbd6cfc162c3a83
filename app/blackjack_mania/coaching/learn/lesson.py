"""The first lesson's script. It plays out alike under any rules, and needs no odds."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.rules import Move


class LessonPoint(Enum):
    """What a step teaches. LessonWords.qml has its words."""

    GOAL = auto()
    VALUES = auto()
    STAND = auto()
    DEALER_RULE = auto()
    HIT = auto()
    BUST = auto()
    DEALER_BUST = auto()
    ACE = auto()
    ACE_AS_ONE = auto()
    PUSH = auto()
    BLACKJACK = auto()
    DOUBLE = auto()
    DOUBLED = auto()
    SPLIT = auto()
    FIRST_BOX = auto()
    SECOND_BOX = auto()
    BOTH_BOXES = auto()
    INSURANCE = auto()
    PLAY_ON = auto()
    END = auto()


class Deal(NamedTuple):
    player: str  # The first two cards, and then the draws.
    dealer: str

    def in_order(self, hole_card: bool) -> str:
        (first, second, *draws), (up, hidden, *later) = self.player.split(), self.dealer.split()
        middle = [hidden, *draws] if hole_card else [*draws, hidden]
        return " ".join([first, up, second, *middle, *later])


class LessonStep(NamedTuple):
    point: LessonPoint
    move: Move | None = None  # Without one, the player reads and goes on.
    deal: Deal | None = None  # A new hand, dealt as the step begins.


STEPS = (
    LessonStep(LessonPoint.GOAL, deal=Deal("Kh 9s", "7d 4c 6s")),
    LessonStep(LessonPoint.VALUES),
    LessonStep(LessonPoint.STAND, Move.STAND),
    LessonStep(LessonPoint.DEALER_RULE),
    LessonStep(LessonPoint.HIT, Move.HIT, Deal("5c 3d Qs", "10h 6c Kd")),
    LessonStep(LessonPoint.BUST, Move.STAND),
    LessonStep(LessonPoint.DEALER_BUST),
    LessonStep(LessonPoint.ACE, Move.HIT, Deal("As 6h 10d", "9c 8h")),
    LessonStep(LessonPoint.ACE_AS_ONE, Move.STAND),
    LessonStep(LessonPoint.PUSH),
    LessonStep(LessonPoint.BLACKJACK, deal=Deal("Ah Ks", "5d 9c")),
    LessonStep(LessonPoint.DOUBLE, Move.DOUBLE, Deal("6d 5s 9h", "6c 10s 2h")),
    LessonStep(LessonPoint.DOUBLED),
    LessonStep(LessonPoint.SPLIT, Move.SPLIT, Deal("8s 8h 10c Kd", "6h Js 9d")),
    LessonStep(LessonPoint.FIRST_BOX, Move.STAND),
    LessonStep(LessonPoint.SECOND_BOX, Move.STAND),
    LessonStep(LessonPoint.BOTH_BOXES),
    LessonStep(LessonPoint.INSURANCE, Move.NO, Deal("10d Qc", "Ac 7h")),
    LessonStep(LessonPoint.PLAY_ON, Move.STAND),
    LessonStep(LessonPoint.END),
)
