"""Keeps the progress of whoever is at the table, and counts their real rounds into it."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.solver import Solver
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move

if TYPE_CHECKING:
    from blackjack_mania.coaching.learn.progress import Progress

_SLICE = 25  # Rounds: a few milliseconds' work.


class Pupil(QObject):
    caught_up = Signal()
    counted = Signal()  # Another slice, with more to come.

    def __init__(
        self, session: Session, stage: Stage, solver: Solver, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.unsaved: Notice | None = None  # Why the last answer is not on the disk.
        self._session = session
        self._stage = stage
        self._solver = solver
        self._notices = notices
        self._progress: Progress | None = None
        self._whose: object = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._count_slice)

    @property
    def counting(self) -> bool:
        return self._timer.isActive()

    def progress(self) -> "Progress | None":
        """None until the table is solved. Rounds that it has not seen are counted in slices."""
        session, rules = self._session, self._session.sitting.seat.rules
        if not (
            session.journal and session.capabilities.has_coach and self._solver.is_ready(rules)
        ):
            return None
        if self._progress is None or not self._is_current():
            # Only here: a player who never asks to learn is spared the scheduler.
            from blackjack_mania.coaching.learn.progress import Progress

            self._progress = Progress(session.journal, rules, session.clock)
            self._progress.load()
            self._whose = session.sitting, rules
        if self._progress.behind and not self.counting:
            self._timer.start()
        return self._progress

    def answer(self, before: Round, move: Move, test_day: date | None) -> None:
        if progress := self.progress():
            saved = self._session.attempt(lambda: progress.answer(before, move, test_day))
            self.unsaved = None if saved else self._notices.state.notice

    def _is_current(self) -> bool:
        return self._whose == (self._session.sitting, self._session.sitting.seat.rules)

    def _count_slice(self) -> None:
        progress = self._progress
        # Cards in motion come first. The next call for the progress takes the counting up again.
        if progress is None or not self._is_current() or self._stage.playing:
            return
        if self._session.attempt(lambda: progress.catch_up(_SLICE)) and progress.behind:
            self._timer.start()
            self.counted.emit()
        elif self._is_current() and not progress.behind:
            self.caught_up.emit()
