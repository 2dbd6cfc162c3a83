"""The days on which a terminal stays closed whatever its hours: once, or every year."""

import re
from datetime import date
from typing import NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.languages import config_words
from blackjack_mania.terminal.config_file import shortened

_LEAP_YEAR = 1904  # Stands for every year, and has a 29 February.
_YEARS = range(2000, 2200)
_DATE = r"(\d{4}-\d\d?-\d\d?|\d\d?\. ?\d\d?(?:\. ?\d{4}|\.)?)(?!\d)"
_SINCE, _UNTIL = ("|".join(config_words(field)) for field in ("since", "until"))
_WITHIN_A_MONTH = re.compile(r"^(\d\d?)\. ?- ?(\d\d?)\.( ?\d\d?(?:\. ?\d{4}|\.)?)")  # 24.-26.12.
_PERIOD = re.compile(rf"(?:(?:{_SINCE}) )?{_DATE}(?: ?(?:-|{_UNTIL}) ?{_DATE})?(?=[ ,;]|$)")


class Period(NamedTuple):
    first: date
    last: date

    @property
    def is_yearly(self) -> bool:
        return self.first.year == _LEAP_YEAR

    def holds(self, day: date) -> bool:
        day = day.replace(year=_LEAP_YEAR) if self.is_yearly else day
        if self.last < self.first:  # Over the new year.
            return not self.last < day < self.first
        return self.first <= day <= self.last

    def __str__(self) -> str:
        ends = dict.fromkeys(self)
        return "-".join(f"{d.day}.{d.month}.{'' if self.is_yearly else d.year}" for d in ends)


def parse_dates(text: str) -> tuple[Period, ...]:
    """Such as `24.12., 2027-04-26, 1.7.2027-14.7.2027`. Raises BadInputError."""
    rest, periods = re.sub("[‐-―−]", "-", " ".join(text.split())), []
    while rest := rest.lstrip(" ,;"):
        rest = _WITHIN_A_MONTH.sub(r"\1.\3-\2.\3", rest)
        if not (found := _PERIOD.match(rest)):
            raise BadInputError(f"{shortened(rest)} is not a date with the day first")
        period = Period(_date(found[1]), _date(found[2] or found[1]))
        if period.is_yearly != (period.last.year == _LEAP_YEAR):
            raise BadInputError(f"{shortened(found[0])} needs a year at both ends, or at neither")
        if period.last < period.first and not period.is_yearly:
            raise BadInputError(f"{shortened(found[0])} ends before it begins")
        periods.append(period)
        rest = rest[found.end() :]
    return tuple(sorted(set(periods)))


def _date(typed: str) -> date:
    numbers = [int(number) for number in re.findall(r"\d+", typed)]
    day, month, *year = reversed(numbers) if "-" in typed else numbers
    try:
        if not year or year[0] in _YEARS:
            return date(year[0] if year else _LEAP_YEAR, month, day)
    except ValueError:
        pass
    raise BadInputError(f"{shortened(typed)} is not in the calendar")
