"""Tells the outside how a terminal is doing, and the event log how its last run ended."""

from blackjack_mania.bridge.kiosk import Kiosk, Service
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.venue import Venue
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.terminal.beacon import Beacon, TerminalState


class Reporter:
    def __init__(self, session: Session, venue: Venue, kiosk: Kiosk) -> None:
        self._session = session
        self._venue = venue
        self._kiosk = kiosk
        self._beacon = Beacon(session.setup.folder, venue.state.name)

    def open(self) -> None:
        if self._beacon.open():
            self._session.events.add(LogKind.BAD_END)
        if self._venue.state.problem:
            self._session.events.add(LogKind.FAULT, self._venue.state.problem)
        self.report()

    def report(self) -> None:
        venue, session = self._venue.state, self._session
        if self._kiosk.state.service is Service.OUT_OF_SERVICE:
            self._beacon.tell(
                TerminalState.OUT_OF_SERVICE, venue.problem or session.events.latest_fault
            )
        elif not self._kiosk.state.is_dark:
            self._beacon.tell(TerminalState.IN_SERVICE)
        elif venue.switched_off:
            self._beacon.tell(TerminalState.CLOSED_BY_OPERATOR)
        else:
            self._beacon.tell(TerminalState.CLOSED)

    def close(self) -> None:
        self._beacon.close()
