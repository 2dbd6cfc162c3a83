"""Tells the outside how a terminal is doing, and the event log how its last run ended."""

from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.session import Session
from blackjack_mania.session.visits import Service, Visits
from blackjack_mania.terminal.beacon import Beacon, TerminalState
from blackjack_mania.terminal.config import TerminalConfig


class Reporter:
    def __init__(self, session: Session, doors: Doors, visits: Visits) -> None:
        self._session = session
        self._doors = doors
        self._visits = visits
        self._beacon = Beacon(session.setup.folder, self._config.name)

    @property
    def _config(self) -> TerminalConfig:
        assert self._session.setup.terminal is not None
        return self._session.setup.terminal

    def open(self) -> None:
        if self._beacon.open():
            self._session.events.add(LogKind.BAD_END)
        if self._config.problem:
            self._session.events.add(LogKind.FAULT, self._config.problem)
        if (machine := self._session.setup.machine) and machine.has_update_failed():
            self._session.events.add(LogKind.UPDATE_FAILED)
        self.report()

    def report(self) -> None:
        self._beacon.name, problem = self._config.name, self._config.problem
        if self._visits.state.service is Service.OUT_OF_SERVICE:
            reason = (
                "" if self._config.is_usable else problem
            ) or self._session.events.latest_fault
            self._beacon.tell(TerminalState.OUT_OF_SERVICE, reason)
        elif not self._visits.state.is_dark:
            self._beacon.tell(TerminalState.IN_SERVICE, problem)
        elif self._doors.state.switched_off:
            self._beacon.tell(TerminalState.CLOSED_BY_OPERATOR, problem)
        else:
            self._beacon.tell(TerminalState.CLOSED, problem)

    def close(self) -> None:
        self._beacon.close()
