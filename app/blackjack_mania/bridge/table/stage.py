"""Plays steps back at the table's pace, and shows the snapshot reached so far."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_mania.bridge.table.felt import Felt, felt_of
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.playback.chips import Flight
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.playback.step import MILLISECONDS, Beat, Cheer, Step


class Cue(NamedTuple):
    """What the latest step asks the scene to start."""

    beat: Beat = Beat.NONE
    flights: tuple[Flight, ...] = ()
    cheer: Cheer = Cheer.NONE


class StageState(NamedTuple):
    felt: Felt = Felt()
    cue: Cue = Cue()
    pace: float = 1
    busy: bool = False
    cutting: bool = False  # The felt is changing without animation.


class Stage(ViewModel[StageState]):
    cued = Signal()  # Read `cue` now.
    sounded = Signal(object)  # An Effect.
    called = Signal(object)  # A Line.
    busied = Signal()  # Playback has begun.
    settled = Signal()  # Nothing is left to play.

    def __init__(self, parent: QObject) -> None:
        super().__init__(StageState(), parent)
        self.snapshot = Snapshot()
        self._queue: deque[Step] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    @property
    def playing(self) -> bool:
        return self.state.busy

    def set_pace(self, pace: float) -> None:
        self.show(self.state._replace(pace=pace))

    def play(self, steps: Iterable[Step]) -> None:
        self._queue.extend(steps)
        if not self._timer.isActive():
            self._advance()

    def cut_to(self, snapshot: Snapshot) -> None:
        """Drop whatever is playing and show `snapshot` at once."""
        self._timer.stop()
        self._queue.clear()
        self.show(self.state._replace(cutting=True))
        self.show(self.state._replace(felt=self.state.felt._replace(cards=())))
        self._show_snapshot(snapshot)
        self.show(self.state._replace(cutting=False))
        self._settle()

    def skip_to_end(self) -> None:
        if self.playing:
            self.cut_to(self._queue[-1].snapshot if self._queue else self.snapshot)

    @Slot()
    def _advance(self) -> None:
        # Of steps that take no time, only the last is shown and heard, unless one is a cheer.
        sound = line = cheer = None
        pause = 0
        while self._queue and not pause:
            step = self._queue.popleft()
            pause = round(MILLISECONDS[step.beat] * self.state.pace)
            sound, line = step.sound or sound, step.line or line
            cheer = cheer if step.cheer is Cheer.NONE else step.sound
            if pause:
                self._timer.start(pause)  # First, so that a fault in the scene cannot stop play.
            if pause and not self.playing:
                self.show(self.state._replace(busy=True))
                self.busied.emit()
            if pause or not self._queue or len(step.snapshot.cards) < len(self.snapshot.cards):
                self._show_snapshot(step.snapshot)
                self.show(self.state._replace(cue=Cue(step.beat, step.flights, step.cheer)))
                self.cued.emit()
        if sound:
            self.sounded.emit(cheer or sound)
        if line:
            self.called.emit(line)
        if not pause:
            self._settle()

    def _settle(self) -> None:
        self.show(self.state._replace(busy=False))
        self.settled.emit()

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.show(self.state._replace(felt=felt_of(snapshot)))
