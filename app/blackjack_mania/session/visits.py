"""A terminal's service: the attract screen, each visit to its end, and the closed hours."""

import math
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from blackjack_mania.engine.rules import MINIMUM_STAKE
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.session import Session
from blackjack_mania.session.settings import SettingsInForce
from blackjack_mania.system.hooks import Watched

if TYPE_CHECKING:
    from blackjack_mania.terminal.config import TerminalConfig

WARNING_SECONDS = 20
_RETRY_SECONDS = 10
_LAST_CALL_SECONDS = 60
_LAST_ROUND_RESTS = 3  # Seconds for which its result stays on the felt.
_SUMMARY_SECONDS = 30
_LAST_ROUND_SECONDS = 300  # Beyond the idle time. Then the round is finished for the visitor.


class Service(Enum):
    DESKTOP = auto()  # Not a terminal.
    ATTRACT = auto()  # No visit. While the terminal is closed, none can begin.
    VISIT = auto()
    WARNING = auto()
    SUMMARY = auto()
    OUT_OF_SERVICE = auto()


class Ending(Enum):
    """Why a visit ends against the visitor's wish."""

    CLOSING = auto()
    TIME = auto()
    MONEY = auto()


class VisitsState(NamedTuple):
    service: Service = Service.DESKTOP
    countdown: int = 0
    ending: Ending | None = None  # One that is near, or has come.
    is_over: bool = False  # It has come, so no new round starts.
    is_dark: bool = False  # It is closed, and the last visitor has left.


class VisitorsTable(Protocol):
    """What the visits need to know of the table, and the one thing that they do to it."""

    @property
    def guarded(self) -> bool: ...

    @property
    def takes_input(self) -> bool: ...

    @property
    def is_live(self) -> bool: ...

    @property
    def holds_visit(self) -> bool: ...

    def back_to_play(self) -> None: ...


