"""Shows a stored round on the table, a move at a time. The round in progress is not touched."""

from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.coach import Case, Coach, Ruling
from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.solver import Solver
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
    has_mistake: bool = False
    # The move that can be tried again, from 0: the one just shown or the next, if it was wrong.
    wrong_move: int = -1


class Replay(ViewModel[ReplayState]):
    def __init__(
        self,
        session: Session,
        stage: Stage,
        game: Game,
        coach: Coach,
        solver: Solver,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(ReplayState(), parent)
        self._session = session
        self._stage = stage
        self._game = game
        self._coach = coach
        self._notices = notices
        self._solver = solver
        self.record: Record
        self._wrong: list[int] = []  # The moves that were mistakes.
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
        if self.state.position:
            self._cut_to(self.state.position - 1)
            return
        self._go_to(0)
        empty = Snapshot(self.record.purse, rules=self.record.rules)
        self._stage.cut_to(empty)
        self._stage.play(steps(empty, self._events[: self._ends[0]]))

    @slot
    def copy_command(self) -> None:
        if self._session.capabilities.may_export:
            QGuiApplication.clipboard().setText(round_command(self.record))
            self._notices.tell(Notice.COPIED)

    def _start(self, round_id: int) -> None:
        if self._session.journal is None:
            return
        stored = self._session.journal.round(round_id)
        self.record = record = stored.record
        self._ends = [len(state.events) for state in record.states()]
        self._events = record.replay().events
        self._wrong = []
        if self._session.capabilities.has_coach and self._solver.is_ready(record.rules):
            from blackjack_mania.coaching.coach import mistakes  # Not for the first frame.

            self._wrong = [number for number, wrong in enumerate(mistakes(record)) if wrong]
        self.show(
            ReplayState(round_id, stored.time, len(record.moves), has_mistake=bool(self._wrong))
        )
        self._game.start_replay()
        if self._wrong:
            self._cut_to(self._wrong[0])
        else:
            self.back()

    def _cut_to(self, position: int) -> None:
        self._go_to(position)
        empty = Snapshot(self.record.purse, rules=self.record.rules)
        self._stage.cut_to(final_snapshot(empty, self._events[: self._ends[position]]))

    def _go_to(self, position: int) -> None:
        move = self.record.moves[position - 1] if position else None
        wrong = next((number for number in (position - 1, position) if number in self._wrong), -1)
        last_move = Action(move) if move else None
        self.show(self.state._replace(position=position, last_move=last_move, wrong_move=wrong))
        if position - 1 in self._wrong:
            before = next(islice(self.record.states(), position - 1, None))
            self._coach.pin(Notice.VERDICT, Case(Ruling.MISTAKE, before, move))
        else:
            self._coach.pin(Notice.MISTAKE_AHEAD if position in self._wrong else None)
