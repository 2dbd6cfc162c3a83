"""The list of finished rounds, read a page at a time, and its export."""

from concurrent.futures import Future
from enum import StrEnum
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.replay import RoundReplay
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.backlog import Backlog
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.table.felt import Face
from blackjack_mania.bridge.typed import PagedRows, ViewModel, child, slot
from blackjack_mania.coaching.causes import CLOSE_CALL
from blackjack_mania.coaching.coach import Mistake, mistakes
from blackjack_mania.coaching.mistaken_rounds import MistakenRounds
from blackjack_mania.engine.cards import Card, total
from blackjack_mania.engine.events import ChoiceOffered
from blackjack_mania.engine.rules import Phase
from blackjack_mania.journal.errors import JournalDamagedError, JournalError
from blackjack_mania.journal.rows import StoredRound
from blackjack_mania.play.export import ExportFailedError, export_file
from blackjack_mania.session.notices import Notice


class ExportFormat(StrEnum):
    CSV = "csv"
    JSON = "json"


class PastHand(NamedTuple):
    faces: tuple[Face, ...] = ()
    total: int = 0


class MoveRun(NamedTuple):
    """The same move, one or more times in a row."""

    action: Action
    times: int


class PastRoundState(NamedTuple):
    round_id: int = 0
    number: int = 0  # A visitor's rounds count from 1.
    time: float = 0
    dealer: PastHand = PastHand()
    boxes: tuple[PastHand, ...] = ()
    moves: tuple[MoveRun, ...] = ()
    asked_even_money: bool = False
    staked: int = 0
    returned: int = 0
    net: int = 0
    purse: int = 0
    mistakes: int = 0
    only_close_calls: bool = False
    wrong_move: Action | None = None  # The first mistake, and what the chart says instead.
    right_move: Action | None = None


class PastRound(ViewModel[PastRoundState]):
    pass


class HistoryState(NamedTuple):
    total: int = 0
    start_row: int = 0  # After a replay the list opens at that round.
    exporting: bool = False
    only_mistakes: bool = False
    searching: bool = False  # Older rounds may add to the mistakes.


