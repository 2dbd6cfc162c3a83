"""Keeps the progress of whoever is at the table, and starts their practice."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.flash_cards import FlashCards, PracticeState
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.base.solver import Solver
from blackjack_mania.bridge.shared.backlog import Backlog
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.coaching.learn.misses import Miss
from blackjack_mania.coaching.practice import FlashCard
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.play.seat import Seat
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session

if TYPE_CHECKING:
    from blackjack_mania.coaching.learn.progress import Progress


class Pupil(QObject):
    caught_up = Signal()  # Every real round has been counted into the progress.
    counted = Signal()  # Another slice of them has, with more to come.

    def __init__(
        self,
        session: Session,
        game: Game,
        stage: Stage,
        solver: Solver,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._game = game
        self._solver = solver
        self._notices = notices
        self._progress: Progress | None = None
        self._whose: object = None
        self._backlog = Backlog(self._count, self._announce, session, stage, solver, self)

    @property
    def counting(self) -> bool:
        return self._backlog.running

    @property
    def progress(self) -> "Progress | None":
        """None until `load` has found it for this player and table."""
        sitting = self._session.sitting
        return self._progress if self._whose == (sitting, sitting.seat.rules) else None

    def load(self) -> "Progress | None":
        """Has the table solved if need be, and the rounds counted that the progress lacks."""
        session, rules = self._session, self._session.sitting.seat.rules
        if not (session.journal and session.capabilities.has_coach and self._solver.request(rules)):
            return None
        if (progress := self.progress) is None:
            # Only here: a player who never asks to learn is spared the scheduler.
            from blackjack_mania.coaching.learn.progress import Progress

            progress = Progress(session.journal, rules, session.clock)
            progress.load()
            self._progress, self._whose = progress, (session.sitting, rules)
        if progress.behind:
            self._backlog.start()
        return progress

    def practise(
        self,
        start: PracticeState,
        hands: Iterator[Seat | FlashCard],
        test_day: date | None = None,
        missed: Iterable[Miss] = (),
    ) -> None:
        """With no hand to deal, nothing happens."""
        if first := next(hands, None):
            cards = FlashCards(start, first, hands, partial(self._keep, test_day))
            cards.misses += missed
            self._game.begin(cards)

    def _keep(
        self, test_day: date | None, before: Round, move: Move, card: FlashCard | None
    ) -> Notice | None:
        if (progress := self.load()) is None:
            return None
        if card:
            save = partial(progress.answer_index, card, move)
        else:
            save = partial(progress.answer, before, move, test_day)
        return None if self._session.attempt(save) else self._notices.state.notice

    def _count(self, most: int) -> bool:
        if progress := self.progress:
            progress.catch_up(most)
        return bool(progress and progress.behind)

    def _announce(self) -> None:
        if progress := self.progress:
            (self.counted if progress.behind else self.caught_up).emit()
