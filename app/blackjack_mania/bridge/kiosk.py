"""A terminal's visits: the attract screen, the idle warning and the reset."""

import math

from PySide6.QtCore import QEvent, QObject, Signal, Slot
from PySide6.QtGui import QTouchEvent

from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.view_model import ViewModel, shown

ATTRACT, VISIT, WARNING, OUT_OF_SERVICE = "attract", "visit", "warning", "out-of-service"
WARNING_SECONDS = 20
_RETRY_SECONDS = 10
_INPUT = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.Wheel)


class Kiosk(ViewModel):
    stateChanged = Signal()
    state = shown(str, "state", stateChanged)  # Empty on a desktop.
    countdownChanged = Signal()
    countdown = shown(int, "countdown", countdownChanged)

    def __init__(
        self, session: Session, preferences: Preferences, game: Game, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._preferences = preferences
        self._game = game
        self._last_input = self._tried_at = session.clock.monotonic()
        self._ends_at = 0.0
        self.values["state"] = ""
        if config := session.setup.terminal:
            session.began.connect(self._follow_journal)
            session.writeFailed.connect(self._stop_serving)
            game.accepted.connect(self._note_input)  # A screen reader's presses are no events.
            self._follow_journal()
            # After a quick restart the visitor is still there; after a long one, somebody else.
            away = abs(session.clock.now() - session.sitting.last_seen)
            if away > config.idle_seconds and not session.sitting.seat.in_round:
                self.endVisit()

    @property
    def idle_seconds(self) -> float:
        return self._session.clock.monotonic() - self._last_input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT or (isinstance(event, QTouchEvent) and event.isBeginEvent()):
            self._note_input()
        return False

    def tick(self) -> None:
        session, config = self._session, self._session.setup.terminal
        if config is None:
            return
        now = session.clock.monotonic()
        if self.values["state"] == OUT_OF_SERVICE and now - self._tried_at >= _RETRY_SECONDS:
            self._retry()
        state = self.values["state"]
        if state == VISIT and self._game.takes_input and not self._is_visited():
            self.endVisit()  # It was a desktop's round, left unfinished in this folder.
        elif state == VISIT and self.idle_seconds >= config.idle_seconds:
            state, self._ends_at = WARNING, self._last_input + config.idle_seconds + WARNING_SECONDS
        if state == WARNING:
            self.publish(self.countdownChanged, countdown=max(0, math.ceil(self._ends_at - now)))
            self.publish(self.stateChanged, state=WARNING)
            if now >= self._ends_at:
                self.endVisit()

    @Slot(str)
    def beginVisit(self, language: str) -> None:
        session, config = self._session, self._session.setup.terminal
        journal = session.journal
        if config and journal and self.values["state"] == ATTRACT and not self._game.guarded:
            self._note_input()
            self._preferences.reset()
            if language:
                self._preferences.choose("language", language)
            if session.attempt(
                lambda: journal.begin_visit(config.starting_purse, session.clock.now())
            ):
                session.begin_sitting()

    @Slot()
    def stay(self) -> None:
        if self.values["state"] == WARNING:
            self._note_input()
            self._follow_journal()

    @Slot()
    def endVisit(self) -> None:
        session, journal = self._session, self._session.journal
        if (
            journal
            and self.values["state"] in (VISIT, WARNING)
            and session.attempt(session.sitting.seat.abandon)
            and session.attempt(lambda: journal.end_visit(session.clock.now()))
        ):
            self._preferences.reset()
            session.begin_sitting()

    def _is_visited(self) -> bool:
        journal = self._session.journal
        return bool(journal and journal.visit) or self._session.sitting.seat.in_round

    def _retry(self) -> None:
        session = self._session
        self._tried_at = session.clock.monotonic()
        if session.journal is None and not session.values.get("damaged"):
            session.open()
        # The fault's own log entry is the write that shows whether it has been mended.
        if session.journal is not None and session.write_log():
            self._game.backToPlay()
            self._follow_journal()

    @Slot()
    def _note_input(self) -> None:
        self._last_input = self._session.clock.monotonic()

    @Slot()
    def _stop_serving(self) -> None:
        self._tried_at = self._session.clock.monotonic()
        self.publish(self.stateChanged, state=OUT_OF_SERVICE)

    @Slot()
    def _follow_journal(self) -> None:
        if self._session.journal is None:
            self._stop_serving()
        else:
            self.publish(self.stateChanged, state=VISIT if self._is_visited() else ATTRACT)
