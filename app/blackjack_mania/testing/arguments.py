"""Reads what a test passes in. A bad value raises an error that begins with its argument's name."""

import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, time
from numbers import Real
from pathlib import Path

from blackjack_mania.bridge.terminal.logo import require_drawable
from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import parse_amount
from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.rules import MOST_SPOTS, Move, Rules
from blackjack_mania.engine.tables import TableName, rules_from, table_named
from blackjack_mania.gui.sizes import LONGEST_SIDE, Size
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.terminal.config_store import ConfigStore
from blackjack_mania.terminal.start import take_settings

_LONGEST_WAIT = 10**9  # Seconds: about thirty years.
_YEARS = range(1970, 3000)  # Those that every system can turn into local time.


@contextmanager
def _naming(argument: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{argument}: {error}") from None


def _words(value: object) -> str:
    if isinstance(value, str):
        return value
    if not isinstance(value, Iterable) or isinstance(value, bytes | Mapping | set | frozenset):
        raise BadInputError(f"{value!r} is neither text nor a list")
    return " ".join(map(str, value))


def cards(value: object) -> list[Card]:
    with _naming("cards"):
        return [] if value is None else parse_cards(_words(value))


def moves(value: object) -> list[Move]:
    with _naming("moves"):
        if not (named := parse_moves(_words(value))):
            raise BadInputError("none are given")
        return named


def amount(argument: str, value: object) -> int:
    with _naming(argument):
        return parse_amount(str(value))


def spot(value: object) -> int:
    """Tests count the spots from 1, and the game from 0."""
    if value is None:
        return MIDDLE
    if type(value) is not int or not 1 <= value <= MOST_SPOTS:
        raise BadInputError(f"spot: {value!r} is not 1, 2 or 3")
    return value - 1


def size(value: object) -> Size:
    sides = re.split(r"\s*[xX×]\s*", value.strip()) if isinstance(value, str) else value
    if isinstance(sides, list | tuple) and len(sides) == 2:
        found = [re.fullmatch(r"([1-9][0-9]{0,4})(\.0)?", str(side)) for side in sides]
        width, height = (int(side[1]) if side else LONGEST_SIDE + 1 for side in found)
        if max(width, height) <= LONGEST_SIDE:
            return width, height
    raise BadInputError(
        f'size: {value!r} is not like (800, 600) or "800x600", '
        f"in whole pixels from 1 to {LONGEST_SIDE}"
    )


def seconds(value: object) -> float:
    number = float(value) if isinstance(value, Real) else math.nan
    if not 0 <= number <= _LONGEST_WAIT:
        raise BadInputError(f"seconds: {value!r} is not a number from 0 to {_LONGEST_WAIT}")
    return number


def moment(value: object) -> float:
    """In seconds since 1970. A day without a time means its noon."""
    given = value
    with suppress(ValueError, OverflowError, OSError):
        if isinstance(value, str):
            text = value.strip()
            value = datetime.fromisoformat(text) if ":" in text else date.fromisoformat(text)
        elif isinstance(value, Real) and not isinstance(value, bool):
            value = datetime.fromtimestamp(float(value), UTC)
        if isinstance(value, date) and value.year in _YEARS:
            whole = value if isinstance(value, datetime) else datetime.combine(value, time(12))
            return whole.timestamp()
    raise BadInputError(
        f'now: {given!r} is not like "2026-12-29 14:30", a date, a datetime or seconds since 1970, '
        f"in the years {_YEARS[0]} to {_YEARS[-1]}"
    )


def seed(value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise BadInputError(f"seed: {value!r} is not a whole number")
    return value


def choice(argument: str, value: object, allowed: Iterable[str]) -> str:
    if not isinstance(value, str) or value not in list(allowed):
        raise BadInputError(f"{argument}: {value!r} is not a {argument}: use {', '.join(allowed)}")
    return value


def switch(argument: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise BadInputError(f"{argument}: {value!r} is neither True nor False")
    return value


def path(argument: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or "\0" in str(value):
        raise BadInputError(f"{argument}: {value!r} is not a path")
    return Path(value)


def folder(value: object) -> Path:
    named = path("data_dir", value)
    if any(part.is_file() for part in (named, *named.parents)):
        raise BadInputError(f"data_dir: {named} is a file or lies under one, so it is no folder")
    return named


def terminal(value: object, data: Path, forgiving: bool) -> TerminalConfig:
    store = ConfigStore(path("terminal", value), data, require_drawable)
    with _naming("terminal"):
        return take_settings(store, data, forgiving)


def rules(table: object, changes: object) -> Rules:
    with _naming("table"):
        name = TableName.MANIA if table is None else table_named(str(table))
    with _naming("rules"):
        if not isinstance(changes, Mapping | None):
            raise BadInputError(f'{changes!r} is not a dict, such as {{"decks": 2}}')
        return rules_from(name, {str(key): value for key, value in (changes or {}).items()})
