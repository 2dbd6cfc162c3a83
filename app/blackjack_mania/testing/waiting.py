"""Lets time pass for a driven table: on the real clock, or at once on the driven one."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from PySide6.QtCore import QCoreApplication, QEvent

from blackjack_mania.activities.activity import LONG_GUARD
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.shared.backlog import Backlog
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.testing.clock import DrivenClock

_PATIENCE = 60  # Seconds before a table that never settles is an error.
_PAST_DUE = 1e-7  # So that rounding never leaves an alarm just short of its time.


class Waiter:
    def __init__(self, table: GameWindow, clock: DrivenClock, errors: list[BaseException]) -> None:
        self._table = table
        self._backend = table.backend
        self._clock = clock
        self._errors = errors
        self._closed = False

    @property
    def is_busy(self) -> bool:
        backend = self._backend
        working = backend.session.workers.running or backend.solver.running
        return not backend.started or backend.stage.playing or bool(working) or self._is_counting

    @property
    def _is_counting(self) -> bool:
        """Only a page shows what is counted from the stored rounds."""
        backend = self._backend
        backlogs = backend.findChildren(Backlog) if backend.navigation.state.covered else ()
        return any(backlog.running for backlog in backlogs)

    @property
    def is_guarded(self) -> bool:
        return self._backend.game.guarded or self._backend.navigation.guarded

    def close(self) -> None:
        self._closed = True

    def require_open(self) -> None:
        __tracebackhide__ = True
        if self._closed:
            raise RuntimeError("this table is closed: use it inside its `with` block or its test")

    def settle(self) -> None:
        __tracebackhide__ = True
        self.until(lambda: not self.is_busy)
        if self.is_guarded:
            self.skip(LONG_GUARD)
        self.draw()
        self.raise_errors()

    def fail(self, reason: str) -> None:
        self._errors.append(AssertionError(reason))

    def raise_errors(self) -> None:
        __tracebackhide__ = True
        if self._errors:
            raise self._errors.pop(0)

    def until(self, done: Callable[[], bool]) -> None:
        __tracebackhide__ = True
        deadline = time.monotonic() + _PATIENCE
        QCoreApplication.processEvents()
        while not done():
            if self._is_counting:  # That takes as long as the history is, and needs this thread.
                deadline = time.monotonic() + _PATIENCE
            elif time.monotonic() > deadline:
                raise TimeoutError(f"the table did not settle within {_PATIENCE} seconds")
            else:
                time.sleep(0.002)
            QCoreApplication.processEvents()

    def pause(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() >= end)

    def frozen(self) -> AbstractContextManager[None]:
        return self._clock.paused()

    def advance(self, seconds: float) -> None:
        self._clock.time_played += seconds
        self.skip(seconds)
        self._backend.tick()

    def skip(self, seconds: float) -> None:
        """Move the clock on, and ring each alarm at its own time on the way."""
        clock = self._clock
        with clock.paused():
            until = clock.skipped + seconds
            while True:
                alarm = min(self._backend.findChildren(Alarm), key=lambda alarm: alarm.due_at)
                due = clock.skipped + max(0, alarm.due_at - clock.monotonic()) + _PAST_DUE
                if due > until + 1e-3:
                    break
                clock.skipped = due
                alarm.poll()
            clock.skipped = max(clock.skipped, until)

    def draw(self) -> None:
        # Rows and columns find their places only when a frame is drawn.
        QCoreApplication.processEvents()
        QCoreApplication.sendEvent(self._table.window, QEvent(QEvent.Type.UpdateRequest))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
