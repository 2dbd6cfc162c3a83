"""The way in for a terminal's operator, by the held corner and the PIN, and what it allows."""

from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.base.alarm import Hold
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session
from blackjack_mania.session.visits import Visits

if TYPE_CHECKING:
    from blackjack_mania.terminal.pin import PinGate

_CORNER_BEATS = 29  # Just under three seconds, so that a hold of three is enough.
_RESCUE_BEATS = 99
_SAVE_LOCKOUT_EVERY = 5


class Access(Enum):
    CLOSED = auto()
    PIN = auto()
    MENU = auto()


class Home(Enum):
    """What the operator's pages close to."""

    MENU = auto()
    WELCOME = auto()  # A new terminal waits for its first touch.
    SET_UP = auto()


class Command(Enum):
    """Each is drastic, so it is asked about first."""

    CLOSE = auto()
    RESTART = auto()
    SHUT_DOWN = auto()
    EXIT = auto()


# Idle seconds, so that neither is left open for a visitor.
_CLOSES_AFTER = {Access.PIN: 30, Access.MENU: 120}


class OperatorState(NamedTuple):
    access: Access = Access.CLOSED
    typed: int = 0
    wrong: bool = False
    locked_seconds: int = 0
    question: Command | None = None
    home: Home = Home.MENU


class Operator(ViewModel[OperatorState]):
    exit_asked = Signal(int)  # With an ExitStatus.
    rescue_asked = Signal()  # To calibrate touch before the PIN, which then confirms it.

    def __init__(
        self,
        session: Session,
        doors: Doors,
        visits: Visits,
        game: Game,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(OperatorState(), parent)
        self._session = session
        self._doors = doors
        self._visits = visits
        self._game = game
        self._notices = notices
        self._digits = ""
        self._gate_saved = 0.0
        self._is_busy = False
        self._corner = Hold(session.clock, self._corner_held, self)
        self._anywhere = Hold(session.clock, self._held_anywhere, self)

    @property
    def in_menu(self) -> bool:
        return self.state.access is Access.MENU

    def tick(self) -> None:
        if not self._session.capabilities.has_visits:
            return
        now, access = self._session.clock.monotonic(), self.state.access
        if now - self._gate_saved >= _SAVE_LOCKOUT_EVERY:
            self._gate_saved = now
            self._gate.tick()
        if access is Access.PIN:
            self.show(self.state._replace(locked_seconds=self._gate.seconds_locked()))
        is_watched = access is not Access.CLOSED and not self._is_busy
        if is_watched and self._visits.idle_seconds >= _CLOSES_AFTER[access]:
            self.close()

    def set_busy(self, is_busy: bool) -> None:
        """The menu stays open for a long job, and for a while after it."""
        self._is_busy = is_busy
        self._visits.note_input()

    def go_home(self, home: Home) -> None:
        self.show(OperatorState(Access.MENU, home=home))

    @slot
    def skip_welcome(self) -> None:
        """For somebody with a keyboard, whose terminal may have no touch to check."""
        if self.state.home is Home.WELCOME:
            self.go_home(Home.SET_UP)

    @slot
    def press_corner(self) -> None:
        if self._session.capabilities.has_visits and self.state.access is Access.CLOSED:
            self._corner.begin()

    @slot
    def release_corner(self) -> None:
        self._corner.end()

    @slot
    def hold_anywhere(self, is_down: bool) -> None:
        if is_down and self._session.setup.machine:
            self._anywhere.begin()
        else:
            self._anywhere.end()

    @slot
    def type_digit(self, digit: int) -> None:
        if self._takes_keys():
            self._show_pad(f"{self._digits}{digit}"[: self._gate.longest])

    @slot
    def erase(self) -> None:
        if self._takes_keys():
            self._show_pad(self._digits[:-1])

    @slot
    def enter(self) -> None:
        if not (self._takes_keys() and self._digits):
            return
        accepted = self._gate.try_pin(self._digits)
        self._session.events.add(LogKind.MENU if accepted else LogKind.WRONG_PIN)
        self._show_pad("", wrong=not accepted)
        if accepted:
            self._game.back_to_play()
            self.show(OperatorState(Access.MENU))

    @slot
    def close(self) -> None:
        self._digits = ""
        if self.state.home is not Home.MENU and not self._gate.has_pin():
            self.go_home(Home.WELCOME)  # Without a PIN nobody could ever come back.
            return
        if self.in_menu:
            self._game.back_to_play()  # A recalled round may be another visitor's.
        self.show(OperatorState())

    def set_volume(self, percent: int) -> None:
        if self.in_menu:
            self._doors.switch(self._doors.state.switched_off, percent)

    def set_closed(self, closed: bool) -> None:
        if closed and self._visits.in_visit:
            self.ask(Command.CLOSE)
        elif self.in_menu:
            self._switch_off(closed)

    @slot
    def ask(self, command: Command) -> None:
        if self.in_menu and (command is not Command.EXIT or self._session.capabilities.may_exit):
            self.show(self.state._replace(question=command))

    @slot
    def restart(self) -> None:
        """With no question, where the page has just said what it is for."""
        if self.in_menu:
            self._carry_out(Command.RESTART)

    def cancel(self) -> None:
        self.show(self.state._replace(question=None))

    @slot
    def confirm(self) -> None:
        command = self.state.question
        self.cancel()
        self._carry_out(command)

    def _carry_out(self, command: Command | None) -> None:
        from blackjack_mania.terminal.exits import ExitStatus

        if command is Command.CLOSE:
            self._switch_off(True)
        elif command is not None:
            if not self._session.sitting.seat.in_round:
                self._visits.end_visit()
            kind, status = {
                Command.RESTART: (LogKind.RESTART, ExitStatus.RESTART),
                Command.SHUT_DOWN: (LogKind.SHUT_DOWN, ExitStatus.SHUT_DOWN),
                Command.EXIT: (LogKind.EXIT, ExitStatus.EXIT),
            }[command]
            self._session.events.add(kind)
            self.exit_asked.emit(int(status))

    def _switch_off(self, closed: bool) -> None:
        self._session.events.add(LogKind.CLOSED if closed else LogKind.OPENED)
        self._doors.switch(closed, self._doors.state.volume)

    @cached_property
    def _gate(self) -> "PinGate":
        # Only here: the terminal's modules would slow a desktop's start.
        from blackjack_mania.terminal.pin import PinGate

        return PinGate(self._session.setup.folder, self._session.clock)

    def _corner_held(self, beats: int) -> bool:
        if beats < _CORNER_BEATS:
            return True
        self._visits.note_input()
        if self._gate.has_pin():
            self._show_pad("")
        else:
            self._notices.tell(Notice.NO_PIN)
        return False

    def _held_anywhere(self, beats: int) -> bool:
        if beats < _RESCUE_BEATS:
            return True
        if self.state.access is Access.CLOSED and self._gate.has_pin():
            self._visits.note_input()
            self._show_pad("")
            self.rescue_asked.emit()
        return False

    def _takes_keys(self) -> bool:
        return self.state.access is Access.PIN and not self._gate.seconds_locked()

    def _show_pad(self, digits: str, wrong: bool = False) -> None:
        self._digits = digits
        self.show(OperatorState(Access.PIN, len(digits), wrong, self._gate.seconds_locked()))
