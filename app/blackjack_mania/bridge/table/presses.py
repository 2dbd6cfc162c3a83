"""The buttons that are down, and whether a press on one was really meant."""

from typing import NamedTuple

from blackjack_mania.activities.actions import Action

_TOGETHER_SECONDS = 0.3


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
