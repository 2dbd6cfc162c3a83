"""A terminal's visits: the attract screen, the idle warning and the reset."""

import math
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.typed import ViewModel, slot

WARNING_SECONDS = 20
_RETRY_SECONDS = 10


class Service(Enum):
    DESKTOP = auto()  # Not a terminal.
    ATTRACT = auto()
    VISIT = auto()
    WARNING = auto()
    OUT_OF_SERVICE = auto()


class KioskState(NamedTuple):
    service: Service = Service.DESKTOP
    countdown: int = 0


class Kiosk(ViewModel[KioskState]):
    def __init__(
        self, session: Session, preferences: Preferences, game: Game, parent: QObject
    ) -> None:
        super().__init__(KioskState(), parent)
        self._session = session
        self._config = session.setup.terminal
        self._preferences = preferences
        self._game = game
        self._last_input = self._tried_at = session.clock.monotonic()
        self._ends_at = 0.0

    @property
    def idle_seconds(self) -> float:
        return self._session.clock.monotonic() - self._last_input

    @property
    def attended(self) -> bool:
        return self.state.service in (Service.DESKTOP, Service.VISIT, Service.WARNING)

    def note_input(self) -> None:
        self._last_input = self._session.clock.monotonic()

    def end_stale_visit(self) -> None:
        """After a quick restart the visitor is still there. After a long one they have gone."""
        sitting = self._session.sitting
        away = abs(self._session.clock.now() - sitting.last_seen)
        if self._config and away > self._config.idle_seconds and not sitting.seat.in_round:
            self.end_visit()

    def follow_journal(self) -> None:
        if self._config is None:
            return
        if self._session.journal is None:
            self.stop_serving()
        else:
            self.show(KioskState(Service.VISIT if self._is_visited() else Service.ATTRACT))

    def stop_serving(self) -> None:
        if self._config is not None:
            self._tried_at = self._session.clock.monotonic()
            self.show(KioskState(Service.OUT_OF_SERVICE))

    def tick(self) -> None:
        if self._config is None:
            return
        now, idle_limit = self._session.clock.monotonic(), self._config.idle_seconds
        if self.state.service is Service.OUT_OF_SERVICE and now - self._tried_at >= _RETRY_SECONDS:
            self._retry()
        service = self.state.service
        if service is Service.VISIT and self._game.takes_input and not self._is_visited():
            self.end_visit()  # It was a desktop's round, left unfinished in this folder.
        elif service is Service.VISIT and self.idle_seconds >= idle_limit:
            service = Service.WARNING
            self._ends_at = self._last_input + idle_limit + WARNING_SECONDS
        if service is Service.WARNING:
            self.show(KioskState(service, max(0, math.ceil(self._ends_at - now))))
            if now >= self._ends_at:
                self.end_visit()

    @slot
    def begin_visit(self, language: str) -> None:
        """An empty `language` keeps the terminal's own."""
        session, config, journal = self._session, self._config, self._session.journal
        if config and journal and self.state.service is Service.ATTRACT and not self._game.guarded:
            self.note_input()
            self._preferences.reset()
            if language:
                self._preferences.edit("language", language)
            if session.attempt(
                lambda: journal.begin_visit(config.starting_purse, session.clock.now())
            ):
                session.begin_sitting()

    @slot
    def stay(self) -> None:
        if self.state.service is Service.WARNING:
            self.note_input()
            self.follow_journal()

    @slot
    def end_visit(self) -> None:
        session, journal = self._session, self._session.journal
        if (
            journal
            and self.state.service in (Service.VISIT, Service.WARNING)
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
        if session.journal is None and not session.damaged:
            session.open()
        # The fault's own log entry is the write that shows whether it has been mended.
        if session.journal is not None and session.write_log():
            self._game.back_to_play()
            self.follow_journal()
