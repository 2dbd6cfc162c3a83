"""The opening hours and the closed dates, as the operator changes them."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.terminal.closed_dates import parse_dates
from blackjack_mania.terminal.hours import ALWAYS, hours_text, parse_hours

_EVERY_DAY = 7


class HoursQuestion(Enum):
    HOURS = auto()
    DATES = auto()
    YEARLY_DATES = auto()


class ClosedDays(NamedTuple):
    dates: str
    is_yearly: bool


class HoursState(NamedTuple):
    days: tuple[str, ...] = ()  # From Monday. A closed day's is empty.
    closed_days: tuple[ClosedDays, ...] = ()
    question: HoursQuestion = HoursQuestion.HOURS
    day: int = _EVERY_DAY  # Whose hours are being typed.


class OpeningHours(ViewModel[HoursState]):
    def __init__(self, office: Office, parent: QObject) -> None:
        super().__init__(HoursState(), parent)
        self._office = office
        self._navigation = office.parts.navigation
        office.session.reconfigured.connect(self._refresh)
        self._refresh()

    @slot
    def ask(self, question: HoursQuestion, day: int) -> None:
        self.show(self.state._replace(question=question, day=day))
        self._navigation.open(Page.HOURS_ENTRY)

    @slot
    def accepts(self, typed: str) -> bool:
        return self._change(typed) is not None

    @slot
    def finish(self, typed: str) -> None:
        """Empty hours close the day."""
        if (change := self._change(typed)) and self._office.save(change):
            self._navigation.close()

    @slot
    def reopen(self, place: int) -> None:
        others = (it.dates for at, it in enumerate(self.state.closed_days) if at != place)
        self._office.save({"closed_dates": ", ".join(others)})

    def _change(self, typed: str) -> dict[str, str] | None:
        state = self.state
        try:
            if state.question is not HoursQuestion.HOURS:
                dates = parse_dates(" ".join([*(it.dates for it in state.closed_days), typed]))
                return {"closed_dates": ", ".join(map(str, dates))}
            changed = [
                typed if state.day in (at, _EVERY_DAY) else it for at, it in enumerate(state.days)
            ]
            days = parse_hours(hours_text(changed)).by_day()
            change = days[0] if len(set(days)) == 1 else hours_text(days)
        except BadInputError:
            return None
        return {"open_hours": change}

    def _refresh(self) -> None:
        config = self._office.config
        hours = config.open_hours or ALWAYS
        closed = tuple(ClosedDays(str(period), period.is_yearly) for period in config.closed_dates)
        self.show(self.state._replace(days=tuple(hours.by_day()), closed_days=closed))
