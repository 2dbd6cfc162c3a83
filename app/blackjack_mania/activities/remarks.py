"""What an activity asks the coach to say. The words are in the QML."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.session.notices import Notice


class Ruling(Enum):
    HINT = auto()  # No move has been made yet.
    RIGHT = auto()
    HINTED = auto()  # Right, but not scored.
    MISTAKE = auto()
    MENDED = auto()  # Wrong, and right at the second try.


class Case(NamedTuple):
    """A choice to be explained."""

    ruling: Ruling
    before: Round
    move: Move | None = None
    true_count: int | None = None  # As a flash card states it.


class Remark(NamedTuple):
    notice: Notice
    verdict: Case | None = None

    @classmethod
    def on(cls, verdict: Case) -> "Remark":
        return cls(Notice.VERDICT, verdict)
