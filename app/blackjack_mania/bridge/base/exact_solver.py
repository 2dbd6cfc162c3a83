"""Puts questions about the cards left to a warm solver, and never waits for it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.workers import Workers
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.odds import exact
from blackjack_mania.odds.exact import Question
from blackjack_mania.odds.solving import WarmSolver
from blackjack_mania.session.session import Session

if TYPE_CHECKING:
    from concurrent.futures import Future

_RETRY_SECONDS = 60


class ExactSolver:
    """Its process stays only while the player sits at a table with a lasting shoe."""

    def __init__(
        self, session: Session, report: Callable[["Future[None]"], object], parent: QObject
    ) -> None:
        self._session = session
        self._report = report
        self._solver = WarmSolver()
        self._workers = Workers(parent)
        self._asked: set[Question] = set()
        self._not_before = 0.0
        prime(self._workers)

    @property
    def running(self) -> bool:
        return bool(self._workers.running)

    def ask(self, question: Question) -> None:
        if question not in self._asked and self._session.clock.monotonic() >= self._not_before:
            self._asked.add(question)
            work = partial(exact.work_out, question, self._solver)
            self._workers.run(work, partial(self._answered, question))

    def rest_if_idle(self) -> None:
        is_wanted = self._asked or self._session.sitting.seat.rules.penetration
        if self._solver.is_running and not is_wanted:
            self._workers.run(self._solver.rest, lambda _: None)

    def close(self) -> None:
        self._solver.cancel()
        self._workers.close()
        self._solver.rest()

    def _answered(self, question: Question, done: "Future[None]") -> None:
        self._asked.discard(question)
        if done.exception():
            self._not_before = self._session.clock.monotonic() + _RETRY_SECONDS
        self._report(done)
