"""Decides what covers the table. There is at most one page, the most urgent."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.actions import LONG_GUARD
from blackjack_mania.bridge.alarm import Alarm
from blackjack_mania.bridge.fingers import Fingers, LastPress
from blackjack_mania.bridge.game import Game, Mode
from blackjack_mania.bridge.kiosk import Kiosk, Service
from blackjack_mania.bridge.limits import Limits
from blackjack_mania.bridge.notices import Notices
from blackjack_mania.bridge.operator import Access, Operator
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.typed import ViewModel, slot


class Page(Enum):
    NONE = auto()
    SETTINGS = auto()
    INFO = auto()
    ABOUT = auto()
    HISTORY = auto()
    STATISTICS = auto()
    LEARN = auto()
    EXPLANATION = auto()
    GLOSSARY = auto()
    STAKE_PAD = auto()
    LOBBY = auto()
    PLAYERS = auto()
    NAMING = auto()
    SET_ASIDE = auto()
    TRANSFER = auto()
    TOP_UP = auto()
    REMINDER = auto()
    RECOVERY = auto()
    LEAVE = auto()
    ATTRACT = auto()
    IDLE_WARNING = auto()
    OUT_OF_SERVICE = auto()
    PIN_PAD = auto()
    OPERATOR_MENU = auto()
    DEVICE_TEST = auto()
    DAY_METERS = auto()
    CONFIRM = auto()
    SUMMARY = auto()
    CLOSED = auto()


_BY_SERVICE = {
    Service.ATTRACT: Page.ATTRACT,
    Service.WARNING: Page.IDLE_WARNING,
    Service.SUMMARY: Page.SUMMARY,
    Service.OUT_OF_SERVICE: Page.OUT_OF_SERVICE,
}
_FROM_PLAYERS = (Page.NAMING, Page.SET_ASIDE, Page.TRANSFER)  # Closing one goes back there.
_OF_PLAYERS = (Page.PLAYERS, *_FROM_PLAYERS)  # One player's damaged data must not hold up the rest.
_COME_BACK_TO = (Page.HISTORY, Page.LEARN)  # After a replay or practice that began there.
# They are about the real game.
_LEAVE_REPLAY = (Page.HISTORY, Page.STATISTICS, Page.LEARN, Page.LOBBY, Page.PLAYERS)


class NavigationState(NamedTuple):
    page: Page = Page.NONE
    covered: bool = False
    opened_by: LastPress = LastPress()  # For a moment, a tap in the same place is a bounce.


class Navigation(ViewModel[NavigationState]):
    def __init__(
        self,
        session: Session,
        game: Game,
        limits: Limits,
        kiosk: Kiosk,
        operator: Operator,
        notices: Notices,
        fingers: Fingers,
        prepare: Callable[[Page, bool], None],
        parent: QObject,
    ) -> None:
        """`prepare` fills a page before it shows, and is told if a replay is returning to it."""
        super().__init__(NavigationState(), parent)
        self._session = session
        self._game = game
        self._limits = limits
        self._kiosk = kiosk
        self._operator = operator
        self._notices = notices
        self._fingers = fingers
        self._prepare = prepare
        self._opened = Page.NONE  # By the player, or in the menu by the operator.
        self._return_to = Page.NONE
        self._mode, self._access = Mode.LIVE, Access.CLOSED
        self._bounce = Alarm(session.clock, self._settle, self)
        for source in (game, limits, kiosk, operator):
            source.changed.connect(self._follow)

    @property
    def guarded(self) -> bool:
        return self._bounce.active

    def begin_sitting(self) -> None:
        self._opened = self._return_to = Page.NONE
        self._follow()

    @slot
    def open(self, page: Page) -> None:
        game = self._game
        if page is Page.STAKE_PAD and not (
            game.takes_chips and game.allows(game.seat.top_up_refusal())
        ):
            return
        if page in _OF_PLAYERS and not self._session.capabilities.has_players:
            return
        if page in _LEAVE_REPLAY and not game.is_live:
            self._return_to = Page.NONE
            game.back_to_play()
        self._notices.dismiss()
        self._limits.note_input()
        self._opened = page
        self._follow()

    @slot
    def close(self) -> None:
        if self.state.page in (Page.PIN_PAD, Page.OPERATOR_MENU):
            self._operator.close()
        self._operator.cancel()
        self._opened = Page.PLAYERS if self.state.page in _FROM_PLAYERS else Page.NONE
        self._follow()

    def _follow(self) -> None:
        returning = False
        mode, access = self._game.state.mode, self._operator.state.access
        if access is not self._access:
            self._opened = self._return_to = Page.NONE
        elif mode is not self._mode and mode is Mode.LIVE:
            self._opened, returning = self._return_to, True
        elif mode is not self._mode and self._mode is Mode.LIVE:
            self._return_to = self._opened if self._opened in _COME_BACK_TO else Page.NONE
            self._opened = Page.NONE
        left_side_table = mode is not self._mode and mode is Mode.LIVE
        self._mode, self._access = mode, access
        before, page = self.state.page, self._most_urgent()
        if page is not before:
            self._turn_to(page, returning)
        if page is Page.NONE and (before is not page or left_side_table):
            # If a tap uncovered the table, its bounce must not land there.
            self._game.guard(LONG_GUARD, chips_too=True)

    def _turn_to(self, page: Page, returning: bool) -> None:
        covered = page is not Page.NONE
        if covered:
            # Filling a page may settle the stage, which comes back to `_follow`.
            shown, self.state = self.state, self.state._replace(page=page)
            self._prepare(page, returning)
            if self.state.page is not page:
                return
            self.state = shown
            self._bounce.start(LONG_GUARD)
        self.show(NavigationState(page, covered, self._fingers.state if covered else LastPress()))

    def _most_urgent(self) -> Page:
        opened = None if self._opened is Page.NONE else self._opened
        if self._operator.state.question is not None:
            return Page.CONFIRM
        if self._access is Access.MENU:
            return opened or (Page.OPERATOR_MENU if self._mode is Mode.LIVE else Page.NONE)
        if self._access is Access.PIN:
            return Page.PIN_PAD
        if self._kiosk.state.is_dark:
            return Page.CLOSED
        if self._kiosk.state.service in _BY_SERVICE:
            return _BY_SERVICE[self._kiosk.state.service]
        if self._session.damaged and opened not in _OF_PLAYERS:
            return Page.RECOVERY
        return opened or (Page.REMINDER if self._limits.state.reminder_due else Page.NONE)

    def _settle(self) -> None:
        self.show(self.state._replace(opened_by=LastPress()))
