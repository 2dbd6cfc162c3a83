"""The operator's page for a USB stick. Nothing on it is read until a task asks for that."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from functools import cached_property, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.operating.stick_jobs import StickJobs
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.terminal.operator import Home
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.errors import JournalDamagedError, JournalError, JournalTooNewError
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.terminal import stick
from blackjack_mania.terminal.machine import RefusedError, updates_in
from blackjack_mania.terminal.mistakes import ConfigMistake

_LOOK_SECONDS = 0.25
_LONG_SECONDS = 120
_MOST_OFFERS = 60
_FAILURES = (RefusedError, stick.SettingsRefusedError, JournalError, BadInputError, OSError)


class StickTask(Enum):
    METERS = auto()
    SAVE_SETTINGS = auto()
    LOAD_SETTINGS = auto()
    LOGO = auto()
    BACK_UP = auto()
    RESTORE = auto()
    UPDATE = auto()


class StickStep(Enum):
    TASKS = auto()
    WORKING = auto()
    CHOOSING = auto()
    ASKING = auto()
    DONE = auto()
    FAILED = auto()


class StickTrouble(Enum):
    """The first ones are named like the machine's refusals."""

    NO_STICK = auto()
    SEVERAL_STICKS = auto()
    UNFORMATTED = auto()
    READ_ONLY = auto()
    FULL = auto()
    PULLED_OUT = auto()
    DAMAGED_UPDATE = auto()
    FOREIGN_UPDATE = auto()
    OLDER_UPDATE = auto()
    NOTHING_FOUND = auto()
    BAD_SETTINGS = auto()
    DAMAGED_DATA = auto()
    NEWER_DATA = auto()
    FAILED = auto()


class StickState(NamedTuple):
    step: StickStep = StickStep.TASKS
    task: StickTask = StickTask.METERS
    percent: int | None = None
    names: tuple[str, ...] = ()  # What the stick offers, or what was written to it.
    chosen: str = ""
    rounds: int = 0  # In the backup.
    own_rounds: int = 0
    took_pin: bool = False
    is_last: bool = False  # The job was long, so the operator may have gone. Closing ends the menu.
    trouble: StickTrouble | None = None
    mistake: ConfigMistake | None = None


_LOOKS = {
    StickTask.LOAD_SETTINGS: stick.settings_on,
    StickTask.LOGO: stick.pictures_in,
    StickTask.RESTORE: stick.backups_on,
    StickTask.UPDATE: lambda top: list(dict.fromkeys(it.version for it in updates_in(top))),
}


