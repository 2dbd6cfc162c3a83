"""Decides what covers the table. There is at most one page, the most urgent."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import LONG_GUARD, Activity
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.base.fingers import Fingers, LastPress
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.limits import Limits
from blackjack_mania.bridge.terminal.kiosk import Kiosk
from blackjack_mania.bridge.terminal.operator import Access, Home, Operator
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.session.session import Session
from blackjack_mania.session.visits import Service

_BY_SERVICE = {
    Service.ATTRACT: Page.ATTRACT,
    Service.WARNING: Page.IDLE_WARNING,
    Service.SUMMARY: Page.SUMMARY,
    Service.OUT_OF_SERVICE: Page.OUT_OF_SERVICE,
}


class NavigationState(NamedTuple):
    page: Page = Page.NONE
    source: str = ""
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
        load_pages: Callable[[], object],
        parent: QObject,
    ) -> None:
        super().__init__(NavigationState(), parent)
        self.is_returning = False  # The page being filled comes back after a replay or practice.
        self._session = session
        self._game = game
        self._limits = limits
        self._kiosk = kiosk
        self._operator = operator
        self._notices = notices
        self._fingers = fingers
        self._load_pages = load_pages
        self._fillers = defaultdict[Page, list[Callable[[], object]]](list)
        self._opened = Page.NONE  # By the player, or in the menu by the operator.
        self._return_to = Page.NONE
        self._filled = Page.NONE  # It is on show, or about to be.
        self._after_leaving = Page.NONE  # The player asked for it, and must leave a match first.
        self._is_filling = False
        self._access = (Access.CLOSED, Home.MENU)
        self._bounce = Alarm(session.clock, self._settle, self)
        game.activity_changed.connect(self._follow_activity)
        game.top_up_asked.connect(self._ask_about_top_up)
        for source in (limits, kiosk):
            source.changed.connect(self._update)
        operator.changed.connect(self._follow_operator)

    @property
    def guarded(self) -> bool:
        return self._bounce.active

    def before_showing(self, page: Page, fill: Callable[[], object]) -> None:
        """A page's view model asks for this once, when it is made."""
        self._fillers[page].append(fill)

    def shows(self, *pages: Page) -> bool:
        return self._filled in pages

    def forget_pages(self) -> None:
        """Somebody else has the screen now."""
        self._opened = self._return_to = Page.NONE
        self._update()

    @slot
    def open(self, page: Page) -> None:
        game = self._game
        if page is Page.STAKE_PAD and not (
            game.takes_chips and game.allows(game.seat.between_rounds_refusal())
        ):
            return
        can = self._session.capabilities
        if page is Page.LOBBY and not (can.may_change_table or can.matches):
            return
        if page.value.needs_players and not can.has_players:
            return
        self._after_leaving = Page.NONE
        if page.value.shows_real_game and game.activity.asks_before_leaving:
            page, self._after_leaving = Page.LEAVE_MATCH, page
        elif page.value.shows_real_game and not game.is_live:
            self._return_to = Page.NONE
            game.back_to_play()
        self._notices.dismiss()
        self._limits.note_input()
        self._opened = page
        self._update()

    @slot
    def close(self) -> None:
        if self.shows(Page.PIN_PAD, Page.OPERATOR_MENU):
            self._operator.close()
        self._operator.cancel()
        self._opened = Page[self._filled.value.closes_to]
        self._update()

    def leave_activity(self) -> None:
        self._return_to = self._after_leaving
        self._game.back_to_play()

    @slot
    def confirm_top_up(self) -> None:
        if self.shows(Page.TOP_UP):
            self._game.carry_out(Action.TOP_UP)
            self.close()

    def _ask_about_top_up(self) -> None:
        self.open(Page.TOP_UP)

    def _follow_operator(self) -> None:
        before, self._access = (
            self._access,
            (self._operator.state.access, self._operator.state.home),
        )
        if self._access == before:
            self._update()
        else:
            self.forget_pages()

    def _follow_activity(self, ended: Activity) -> None:
        was_live, is_live = ended is self._game.live, self._game.is_live
        if was_live and not is_live:
            self._return_to = self._opened if self._opened.value.is_returned_to else Page.NONE
            self._opened = Page.NONE
            self._update()
        elif is_live and not was_live:
            self._opened, self.is_returning = self._return_to, True
            self._update()
            self.is_returning = False
            if not self.state.covered:
                self._game.guard(LONG_GUARD, chips_too=True)

    def _update(self) -> None:
        if self._is_filling:
            return
        page = self._fill_most_urgent()
        if page is self.state.page:
            return
        if page is Page.NONE:
            self.show(NavigationState())
            # If a tap uncovered the table, its bounce must not land there.
            self._game.guard(LONG_GUARD, chips_too=True)
        else:
            self._bounce.start(LONG_GUARD)
            self.show(NavigationState(page, page.value.source, True, self._fingers.state))

    def _fill_most_urgent(self) -> Page:
        """Filling a page reads the journal, and damage found there makes another one urgent."""
        self._is_filling = True
        try:
            while (page := self._most_urgent()) is not self._filled:
                self._filled = page
                if page.value.shows_real_game:
                    self._game.place.skip_to_end()
                if page is not Page.NONE:
                    self._load_pages()
                for fill in self._fillers[page]:
                    fill()
        finally:
            self._is_filling = False
        return page

    def _most_urgent(self) -> Page:
        opened = None if self._opened is Page.NONE else self._opened
        operator, kiosk = self._operator.state, self._kiosk.state
        if operator.question is not None:
            return Page.CONFIRM
        if operator.home is Home.WELCOME:  # Until touch is checked, no button can be trusted.
            return self._opened if self._opened in (Page.TOUCH_CHECK, Page.KEEP) else Page.WELCOME
        if operator.home is Home.SET_UP:
            return Page.EQUIPMENT if opened in (None, Page.CONFIG) else self._opened
        if operator.access is Access.MENU:
            return opened or (Page.OPERATOR_MENU if self._game.is_live else Page.NONE)
        if operator.access is Access.PIN:
            return Page.TOUCH_CHECK if opened is Page.TOUCH_CHECK else Page.PIN_PAD
        if kiosk.is_dark:
            return Page.CLOSED
        if kiosk.service in _BY_SERVICE:
            return _BY_SERVICE[kiosk.service]
        if self._session.damaged and not self._opened.value.needs_players:
            return Page.RECOVERY
        return opened or (Page.REMINDER if self._limits.state.reminder_due else Page.NONE)

    def _settle(self) -> None:
        self.show(self.state._replace(opened_by=LastPress()))
