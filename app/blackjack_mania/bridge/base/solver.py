"""Has other tables solved in the background, when their odds are first wanted."""

from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.base.workers import Workers
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.errors import NotSolvedError
from blackjack_mania.session.session import Session

if TYPE_CHECKING:
    from concurrent.futures import Future

    from blackjack_mania.bridge.base.exact_solver import ExactSolver
    from blackjack_mania.odds.exact import Question

_RETRY_SECONDS = 60


class Solver(QObject):
    solved = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._workers = Workers(self)  # Its own, so that no backup waits behind a table.
        self._cancel = Event()
        self._retry = Alarm(session.clock, self.solved.emit, self)  # Whoever waits asks again.
        self._not_before: dict[Rules, float] = {}
        self._exact: ExactSolver | None = None

    @property
    def running(self) -> bool:
        return bool(self._workers.running or (self._exact and self._exact.running))

    def request(self, rules: Rules) -> bool:
        """Returns whether the table is solved. If not, solving begins, and ends with `solved`.

        Code that only reads asks `library.is_solved` instead.
        """
        from blackjack_mania.odds import library  # The first frame needs no odds.

        if library.is_solved(rules):
            return True
        now = self._session.clock.monotonic()
        if now >= self._not_before.get(rules, now):
            self._not_before[rules] = now + _RETRY_SECONDS
            self._workers.run(lambda: library.solve(rules, self._cancel), self._report)
        return False

    def ask(self, question: "Question") -> bool:
        """As `request`, for a question about the cards left. Read the answer in `odds.exact`."""
        from blackjack_mania.bridge.base.exact_solver import ExactSolver
        from blackjack_mania.odds.exact import known

        if known(question) is not None:
            return True
        self._exact = self._exact or ExactSolver(self._session, self._report, self)
        self._exact.ask(question)
        return False

    def supply(self, error: NotSolvedError) -> None:
        """Sets about whatever was missing, and ends with `solved`."""
        from blackjack_mania.odds.exact import NotAnsweredError

        if isinstance(error, NotAnsweredError):
            self.ask(error.question)
        else:
            self.request(error.rules)

    def rest_if_idle(self) -> None:
        if self._exact:
            self._exact.rest_if_idle()

    def close(self) -> None:
        if self._exact:
            self._exact.close()
        self._cancel.set()
        self._workers.close()

    def _report(self, done: "Future[None]") -> None:
        if error := done.exception():
            self._session.report_fault(error)
            self._retry.start(_RETRY_SECONDS)
        else:
            self.solved.emit()