class Visits(Watched[VisitsState]):
    def __init__(
        self, session: Session, doors: Doors, settings: SettingsInForce, table: VisitorsTable
    ) -> None:
        super().__init__(VisitsState())
        self._session = session
        self._doors = doors
        self._settings = settings
        self._table = table
        self._last_input = self._tried_at = self._began_at = session.clock.monotonic()
        self._rests_until = self._resets_at = 0.0
        self._over_since = math.inf
        doors.changed.connect(self._follow_hours)
        session.round_finished.connect(self._await_result)
        session.reconfigured.connect(self._follow_config)

    @property
    def idle_seconds(self) -> float:
        return self._session.clock.monotonic() - self._last_input

    @property
    def attended(self) -> bool:
        return self.state.service is Service.DESKTOP or self.in_visit

    @property
    def in_visit(self) -> bool:
        return self.state.service in (Service.VISIT, Service.WARNING, Service.SUMMARY)

    def note_input(self) -> None:
        self._last_input = self._session.clock.monotonic()

    def note_table_settled(self) -> None:
        """A last round's result now rests on the felt for a moment."""
        if self._rests_until == math.inf:
            self._rests_until = self._session.clock.monotonic() + _LAST_ROUND_RESTS

    def end_stale_visit(self) -> None:
        """After a quick restart the visitor is still there. After a long one they have gone."""
        sitting = self._session.sitting
        away = abs(self._session.clock.now() - sitting.last_seen)
        is_stale = self._config and away > self._config.idle_seconds
        if (is_stale or self._doors.state.closed) and not sitting.seat.in_round:
            self.end_visit()

    def begin_sitting(self) -> None:
        # The calendar is asked only here, so setting the clock does not lengthen a visit.
        self._began_at = self._session.clock.monotonic() - self._session.sitting.time_played.seconds
        self._rests_until, self._over_since = 0.0, math.inf
        self._follow_journal()

    def stop_serving(self) -> None:
        if self._config is not None:
            self._tried_at = self._session.clock.monotonic()
            self._become(VisitsState(Service.OUT_OF_SERVICE, is_dark=self._doors.state.closed))

    def tick(self) -> None:
        now = self._session.clock.monotonic()
        if self.state.service is Service.OUT_OF_SERVICE and now - self._tried_at >= _RETRY_SECONDS:
            self._retry()
        if self.state.service is Service.SUMMARY:
            if self._doors.state.closed or self.idle_seconds >= _SUMMARY_SECONDS:
                self.end_visit()
        elif self.in_visit:
            self._watch_visit(now)

    def begin_visit(self, language: str) -> None:
        """An empty `language` keeps the terminal's own."""
        session, config, journal = self._session, self._config, self._session.journal
        is_free = self.state == VisitsState(Service.ATTRACT) and not self._table.guarded
        if config and journal and is_free:
            self.note_input()
            self._settings.reset()
            if language:
                self._settings.edit("language", language)
            if session.attempt(
                lambda: journal.begin_visit(config.starting_purse, session.clock.now())
            ):
                session.begin_sitting()

    def stay(self) -> None:
        if self.state.service is Service.WARNING:
            self.note_input()
            self._follow_journal()

    def end_visit(self) -> None:
        session, journal = self._session, self._session.journal
        if (
            journal
            and self.in_visit
            and session.attempt(session.sitting.seat.abandon)
            and session.attempt(lambda: journal.end_visit(session.clock.now()))
        ):
            self._settings.reset()
            session.begin_sitting()

    @property
    def _config(self) -> "TerminalConfig | None":
        return self._session.setup.terminal

    @property
    def _is_misconfigured(self) -> bool:
        return self._config is not None and not self._config.is_usable

    def _follow_config(self) -> None:
        if self.state.service is Service.OUT_OF_SERVICE:
            self._retry()

    def _follow_journal(self) -> None:
        if self._config is None:
            return
        if self._session.journal is None or self._is_misconfigured:
            self.stop_serving()
        elif self._is_visited():
            self._show_visit(Service.VISIT)
        else:
            self._become(VisitsState(Service.ATTRACT, is_dark=self._doors.state.closed))

    def _follow_hours(self) -> None:
        if not self.attended:
            self._become(self.state._replace(is_dark=self._doors.state.closed))

    def _watch_visit(self, now: float) -> None:
        assert self._config is not None
        if self.state.service is Service.VISIT:  # In the warning, only an answer counts.
            self._resets_at = self._last_input + self._config.idle_seconds + WARNING_SECONDS
        left = self._resets_at - now
        if left > WARNING_SECONDS:
            self._show_visit(Service.VISIT)
        else:
            self._show_visit(Service.WARNING, max(0, math.ceil(left)))
        is_held = self._session.sitting.seat.in_round or self._table.holds_visit
        is_between_rounds = not is_held and now >= self._rests_until
        has_ended = is_between_rounds and (self.state.is_over or self._is_broke())
        self._over_since = min(self._over_since, now) if self.state.is_over else math.inf
        is_overdue = now - self._over_since > self._config.idle_seconds + _LAST_ROUND_SECONDS
        if left <= 0 or is_overdue or (has_ended and self.state.ending is Ending.CLOSING):
            self.end_visit()
        elif self._table.takes_input and not self._is_visited():
            self.end_visit()  # It was a desktop's round, left unfinished in this folder.
        elif has_ended:
            self.note_input()
            ending = self.state.ending if self.state.is_over else Ending.MONEY
            self._become(VisitsState(Service.SUMMARY, ending=ending, is_over=True))
            self._table.back_to_play()
        elif self.state.is_over and not (self._table.is_live or self._table.holds_visit):
            self._table.back_to_play()  # Only a round for money or in a match may be finished.

    def _show_visit(self, service: Service, countdown: int = 0) -> None:
        assert self._config is not None
        allowed = self._config.visit_minutes * 60 or math.inf
        left = self._began_at + allowed - self._session.clock.monotonic()
        if self._doors.state.closed or left <= 0:
            ending = Ending.CLOSING if self._doors.state.closed else Ending.TIME
            self._become(VisitsState(service, countdown, ending, is_over=True))
        elif self._doors.closes_within(_LAST_CALL_SECONDS):
            self._become(VisitsState(service, countdown, Ending.CLOSING))
        else:
            is_near = left <= min(_LAST_CALL_SECONDS, allowed / 2)
            self._become(VisitsState(service, countdown, Ending.TIME if is_near else None))

    def _is_broke(self) -> bool:
        journal, may_top_up = self._session.journal, self._session.capabilities.may_top_up
        return journal is not None and journal.purse < MINIMUM_STAKE and not may_top_up

    def _is_visited(self) -> bool:
        journal = self._session.journal
        return bool(journal and journal.visit) or self._session.sitting.seat.in_round

    def _await_result(self) -> None:
        self._rests_until = math.inf

    def _retry(self) -> None:
        session = self._session
        self._tried_at = session.clock.monotonic()
        if session.journal is None and not session.damaged:
            session.open()
        # The fault's own log entry is the write that shows whether it has been mended.
        if session.journal is not None and session.events.write() and not self._is_misconfigured:
            self._table.back_to_play()
            self._follow_journal()
