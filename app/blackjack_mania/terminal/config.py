"""The operator's settings for a terminal."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount, parse_amount
from blackjack_mania.engine.rules import MINIMUM_STAKE, STARTING_PURSE
from blackjack_mania.engine.tables import TableName, table_named
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.terminal.config_file import as_typed, read_toml, shortened

_LARGEST_PURSE = 100_000_000
_LONGEST_IDLE = 86_400
_LONGEST_ROUND = 60
_YES = ("true", "yes", "on", "áno", "ano")
_NO = ("false", "no", "off", "nie")


class TerminalConfig(NamedTuple):
    language: str | None = None  # None follows the system's.
    starting_purse: int = STARTING_PURSE
    idle_seconds: int = 120  # Until the warning.
    min_round_seconds: float = 0.0
    coach: bool = True
    show_cursor: bool = False
    table: TableName = TableName.MANIA


def _language(text: str) -> str | None:
    return text if text in LANGUAGES else None


def _purse(text: str) -> int | None:
    cents = parse_amount(text)
    return cents if MINIMUM_STAKE <= cents <= _LARGEST_PURSE else None


def _seconds(text: str, least: int, most: int) -> float | None:
    # Three decimals would be ambiguous: 1.000 is a thousand to some.
    if not re.fullmatch(r"([0-9]+|[0-9]{1,3} [0-9]{3})([.,][0-9]{1,2})?", text):
        return None
    seconds = float(text.replace(",", ".").replace(" ", ""))
    return seconds if least <= seconds <= most else None


def _idle_seconds(text: str) -> int | None:
    seconds = _seconds(text, 1, _LONGEST_IDLE)
    return int(seconds) if seconds is not None and seconds.is_integer() else None


def _table(text: str) -> TableName | None:
    try:
        return table_named(text)
    except BadInputError:
        return None


def _switch(text: str) -> bool | None:
    return text in _YES if text in _YES + _NO else None


# For each key: what reads it, giving None for a bad value, and what is allowed.
_KEYS: dict[str, tuple[Callable[[str], object], str]] = {
    "language": (_language, " or ".join(f'"{code}"' for code in LANGUAGES)),
    "starting_purse": (
        _purse,
        f"euros from {format_amount(MINIMUM_STAKE)} to {format_amount(_LARGEST_PURSE)}",
    ),
    "idle_seconds": (_idle_seconds, f"whole seconds from 1 to {_LONGEST_IDLE}"),
    "min_round_seconds": (
        lambda text: _seconds(text, 0, _LONGEST_ROUND),
        f"seconds from 0 to {_LONGEST_ROUND}, with at most two decimals",
    ),
    "coach": (_switch, "true or false"),
    "show_cursor": (_switch, "true or false"),
    "table": (_table, ", ".join(f'"{name}"' for name in TableName)),
}


def load_config(path: Path | None) -> TerminalConfig:
    """The defaults, under whatever the file sets. Raises BadInputError."""
    if path is None:
        return TerminalConfig()
    try:
        return TerminalConfig(**{key: _read(key, value) for key, value in read_toml(path).items()})
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None


def _read(key: str, value: object) -> Any:
    if key not in _KEYS:
        what = "section" if isinstance(value, dict) else "key"
        raise BadInputError(f"unknown {what} {shortened(key)}: the keys are {', '.join(_KEYS)}")
    read, allowed = _KEYS[key]
    text = as_typed(value)
    if text is None:
        raise BadInputError(f"{key} has the wrong kind of value: use {allowed}")
    try:
        # A Mac may store "á" as a letter and an accent.
        result = read(unicodedata.normalize("NFC", text).strip().lower())
    except BadInputError as error:
        raise BadInputError(f"{key}: {error}; use {allowed}") from None
    if result is None:
        raise BadInputError(f"{key} cannot be {shortened(text)}: use {allowed}")
    return result
