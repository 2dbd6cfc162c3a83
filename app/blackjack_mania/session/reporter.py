"""Tells the outside how a terminal is doing, and the event log how its last run ended."""

from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.session import Session
from blackjack_mania.session.visits import Service, Visits
from blackjack_mania.terminal.beacon import Beacon, TerminalState


class Reporter:
    def __init__(self, session: Session, doors: Doors, visits: Visits) -> None:
        config = session.setup.terminal
        assert config is not None
        self._session = session
        self._doors = doors
        self._visits = visits
        self._problem = config.problem
        self._beacon = Beacon(session.setup.folder, config.name)

    def open(self) -> None:
        if self._beacon.open():
            self._session.events.add(LogKind.BAD_END)
        if self._problem:
            self._session.events.add(LogKind.FAULT, self._problem)
        self.report()

    def report(self) -> None:
        if self._visits.state.service is Service.OUT_OF_SERVICE:
            reason = self._problem or self._session.events.latest_fault
            self._beacon.tell(TerminalState.OUT_OF_SERVICE, reason)
        elif not self._visits.state.is_dark:
            self._beacon.tell(TerminalState.IN_SERVICE)
        elif self._doors.state.switched_off:
            self._beacon.tell(TerminalState.CLOSED_BY_OPERATOR)
        else:
            self._beacon.tell(TerminalState.CLOSED)

    def close(self) -> None:
        self._beacon.close()
