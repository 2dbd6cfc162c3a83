"""Shows a stored round on the table, a move at a time. The round in progress is not touched."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.coach import verdict
from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.view_model import LIST, ViewModel, shown
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.record import Record
from blackjack_mania.playback.choreography import final_scene, steps
from blackjack_mania.playback.snapshot import Snapshot


class Replay(ViewModel):
    changed = Signal()
    roundId = shown(int, "roundId", changed)
    time = shown(float, "time", changed)
    moves = shown(LIST, "moves", changed)  # The coach's verdict on each.
    position = shown(int, "position", changed)  # How many moves have been shown.

    def __init__(self, session: Session, stage: Stage, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._stage = stage
        self._game = game
        self._record: Record
        self._events: list[Event] = []
        self._ends: list[int] = []  # How many events there were after the deal and each move.

    @Slot(int)
    def start(self, round_id: int) -> None:
        self._session.attempt(lambda: self._start(round_id))

    @Slot()
    def forward(self) -> None:
        position = self.values["position"]
        if position + 1 < len(self._ends):
            self._stage.skip_to_end()
            self.publish(self.changed, position=position + 1)
            happened = self._events[self._ends[position] : self._ends[position + 1]]
            self._stage.play(steps(self._stage.scene, happened))

    @Slot()
    def back(self) -> None:
        """From the first position, the deal is shown again."""
        position = self.values["position"] - 1
        self.publish(self.changed, position=max(position, 0))
        empty = Snapshot(self._record.purse)
        if position < 0:
            self._stage.cut_to(empty)
            self._stage.play(steps(empty, self._events[: self._ends[0]]))
        else:
            self._stage.cut_to(final_scene(empty, self._events[: self._ends[position]]))

    @Slot()
    def copyCommand(self) -> None:
        from blackjack_mania.engine.notation import round_command

        if self._session.setup.terminal is None:
            QGuiApplication.clipboard().setText(round_command(self._record))
            self._session.told.emit("copied", "")

    def _start(self, round_id: int) -> None:
        if self._session.journal is None:
            return
        stored = self._session.journal.round(round_id)
        self._record = record = stored.record
        self._ends = [len(state.events) for state in record.states()]
        self._events = record.replay().events
        terminal = self._session.setup.terminal
        coached = terminal is None or terminal.coach
        moves = [
            verdict(before, move) if coached else {"move": move.value}
            for move, before in zip(record.moves, record.states(), strict=False)
        ]
        self.publish(
            self.changed, roundId=round_id, time=stored.time * 1e3, moves=moves, position=0
        )
        self._game.start_replay()
        self.back()
