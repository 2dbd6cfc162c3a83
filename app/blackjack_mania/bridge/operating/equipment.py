"""The terminal's clock, time zone, sound output and PIN, and its first set-up."""

import os
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.terminal.operator import Home
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.notices import Notice
from blackjack_mania.sound.effects import Effect
from blackjack_mania.terminal import pin
from blackjack_mania.terminal.machine import SoundOutput
from blackjack_mania.terminal.settings_folder import zones_to_offer

_YEARS = range(2025, 2100)
_CLOCK_FORM = "%d.%m.%Y %H:%M"
_CLOCK_TICK = 5


class EquipmentState(NamedTuple):
    has_machine: bool = False  # Only the image has the services for the clock, touch and sticks.
    has_zone: bool = False
    has_pin: bool = False
    update_failed: bool = False
    time: float = 0
    zone: str = ""
    region: str = ""  # Whose zones are on offer.
    regions: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    outputs: tuple[SoundOutput, ...] = ()
    repeats_pin: bool = False
    pins_differed: bool = False
    shortest_pin: int = pin.SHORTEST_PIN
    longest_pin: int = pin.LONGEST_PIN


class Equipment(ViewModel[EquipmentState]):
    def __init__(self, office: Office, parent: QObject) -> None:
        machine = office.machine
        facts = EquipmentState(machine is not None, office.store.drive is not None)
        super().__init__(
            facts._replace(update_failed=bool(machine and machine.has_update_failed())), parent
        )
        self._office = office
        self._session = office.session
        self._parts = office.parts
        self._first_pin = ""
        self._is_setting_up = False
        self._minute = Alarm(office.session.clock, self._refresh, self)
        navigation = office.parts.navigation
        navigation.before_showing(Page.EQUIPMENT, self._open)
        navigation.before_showing(
            Page.TIME_ZONE, lambda: self.show_region(self.state.zone.split("/")[0])
        )
        navigation.before_showing(Page.NEW_PIN, lambda: self._ask_for_pin(""))
        office.parts.operator.changed.connect(self._note_end_of_set_up)

    def offer_set_up(self) -> None:
        """Whoever is at the screen may choose the PIN, so only before the first visitor."""
        machine = self._office.machine
        if machine is None or not machine.is_new():
            return
        if pin.has_pin(self._session.setup.folder):
            self._office.ask_machine(lambda it: it.enter_service())
        else:
            self._is_setting_up = True
            self._parts.operator.go_home(Home.WELCOME)

    @slot
    def show_region(self, region: str) -> None:
        zones = zones_to_offer()
        regions = tuple(sorted({zone.split("/")[0] for zone in zones}))
        region = region if region in regions else "Europe"
        inside = tuple(zone for zone in zones if zone.startswith(f"{region}/"))
        self.show(self.state._replace(region=region, regions=regions, zones=inside))

    @slot
    def choose_zone(self, zone: str) -> None:
        if self._office.is_open and self._office.attempt(lambda: self._office.save_zone(zone)):
            self._parts.navigation.close()

    @slot
    def is_time(self, typed: str) -> bool:
        try:
            return datetime.strptime(typed, _CLOCK_FORM).year in _YEARS
        except ValueError:
            return False

    @slot
    def set_clock(self, typed: str) -> None:
        if self._office.is_open and self.is_time(typed):
            wanted = datetime.strptime(typed, _CLOCK_FORM).timestamp()
            steady = self._session.clock.monotonic
            ahead = wanted - steady()  # The request may have to wait for another.
            self._office.ask_machine(lambda it: it.set_clock(steady() + ahead), self._clock_was_set)

    @slot
    def trust_clock(self) -> None:
        if self._office.is_open and self._office.machine:
            self._office.ask_machine(
                lambda it: it.set_clock(self._session.clock.now()), self._clock_was_set
            )
        elif self._office.is_open:
            self._clock_was_set(None)

    @slot
    def choose_output(self, key: str) -> None:
        if self._office.is_open:
            self._office.ask_machine(lambda it: it.choose_sound_output(key), self._output_chosen)

    @slot
    def enter_pin(self, digits: str) -> None:
        """It is asked for twice."""
        if not (self._office.is_open and pin.SHORTEST_PIN <= len(digits) <= pin.LONGEST_PIN):
            return
        first = self._first_pin
        self._ask_for_pin("" if first else digits, differed=first not in ("", digits))
        if digits != first:
            return
        try:
            pin.set_pin(self._session.setup.folder, digits)
        except JournalError as error:
            self._session.report_fault(error, Notice.SETTING_NOT_SAVED)
        else:
            self._session.events.add(LogKind.NEW_PIN)
            self._parts.navigation.close()
            self._parts.notices.tell(Notice.PIN_SET)

    def _ask_for_pin(self, first: str, differed: bool = False) -> None:
        self._first_pin = first
        self.show(self.state._replace(repeats_pin=bool(first), pins_differed=differed))

    def _open(self) -> None:
        self._refresh()
        self._list_outputs()

    def _refresh(self) -> None:
        has_pin, now = pin.has_pin(self._session.setup.folder), self._session.clock.now()
        self.show(self.state._replace(has_pin=has_pin, time=now, zone=os.environ.get("TZ", "")))
        if self._parts.navigation.shows(Page.EQUIPMENT):
            self._minute.start(_CLOCK_TICK)

    def _list_outputs(self) -> None:
        def show(outputs: list[SoundOutput]) -> None:
            self.show(self.state._replace(outputs=tuple(outputs)))

        self._office.ask_machine(lambda it: it.sound_outputs(), show, lambda _: show([]))

    def _output_chosen(self, _: None) -> None:
        self._session.events.add(LogKind.SETTING, "sound output")
        self._list_outputs()
        self._parts.speaker.play(Effect.WIN)

    def _clock_was_set(self, _: None) -> None:
        self._parts.doors.trust_clock()
        self._refresh()
        if self._parts.navigation.shows(Page.CLOCK):
            self._parts.navigation.close()

    def _note_end_of_set_up(self) -> None:
        if self._is_setting_up and self._parts.operator.state.home is Home.MENU:
            self._is_setting_up = False
            self._session.events.add(LogKind.SET_UP)
            self._office.ask_machine(lambda it: it.enter_service())