class History(ViewModel[HistoryState]):
    rounds = child(PagedRows)

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(HistoryState(), parent)
        self._session = parts.session
        self._preferences = parts.preferences
        self._notices = parts.notices
        self._files = parts.files
        self._navigation = parts.navigation
        self._operator = parts.operator
        self._game = parts.game
        self._solver = parts.solver
        self._first_id, self._last_id = 1, 0
        self._replayed = 0  # The round that was replayed last.
        self._mistaken: MistakenRounds | None = None  # Only while the list is filtered.
        self._backlog = Backlog(
            self._search, self._show_found, parts.session, parts.stage, parts.solver, self
        )
        self.rounds = PagedRows(self._page, lambda state: PastRound(state, self), self)
        parts.solver.solved.connect(self._mark_anew)
        parts.game.progressed.connect(self._note_replay)
        parts.navigation.before_showing(Page.HISTORY, self._open)

    def _open(self) -> None:
        session = self._session
        at_round = self._replayed if self._navigation.is_returning else 0
        everyones = self._operator.in_menu or session.capabilities.has_all_time
        self._first_id = 1 if everyones else session.sitting.first_round_id
        self._last_id = session.journal.last_round_id if session.journal else 0
        if at_round and self._mistaken and at_round in self._mistaken.ids:
            self.show(self.state._replace(start_row=self._mistaken.ids.index(at_round)))
            self._backlog.work_now()
        else:
            self.filter(False)
            self.show(self.state._replace(start_row=at_round and self._last_id - at_round))

    @slot
    def filter(self, only_mistakes: bool) -> None:
        journal, count = self._session.journal, self._last_id - self._first_id + 1
        self._mistaken = None
        if only_mistakes and journal and self._session.capabilities.has_coach:
            self._mistaken, count = MistakenRounds(journal, self._first_id, self._last_id), 0
        self.show(HistoryState(count, 0, self.state.exporting, self._mistaken is not None))
        self.rounds.reset(count)
        self._backlog.work_now()

    def _note_replay(self) -> None:
        if isinstance(replay := self._game.activity, RoundReplay):
            self._replayed = replay.state.round_id

    def _search(self, most: int) -> bool:
        if (mistaken := self._mistaken) is None or not self._navigation.shows(Page.HISTORY):
            return False
        mistaken.look_further(most)
        return mistaken.behind > 0

    def _show_found(self) -> None:
        if found := self._mistaken:
            self.rounds.grow(len(found.ids))
            self.show(self.state._replace(total=len(found.ids), searching=found.behind > 0))

    def _mark_anew(self) -> None:
        if self._navigation.shows(Page.HISTORY):
            self.rounds.read_again()

    @slot
    def export_as(self, file_format: ExportFormat) -> None:
        if self._session.capabilities.may_export and not self.state.exporting:
            export = partial(self._export, self._session.folder, file_format)
            self._files.save("blackjack-mania", file_format, export)

    def _export(self, folder: Path, file_format: ExportFormat, target: Path) -> None:
        language = self._preferences.state.language
        go_on = self._session.stop_if_closing
        self.show(self.state._replace(exporting=True))
        self._session.workers.run(
            lambda: export_file(folder, target, file_format, language, progress=go_on),
            lambda done: self._exported(done, folder, target),
        )

    def _exported(self, done: Future[int], folder: Path, target: Path) -> None:
        self.show(self.state._replace(exporting=False))
        try:
            if folder != self._session.folder:  # Any damage is not the present player's.
                done.result()
            if self._session.attempt(done.result):
                self._notices.tell(Notice.EXPORTED, str(target))
        except (ExportFailedError, JournalError):
            self._notices.tell(Notice.EXPORT_FAILED, str(target))

    def _page(self, start: int, size: int) -> list[PastRoundState]:
        journal, before = self._session.journal, self._last_id - start + 1
        try:
            if journal and self._mistaken:
                found = [*map(journal.round, self._mistaken.ids[start : start + size])]
            else:
                found = journal.rounds_before(before, size, self._first_id) if journal else []
        except JournalDamagedError as error:
            # Stop later, because stopping destroys the list that is calling this method.
            QTimer.singleShot(0, self, partial(self._session.stop_for_damage, error))
            found = []
        return [*map(self._row, found)] or [PastRoundState()] * size

    def _row(self, stored: StoredRound) -> PastRoundState:
        played, wrong = stored.record.replay(), list[Mistake]()
        if self._session.capabilities.has_coach and self._solver.request(played.rules):
            wrong = [mistake for mistake in mistakes(stored.record) if mistake]
            wrong.sort(key=lambda mistake: mistake.loss < CLOSE_CALL)
        return PastRoundState(
            round_id=stored.id,
            number=stored.id - self._first_id + 1,
            time=stored.time,
            dealer=_hand(played.dealer),
            boxes=tuple(_hand(box.cards) for box in played.boxes),
            moves=tuple(MoveRun(Action(move), len([*run])) for move, run in groupby(played.moves)),
            asked_even_money=any(
                isinstance(event, ChoiceOffered) and event.phase is Phase.EVEN_MONEY
                for event in played.events
            ),
            staked=stored.staked,
            returned=stored.returned,
            net=stored.returned - stored.staked,
            purse=stored.purse,
            mistakes=len(wrong),
            only_close_calls=all(mistake.loss < CLOSE_CALL for mistake in wrong),
            wrong_move=Action(wrong[0].move) if wrong else None,
            right_move=Action(wrong[0].best) if wrong else None,
        )


def _hand(cards: tuple[Card, ...]) -> PastHand:
    return PastHand(tuple(map(Face.of, cards)), total(cards).best)
