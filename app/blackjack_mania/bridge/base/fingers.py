"""Tells a tap from a resting finger, for every control on every screen."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.system.clock import Clock

LONGEST_TAP_SECONDS = 1.5


class LastPress(NamedTuple):
    x: float = 0
    y: float = 0
    by_keys: bool = True  # The keyboard was used last, so `x` and `y` are stale.


class _Landing(NamedTuple):
    order: int
    time: float


class Fingers(ViewModel[LastPress]):
    """A finger rests if it stays down for long, or for the whole of another finger's tap."""

    pressed = Signal()  # A finger has landed, or a mouse button has gone down.
    used = Signal()  # That, or a key or the wheel.

    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(LastPress(), parent)
        self._clock = clock
        self._down: dict[int, _Landing] = {}
        self._landings = 0
        self._latest_tap = self._tap_before_event = 0
        self._event_time = 0.0
        self._rested: set[int] = set()

    def begin_touch_event(self, time: float) -> None:
        """The window's input filter calls this and the methods below, before the scene is told."""
        self._rested.clear()
        self._event_time = time + self._clock.skipped
        self._tap_before_event = self._latest_tap

    def land(self, finger: int, x: float, y: float) -> None:
        self._landings += 1
        self._down[finger] = _Landing(self._landings, self._event_time)
        self._press(x, y)

    def lift(self, finger: int) -> None:
        if (landing := self._down.pop(finger, None)) is None:
            return
        held = self._event_time - landing.time
        if held > LONGEST_TAP_SECONDS or landing.order < self._tap_before_event:
            self._rested.add(finger)
        else:
            self._latest_tap = max(self._latest_tap, landing.order)

    def click(self, x: float, y: float) -> None:
        self._rested.clear()
        self._press(x, y)

    def press_key(self) -> None:
        self._rested.clear()
        self.show(self.state._replace(by_keys=True))
        self.used.emit()

    def turn_wheel(self) -> None:
        self.used.emit()

    @slot
    def rested(self, finger: int) -> bool:
        """For a finger that is lifting just now."""
        return finger in self._rested

    @slot
    def any_rested(self) -> bool:
        return bool(self._rested)

    def _press(self, x: float, y: float) -> None:
        self.show(LastPress(x, y, by_keys=False))
        self.pressed.emit()
        self.used.emit()
