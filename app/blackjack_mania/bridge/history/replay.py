"""Starts a stored round's replay, and shows how far it has come."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.activities.replay import ReplayState, RoundReplay
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.notation import round_command
from blackjack_mania.session.notices import Notice


class Replay(ViewModel[ReplayState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(ReplayState(), parent)
        self._parts = parts
        parts.game.progressed.connect(self._refresh)

    @slot
    def start(self, round_id: int) -> None:
        self._parts.session.attempt(lambda: self._start(round_id))

    @slot
    def forward(self) -> None:
        if replay := self._replay:
            replay.forward()

    @slot
    def back(self) -> None:
        if replay := self._replay:
            replay.back()

    @slot
    def retry(self) -> None:
        """Sets the mistake on show as a flash card."""
        if seat := self._replay and self._replay.seat_to_try_again():
            self._parts.pupil.practise(PracticeState(Exercise.RETRY, length=1), iter([seat]))

    @slot
    def copy_command(self) -> None:
        if self._replay and self._parts.session.capabilities.may_export:
            QGuiApplication.clipboard().setText(round_command(self._replay.record))
            self._parts.notices.tell(Notice.COPIED)

    @property
    def _replay(self) -> RoundReplay | None:
        activity = self._parts.game.activity
        return activity if isinstance(activity, RoundReplay) else None

    def _start(self, round_id: int) -> None:
        session, solver = self._parts.session, self._parts.solver
        if session.journal is not None:
            stored = session.journal.round(round_id)
            judged = session.capabilities.has_coach and solver.request(stored.record.rules)
            self._parts.game.begin(RoundReplay(stored, judged))

    def _refresh(self) -> None:
        if replay := self._replay:
            self.show(replay.state)
