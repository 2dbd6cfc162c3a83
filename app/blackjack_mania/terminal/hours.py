"""When a terminal is open: the same hours every day, or each weekday's own."""

import re
import unicodedata
from datetime import date, datetime, timedelta
from typing import NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.languages import DEFAULT_LANGUAGE, LANGUAGES, config_words
from blackjack_mania.terminal.config_file import shortened

_DAY = 24 * 60
_WEEK = 7 * _DAY
_Span = tuple[int, int]


def _any_of(field: str) -> str:
    """The longest words come first, so that none is cut short by its own beginning."""
    return "|".join(map(re.escape, sorted(config_words(field), key=len, reverse=True)))


_TIME = rf"([0-9]{{1,2}})(?:[:.]([0-9]{{2}}))? ?(am|pm|{_any_of('hours')})?"
_SPAN = re.compile(rf"(?:(?:{_any_of('since')}) )?{_TIME} ?(?:-|{_any_of('until')}) ?{_TIME}(?!\w)")
_ALWAYS = re.compile(_any_of("always"))
_EVERY_DAY = re.compile(rf"\b(?:{_any_of('daily')})\b")
_CLOSED = re.compile(rf"(?:{_any_of('closed')})\b")
_DAYS = re.compile(r"([^\W\d_]{2,})\.?(?: ?- ?([^\W\d_]{2,})\.?)?")


class OpenHours(NamedTuple):
    """Minutes from Monday's midnight. A span belongs to the day that it starts on."""

    spans: tuple[tuple[int, int], ...]

    def is_open(self, time: float) -> bool:
        return bool(self.days_open_at(time))

    def days_open_at(self, time: float) -> list[date]:
        """The days whose hours hold this moment, by the local clock.

        The hour that summer time's end repeats undoes no change.
        """
        while (local := datetime.fromtimestamp(time)).fold:
            time -= 60
        minute = local.weekday() * _DAY + local.hour * 60 + local.minute
        since = (((minute - start) % _WEEK, end - start) for start, end in self.spans)
        return [(local - timedelta(minutes=ago)).date() for ago, length in since if ago < length]

    def on(self, weekday: int) -> list[_Span]:
        """In minutes from that day's midnight."""
        midnight = weekday * _DAY
        return [(a - midnight, b - midnight) for a, b in self.spans if a // _DAY == weekday]

    def by_day(self) -> list[str]:
        """From Monday, each such as "8:00-12:00, 13:00-18:00", or empty if it is closed."""
        return [
            ", ".join(
                f"{_clock(start)}-{_clock(end % _DAY or _DAY)}" for start, end in self.on(day)
            )
            for day in range(7)
        ]

    def __str__(self) -> str:
        return hours_text(self.by_day())


ALWAYS = OpenHours(tuple((day * _DAY, (day + 1) * _DAY) for day in range(7)))


def hours_text(by_day: list[str]) -> str:
    """The line that `parse_hours` reads, from what `OpenHours.by_day` gives."""
    names = (name[:3].title() for name, *_ in LANGUAGES[DEFAULT_LANGUAGE].config.days)
    return "; ".join(
        f"{name} {times or 'closed'}" for name, times in zip(names, by_day, strict=True)
    )


def parse_hours(text: str) -> OpenHours:
    """Such as `8:00-22:00` or `Mon-Fri 8-12, 13-18; Sat 18:00-2:00`. Raises BadInputError."""
    rest = re.sub("[‐-―−]", "-", " ".join(unicodedata.normalize("NFC", text).lower().split()))
    rest = "0-24" if _ALWAYS.fullmatch(rest) else _EVERY_DAY.sub("mon-sun", rest)
    by_day: dict[int | None, list[_Span]] = {}  # None is any day that is not named.
    named_with: dict[int | None, list[int | None]] = {}
    days: list[int | None] = [None]
    listed: list[_Span | None] = []  # Since the last day was named. None is "closed".
    awaits_times = False
    while rest := rest.lstrip(" ,;:"):
        if found := _SPAN.match(rest) or _CLOSED.match(rest):
            span = _span(found) if found.groups() else None
            _require_plain_list(listed, span, found)
            listed.append(span)
            for day in days:
                is_exception = named_with.get(day, days) != days
                by_day[day] = _with_span(by_day.get(day, []), span, is_exception, found[0])
                named_with[day] = days
            awaits_times = False
        elif found := _DAYS.match(rest):
            named = _days(found[1], found[2] or found[1])
            days, awaits_times = [*days, *named] if awaits_times else [*named], True
            listed = []
        else:
            raise BadInputError(f"{shortened(rest)} is not a day or a span of time")
        rest = rest[found.end() :]
    if awaits_times or not (None in by_day or any(by_day.values())):  # Such as "Sun closed".
        raise BadInputError("the hours are missing")
    spans = (
        (day * _DAY + start, day * _DAY + end)
        for day in range(7)
        for start, end in by_day.get(day, by_day.get(None, []))
    )
    return OpenHours(tuple(sorted(spans)))


def _require_plain_list(
    listed: list[_Span | None], span: _Span | None, found: re.Match[str]
) -> None:
    if not listed:
        return
    if span is None or (last := listed[-1]) is None:
        raise BadInputError(
            '"closed" can only follow a day; for a break write the open spans, as in 8-12, 13-22'
        )
    # In "9-12, 1-5" the second span is hardly meant for the night.
    if 0 < span[0] < last[0] and max(span[1], last[1]) <= 13 * 60 and found[3] != "am":
        raise BadInputError(f"{shortened(found[0])} is ambiguous")


def _with_span(
    earlier: list[_Span], span: _Span | None, is_exception: bool, typed: str
) -> list[_Span]:
    """The same days named again gain a span. "Mon-Sun 8-22, Sun 10-14" makes an exception."""
    if span is None:
        return []
    if not (is_exception and earlier):
        return [*earlier, span]
    if any(start < span[1] and span[0] < end for start, end in earlier):
        return [span]
    raise BadInputError(f"{shortened(typed)} is ambiguous, as its day has other hours already")


def _days(first: str, last: str) -> list[int]:
    start = _day(first)
    return [(start + later) % 7 for later in range((_day(last) - start) % 7 + 1)]


def _day(word: str) -> int:
    for day in range(7):
        names = (name for language in LANGUAGES.values() for name in language.config.days[day])
        if any(name.startswith(word) for name in names):
            return day
    raise BadInputError(f"{shortened(word)} is not a day")


def _span(found: re.Match[str]) -> tuple[int, int]:
    start, end = _minutes(*found.groups()[:3]) % _DAY, _minutes(*found.groups()[3:])
    halves = [half in ("am", "pm") for half in (found[3], found[6])]
    is_bare = not (found[2] or found[5] or any(halves))
    # "9-5" and "2-10pm" may each mean two things.
    if start == end or (is_bare and 0 < end < start <= 12 * 60) or halves[0] != halves[1]:
        raise BadInputError(f"{shortened(found[0])} is ambiguous")
    return start, end if end > start else end + _DAY


def _minutes(hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute = int(hours), int(minutes or 0)
    of_twelve = half in ("am", "pm")
    if minute > 59 or hour * 60 + minute > _DAY or (of_twelve and not 1 <= hour <= 12):
        raise BadInputError(f"{hour}:{minute:02}{half or ''} is not a time of day")
    return (hour % 12 + 12 * (half == "pm") if of_twelve else hour) * 60 + minute


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
