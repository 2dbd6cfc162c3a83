"""Whether a terminal is open at a moment, by its hours and its closed dates together."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from blackjack_mania.terminal.closed_dates import Period
from blackjack_mania.terminal.hours import ALWAYS, OpenHours

_DAYS_AHEAD = 370


class Schedule(NamedTuple):
    hours: OpenHours | None
    closed_dates: tuple[Period, ...]

    def is_open(self, time: float) -> bool:
        """A night's hours belong to the day that they start on, also if that one is closed."""
        return any(map(self._opens_on, (self.hours or ALWAYS).days_open_at(time)))

    def next_opening(self, time: float) -> float | None:
        """None if there is none within a year."""
        today = datetime.fromtimestamp(time).replace(hour=0, minute=0, second=0, microsecond=0)
        for day in (today + timedelta(days) for days in range(_DAYS_AHEAD)):
            for start, _ in (self.hours or ALWAYS).on(day.weekday()):
                opening = (day + timedelta(minutes=start)).timestamp()
                if opening > time and self._opens_on(day.date()):
                    return opening
        return None

    def _opens_on(self, day: date) -> bool:
        return not any(period.holds(day) for period in self.closed_dates)
