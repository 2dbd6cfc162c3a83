"""What a terminal shows between visits: a demonstration hand, or that it is closed."""

from itertools import cycle
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.terminal.demonstration import DemoScene, demonstrations

_REST_SECONDS = 30
_LIT_SECONDS = 10


class AttractionState(NamedTuple):
    demo: DemoScene | None = None
    is_lit: bool = False  # Somebody has touched the closed terminal.
    opens_at: float | None = None
    now: float = 0


class Attraction(ViewModel[AttractionState]):
    def __init__(self, office: Office, parent: QObject) -> None:
        super().__init__(AttractionState(), parent)
        self._parts = parts = office.parts
        self._hands = cycle(demonstrations())
        self._scenes: list[DemoScene] = []
        self._beat = Alarm(parts.session.clock, self._play_on, self)
        self._light = Alarm(parts.session.clock, self._rest, self)
        parts.navigation.before_showing(Page.ATTRACT, self._rest)
        parts.navigation.before_showing(Page.CLOSED, self._rest)

    @slot
    def wake(self) -> None:
        now, opening = self._parts.session.clock.now(), self._parts.doors.next_opening()
        self.show(AttractionState(is_lit=True, opens_at=opening, now=now))
        self._light.start(_LIT_SECONDS)

    def _rest(self) -> None:
        self._scenes = []
        self._light.stop()
        self.show(AttractionState())
        self._beat.start(_REST_SECONDS)

    def _play_on(self) -> None:
        if not self._parts.navigation.shows(Page.ATTRACT):
            return
        if self.state.demo is None:
            self._scenes = list(next(self._hands))
        if self._scenes:
            scene = self._scenes.pop(0)
            self.show(AttractionState(scene))
            self._beat.start(scene.seconds)
        else:
            self._rest()
