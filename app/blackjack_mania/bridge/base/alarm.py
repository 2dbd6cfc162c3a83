import math
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Slot

from blackjack_mania.bridge.typed.senders import prime_with_children
from blackjack_mania.system.clock import Clock


class Alarm(QObject):
    """A single-shot timer on the game's clock, which the UI driver can push forward."""

    def __init__(self, clock: Clock, ring: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self._clock = clock
        self._ring = ring
        self.due_at = math.inf
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.poll)
        prime_with_children(self)

    @property
    def active(self) -> bool:
        return self.due_at != math.inf

    def start(self, seconds: float) -> None:
        self.due_at = self._clock.monotonic() + seconds
        self._timer.start(math.ceil(seconds * 1000))

    def stop(self) -> None:
        self.due_at = math.inf
        self._timer.stop()

    @Slot()
    def poll(self) -> None:
        left = self.due_at - self._clock.monotonic()
        if left <= 0:
            self.stop()
            self._ring()
        elif self.active:
            self._timer.start(math.ceil(left * 1000))


class Hold(QObject):
    """Tells how long a finger has been down, in beats.

    A stall of the program passes as one beat, and a lift that was waiting is seen before the
    next. So a tap is never taken for a hold, however late its events are handled.
    """

    BEAT_SECONDS = 0.1

    def __init__(self, clock: Clock, go_on: Callable[[int], bool], parent: QObject) -> None:
        """`go_on` gets the number of beats so far, and says whether to count further."""
        super().__init__(parent)
        self._go_on = go_on
        self._beats = 0
        self._alarm = Alarm(clock, self._beat, self)

    def begin(self) -> None:
        self._beats = 0
        self._alarm.start(self.BEAT_SECONDS)

    def end(self) -> None:
        self._alarm.stop()

    def _beat(self) -> None:
        self._beats += 1
        if self._go_on(self._beats):
            self._alarm.start(self.BEAT_SECONDS)
