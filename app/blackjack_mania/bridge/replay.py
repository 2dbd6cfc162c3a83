"""Shows a stored round on the table, a move at a time. The round in progress is not touched."""

from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.coach import Coach
from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.notation import round_command
from blackjack_mania.engine.record import Record
from blackjack_mania.playback.choreography import final_snapshot, steps
from blackjack_mania.playback.snapshot import Snapshot


class ReplayState(NamedTuple):
    round_id: int = 0
    time: float = 0  # Seconds since 1970.
    moves: int = 0
    position: int = 0  # How many moves have been shown.
    last_move: Action | None = None
    mistake: bool = False  # The last move was one; the coach's `verdict` says why.


class Replay(ViewModel[ReplayState]):
    def __init__(
        self,
        session: Session,
        stage: Stage,
        game: Game,
        coach: Coach,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(ReplayState(), parent)
        self._session = session
        self._stage = stage
        self._game = game
        self._coach = coach
        self._notices = notices
        self._record: Record
        self._events: list[Event] = []
        self._ends: list[int] = []  # How many events there were after the deal and each move.

    @slot
    def start(self, round_id: int) -> None:
        self._session.attempt(lambda: self._start(round_id))

    @slot
    def forward(self) -> None:
        position = self.state.position
        if position < self.state.moves:
            self._stage.skip_to_end()
            self._go_to(position + 1)
            happened = self._events[self._ends[position] : self._ends[position + 1]]
            self._stage.play(steps(self._stage.snapshot, happened))

    @slot
    def back(self) -> None:
        """From the first position, the deal is shown again."""
        position = self.state.position - 1
        self._go_to(max(position, 0))
        empty = Snapshot(self._record.purse, rules=self._record.rules)
        if position < 0:
            self._stage.cut_to(empty)
            self._stage.play(steps(empty, self._events[: self._ends[0]]))
        else:
            self._stage.cut_to(final_snapshot(empty, self._events[: self._ends[position]]))

    @slot
    def copy_command(self) -> None:
        if self._session.capabilities.may_export:
            QGuiApplication.clipboard().setText(round_command(self._record))
            self._notices.tell(Notice.COPIED)

    def _start(self, round_id: int) -> None:
        if self._session.journal is None:
            return
        stored = self._session.journal.round(round_id)
        self._record = record = stored.record
        self._ends = [len(state.events) for state in record.states()]
        self._events = record.replay().events
        self.show(ReplayState(round_id, stored.time, len(record.moves)))
        self._game.start_replay()
        self.back()

    def _go_to(self, position: int) -> None:
        move, mistake = self._record.moves[position - 1] if position else None, False
        if move and self._session.capabilities.has_coach:
            before = next(islice(self._record.states(), position - 1, None))
            mistake = self._coach.review(before, move)
        last_move = Action(move) if move else None
        self.show(self.state._replace(position=position, last_move=last_move, mistake=mistake))
