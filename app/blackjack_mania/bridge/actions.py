"""The table's buttons, and whether a press on one was really meant."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.engine.rules import Move

# Seconds before the controls take another press. A bouncing finger is quicker than this.
SHORT_GUARD = 0.25
LONG_GUARD = 0.5  # Where a place on the screen has changed its meaning.
_TOGETHER_SECONDS = 0.3


class Action(StrEnum):
    CLEAR = "clear"
    UNDO = "undo"
    DEAL = "deal"
    REPEAT = "repeat"
    TOP_UP = "top-up"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    YES = "yes"
    NO = "no"


MOVES = {Action(move): move for move in Move}


class _Press(NamedTuple):
    began: float
    counts: bool


class Presses:
    """The buttons that are down. A press counts only if its button meant the same throughout."""

    def __init__(self) -> None:
        self._down: dict[Action, _Press] = {}

    def begin(self, action: Action, now: float, counts: bool) -> None:
        """Two buttons pressed together cancel each other. An earlier finger is only resting."""
        self._down.pop(action, None)
        if any(now - other.began < _TOGETHER_SECONDS for other in self._down.values()):
            self.void_all()
            counts = False
        self._down[action] = _Press(now, counts)

    def end(self, action: Action) -> bool:
        press = self._down.pop(action, None)
        return press is not None and press.counts

    def void_all(self) -> None:
        self._down = {action: press._replace(counts=False) for action, press in self._down.items()}