class UsbStick(ViewModel[StickState]):
    def __init__(self, office: Office, parent: QObject) -> None:
        super().__init__(StickState(), parent)
        self._office = office
        self._session = office.session
        self._event_names: dict[str, str] = {}
        self._look = Alarm(office.session.clock, self._show_progress, self)
        office.parts.navigation.before_showing(Page.STICK, self._start_over)
        office.parts.navigation.changed.connect(self._lock_if_left)

    @slot
    def name_event(self, kind: LogKind, words: str) -> None:
        """For the event log's file. Only QML has the words."""
        self._event_names[kind] = words

    @slot
    def back(self) -> None:
        is_last = self.state.is_last
        self._start_over()
        if is_last:
            self._office.parts.operator.close()

    def _lock_if_left(self) -> None:
        if self.state.is_last and not self._office.parts.navigation.shows(Page.STICK):
            self.back()

    def _start_over(self) -> None:
        if self.state.step is not StickStep.WORKING:
            self._jobs.clear()
            self.show(StickState())

    @slot
    def begin(self, task: StickTask) -> None:
        if not self._office.is_open or self.state.step is StickStep.WORKING or self.state.is_last:
            return
        self.show(StickState(task=task))
        jobs, language = self._jobs, self._office.parts.preferences.state.language
        if task in _LOOKS:
            self._run(lambda: jobs.find(_LOOKS[task]), self._offer)
        elif task is StickTask.METERS:
            self._run(lambda: jobs.save_meters(language, self._event_names), self._saved)
        elif task is StickTask.SAVE_SETTINGS:
            self._run(lambda: jobs.save_settings(os.environ.get("TZ", "")), self._saved)
        else:
            self._run(jobs.back_up, self._saved)

    @slot
    def choose(self, place: int) -> None:
        if self.state.step is not StickStep.CHOOSING:
            return
        jobs, name, task = self._jobs, self.state.names[place], self.state.task
        self.show(self.state._replace(chosen=name))
        if task is StickTask.LOGO:
            self._run(
                lambda: jobs.fetch_logo(name), lambda logo: self._load(partial(jobs.use_logo, logo))
            )
        elif task is StickTask.LOAD_SETTINGS:
            self._run(lambda: jobs.fetch_settings(name), lambda _: self._ask(0))
        elif task is StickTask.RESTORE:
            self._run(lambda: jobs.fetch_backup(name), self._ask)
        else:
            self._ask(0)

    @slot
    def confirm(self) -> None:
        state, jobs = self.state, self._jobs
        if not (self._office.is_open and state.step is StickStep.ASKING):
            return
        if state.task is StickTask.UPDATE:
            self._run(lambda: jobs.install(state.chosen), self._installed)
        elif state.task is StickTask.LOAD_SETTINGS:
            self._attempt(lambda: self._load(jobs.use_settings))
        else:
            self._attempt(lambda: self._restore(state))

    @cached_property
    def _jobs(self) -> StickJobs:
        assert self._office.machine is not None
        return StickJobs(self._office, self._office.machine)

    def _run(self, job: Callable[[], Any], then: Callable[[Any], object]) -> None:
        operator, began = self._office.parts.operator, self._session.clock.monotonic()

        def report(done: Future[Any]) -> None:
            operator.set_busy(False)
            self._look.stop()
            is_long = self._session.clock.monotonic() - began > _LONG_SECONDS
            self.show(self.state._replace(is_last=is_long and operator.state.home is Home.MENU))
            self._attempt(lambda: then(done.result()))

        self._jobs.percent = None
        operator.set_busy(True)
        self.show(self.state._replace(step=StickStep.WORKING, percent=None))
        self._look.start(_LOOK_SECONDS)
        self._session.workers.run(job, report)

    def _attempt(self, work: Callable[[], object]) -> None:
        """Whatever goes wrong, the page does not stay at "working"."""
        try:
            work()
        except Exception as error:
            mistake = error.mistake if isinstance(error, stick.SettingsRefusedError) else None
            self._fail(_trouble_of(error), mistake)
            if not isinstance(error, _FAILURES):
                raise
            self._session.events.add(LogKind.REFUSED, str(error))

    def _fail(self, trouble: StickTrouble, mistake: ConfigMistake | None = None) -> None:
        self._jobs.clear()
        self.show(self.state._replace(step=StickStep.FAILED, trouble=trouble, mistake=mistake))

    def _show_progress(self) -> None:
        self.show(self.state._replace(percent=self._jobs.percent))
        self._look.start(_LOOK_SECONDS)

    def _offer(self, names: list[str]) -> None:
        if names:
            self.show(
                self.state._replace(step=StickStep.CHOOSING, names=tuple(names[:_MOST_OFFERS]))
            )
        else:
            self._fail(StickTrouble.NOTHING_FOUND)

    def _ask(self, rounds: int) -> None:
        own = self._session.journal.last_round_id if self._session.journal else 0
        self.show(self.state._replace(step=StickStep.ASKING, rounds=rounds, own_rounds=own))

    def _saved(self, names: list[str]) -> None:
        self.show(self.state._replace(names=tuple(names)))
        self._done(LogKind.SAVED, ", ".join(names))

    def _load(self, use: Callable[[], None]) -> None:
        use()
        self._done(LogKind.LOADED, self.state.chosen)

    def _installed(self, _: None) -> None:
        self._done(LogKind.UPDATE, self.state.chosen)

    def _restore(self, asked: StickState) -> None:
        self.show(asked._replace(is_last=False))
        try:
            took_pin = self._jobs.use_backup(asked.chosen)
        finally:  # A new journal begins a new sitting, which closes every page.
            self._office.parts.navigation.open(Page.STICK)
            self.show(asked)
        self.show(asked._replace(step=StickStep.DONE, took_pin=took_pin))

    def _done(self, kind: LogKind, detail: str) -> None:
        self._jobs.clear()
        self._session.events.add(kind, detail)
        self.show(self.state._replace(step=StickStep.DONE))


def _trouble_of(error: Exception) -> StickTrouble:
    if isinstance(error, RefusedError):
        return StickTrouble.__members__.get(error.reason.name, StickTrouble.FAILED)
    kinds: dict[type, StickTrouble] = {
        stick.SettingsRefusedError: StickTrouble.BAD_SETTINGS,
        JournalDamagedError: StickTrouble.DAMAGED_DATA,
        JournalTooNewError: StickTrouble.NEWER_DATA,
    }
    return kinds.get(type(error), StickTrouble.FAILED)
