"""Rotation and touch. Either could lock the operator out, so a change undoes itself unless kept."""

import math
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.terminal.operator import Access, Home
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.notices import Notice
from blackjack_mania.terminal.machine import Refusal
from blackjack_mania.terminal.touch_fit import Touch

_TARGETS = 4
_NEAR = 0.025  # Of the window. A finger aims no better.
_SAME_PLACE = 0.05  # A second touch so near the last is its bounce.
_KEEP_SECONDS = 20
_GIVE_UP_SECONDS = 30


class Trial(Enum):
    ROTATION = auto()
    TOUCH = auto()


class ScreenState(NamedTuple):
    target: int = 0  # As many as have been touched.
    strayed: bool = False  # The last touches made no sense, so the check has begun again.
    trial: Trial | None = None
    countdown: int = 0


class ScreenCheck(ViewModel[ScreenState]):
    def __init__(self, office: Office, parent: QObject) -> None:
        super().__init__(ScreenState(), parent)
        self._office = office
        self._parts = parts = office.parts
        self._touches: list[Touch] = []
        self._awaits_pin = False
        self._second = Alarm(parts.session.clock, self._count_down, self)
        self._patience = Alarm(parts.session.clock, self._give_up, self)
        parts.navigation.changed.connect(self._undo_if_left)
        parts.operator.rescue_asked.connect(self._rescue)
        parts.operator.changed.connect(self._follow_pin)

    @slot
    def turn(self, degrees: int) -> None:
        if self._office.is_open and degrees != self._parts.venue.state.rotation:
            self._parts.venue.try_rotation(degrees)
            self._begin_trial(Trial.ROTATION)

    @slot
    def check_touch(self) -> None:
        if self._office.is_open:
            self._begin_check(strayed=False)

    @slot
    def touch(self, aimed_x: float, aimed_y: float, felt_x: float, felt_y: float) -> None:
        """In fractions of the window."""
        touches, felt = self._touches, (felt_x, felt_y)
        if len(touches) == _TARGETS or (
            touches and math.dist(touches[-1].felt, felt) < _SAME_PLACE
        ):
            return
        touches.append(Touch((aimed_x, aimed_y), felt))
        self.show(self.state._replace(target=len(touches)))
        self._patience.start(_GIVE_UP_SECONDS)
        if len(touches) < _TARGETS:
            return
        self._patience.stop()
        if all(math.dist(*touch) <= _NEAR for touch in touches):
            self._go_on()
            self._parts.notices.tell(Notice.TOUCH_TRUE)
        else:
            self._office.ask_machine(lambda it: it.try_touch(touches), self._tried, self._refused)

    @slot
    def keep(self) -> None:
        trial, office = self._end_trial(), self._office
        if trial is Trial.TOUCH:
            self._keep_touch()
        if trial is not None:
            self._go_on()
        if trial is Trial.ROTATION:
            office.save({"rotation": str(self._parts.venue.state.rotation)})
            self._parts.venue.follow_config()  # If that failed, it turns back.

    def _keep_touch(self) -> None:
        events = self._office.session.events
        self._office.ask_machine(lambda it: it.keep_touch(), lambda _: events.add(LogKind.TOUCH))

    def _rescue(self) -> None:
        self._begin_check(strayed=False)

    def _follow_pin(self) -> None:
        """Anybody can begin a rescue, so only the PIN keeps what came of it."""
        access = self._parts.operator.state.access
        if self._awaits_pin and access is not Access.PIN:
            self._awaits_pin = False
            if access is Access.MENU:
                self._keep_touch()
            else:
                self._office.ask_machine(lambda it: it.undo_touch())

    def _begin_check(self, strayed: bool) -> None:
        self._touches = []
        self.show(ScreenState(strayed=strayed))
        self._patience.start(_GIVE_UP_SECONDS)
        self._parts.navigation.open(Page.TOUCH_CHECK)

    def _tried(self, _: None) -> None:
        if not self._parts.navigation.shows(Page.TOUCH_CHECK):
            self._office.ask_machine(lambda it: it.undo_touch())
        elif self._office.is_open:
            self._begin_trial(Trial.TOUCH)
        else:
            self._awaits_pin = True
            self._go_on()

    def _refused(self, reason: Refusal) -> None:
        if not self._parts.navigation.shows(Page.TOUCH_CHECK):
            return
        if reason is Refusal.STRAY_TOUCHES:
            self._begin_check(strayed=True)
        else:
            self._go_on()
            self._office.tell_refusal(reason)

    def _go_on(self) -> None:
        if self._parts.operator.state.home is Home.WELCOME:
            self._parts.operator.go_home(Home.SET_UP)
        else:
            self._parts.navigation.close()

    def _give_up(self) -> None:
        if self._parts.navigation.shows(Page.TOUCH_CHECK):
            self._parts.navigation.close()

    def _begin_trial(self, trial: Trial) -> None:
        self._parts.navigation.open(Page.KEEP)
        self.show(ScreenState(trial=trial, countdown=_KEEP_SECONDS))
        self._second.start(1)

    def _end_trial(self) -> Trial | None:
        trial = self.state.trial
        self._second.stop()
        self.show(self.state._replace(trial=None))
        return trial

    def _count_down(self) -> None:
        if self.state.countdown > 1:
            self.show(self.state._replace(countdown=self.state.countdown - 1))
            self._second.start(1)
        else:
            self._parts.navigation.close()

    def _undo_if_left(self) -> None:
        if self.state.trial is None or self._parts.navigation.shows(Page.KEEP):
            return
        if self._end_trial() is Trial.TOUCH:
            self._office.ask_machine(lambda it: it.undo_touch())
        self._parts.venue.follow_config()
        self._parts.notices.tell(Notice.CHANGE_UNDONE)
