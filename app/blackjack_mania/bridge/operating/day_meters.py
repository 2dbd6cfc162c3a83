"""The operator's meters for each day, a month at a time."""

from concurrent.futures import Future
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.state import Meters


class MeterDay(NamedTuple):
    day: int = 0
    visits: int = 0
    rounds: int = 0
    staked: int = 0
    returned: int = 0


class MeterMonth(NamedTuple):
    counting: bool = False
    year: int = 0
    month: int = 0  # From 1, or 0 if nobody has played.
    days: tuple[MeterDay, ...] = ()  # Newest first.
    total: MeterDay = MeterDay()
    has_earlier: bool = False
    has_later: bool = False


class DayMeters(ViewModel[MeterMonth]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(MeterMonth(), parent)
        self._session = parts.session
        self._days: dict[date, Meters] = {}
        self._months: list[tuple[int, int]] = []
        parts.navigation.before_showing(Page.DAY_METERS, self._open)

    def _open(self) -> None:
        # Only here: the terminal's modules would slow a desktop's start.
        from blackjack_mania.terminal.meters import meters_by_day

        self.show(MeterMonth(counting=True))
        self._session.workers.run(lambda: meters_by_day(self._session.folder), self._counted)

    @slot
    def turn(self, months: int) -> None:
        if self.state.month:
            self._show_month(self._months.index((self.state.year, self.state.month)) + months)

    def _counted(self, done: Future[dict[date, Meters]]) -> None:
        self.show(MeterMonth())
        self._days = {}
        self._session.attempt(lambda: self._days.update(done.result()))
        self._months = sorted({(day.year, day.month) for day in self._days})
        self._show_month(len(self._months) - 1)

    def _show_month(self, place: int) -> None:
        if not 0 <= place < len(self._months):
            return
        month = self._months[place]
        days = {day.day: it for day, it in self._days.items() if (day.year, day.month) == month}
        rows = tuple(_row(day, days[day]) for day in reversed(days))
        total, has_later = _row(0, Meters.total(days.values())), place < len(self._months) - 1
        self.show(MeterMonth(False, *month, rows, total, place > 0, has_later))


def _row(day: int, meters: Meters) -> MeterDay:
    return MeterDay(day, meters.visits, meters.rounds, meters.staked, meters.returned)
