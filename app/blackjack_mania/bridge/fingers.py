"""Tells a tap from a resting finger, for every control on every screen."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QEventPoint, QMouseEvent, QPointerEvent, QTouchEvent

from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.system.clock import Clock

LONGEST_TAP_SECONDS = 1.5


class LastPress(NamedTuple):
    x: float = 0
    y: float = 0
    by_keys: bool = True  # The keyboard was used last, so `x` and `y` are stale.


class _Landing(NamedTuple):
    order: int
    event_time: float
    skipped: float


class Fingers(ViewModel[LastPress]):
    """A finger rests if it stays down for long, or for the whole of another finger's tap."""

    pressed = Signal()  # A finger has landed, or a mouse button has gone down.
    used = Signal()  # That, or a key or the wheel.

    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(LastPress(), parent)
        self._clock = clock
        self._down: dict[int, _Landing] = {}
        self._landings = 0
        self._latest_tap = 0
        self._rested: set[int] = set()

    def see(self, event: QEvent) -> None:
        """Each of the window's input events, before the scene gets it."""
        if isinstance(event, QTouchEvent):
            self._see_touch(event)
        elif isinstance(event, QMouseEvent):
            self._rested.clear()
            self._press(event)
        else:
            if event.type() == QEvent.Type.KeyPress:
                self._rested.clear()
                self.show(self.state._replace(by_keys=True))
            self.used.emit()

    @slot
    def rested(self, finger: int) -> bool:
        """For a finger that is lifting just now."""
        return finger in self._rested

    @slot
    def any_rested(self) -> bool:
        return bool(self._rested)

    def _see_touch(self, event: QTouchEvent) -> None:
        self._rested.clear()
        # The events' own times, since the program may handle them late.
        now, skipped = event.timestamp() / 1000, self._clock.skipped
        tapped = self._latest_tap
        for place, point in enumerate(event.points()):
            if point.state() == QEventPoint.State.Pressed:
                self._landings += 1
                self._down[point.id()] = _Landing(self._landings, now, skipped)
                self._press(event, place)
            elif point.state() == QEventPoint.State.Released and point.id() in self._down:
                landing = self._down.pop(point.id())
                held = now - landing.event_time + skipped - landing.skipped
                if held > LONGEST_TAP_SECONDS or landing.order < tapped:
                    self._rested.add(point.id())
                else:
                    self._latest_tap = max(self._latest_tap, landing.order)

    def _press(self, event: QPointerEvent, place: int = 0) -> None:
        point = event.point(place).position()
        self.show(LastPress(point.x(), point.y(), by_keys=False))
        self.pressed.emit()
        self.used.emit()
