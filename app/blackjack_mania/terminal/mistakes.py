"""Where a configuration is wrong, in a form that the screen can say in any language."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.terminal.config_file import parse_toml, straightened

_LONGEST_VALUE = 16  # In lines.
_MOST_ENTRIES = 120  # Far more than there are keys. Each one costs a reading of those before it.
_LONGEST_QUOTE = 60


class Flaw(Enum):
    FILE = auto()  # It is missing, too large or not text.
    SYNTAX = auto()
    TWICE = auto()
    KEY = auto()
    VALUE = auto()
    LOGO = auto()
    TIME_ZONE = auto()
    PIN = auto()


class ConfigMistake(NamedTuple):
    flaw: Flaw
    line: int = 0
    quote: str = ""


def without_mistakes(text: str, read: Callable[[str], object]) -> tuple[str, ConfigMistake]:
    """The text with whatever `read` refuses made a comment, and the first such place."""
    lines, kept, mistakes = text.split("\n"), list[str](), list[ConfigMistake]()
    entries, in_bad_section = 0, False
    while (at := len(kept)) < len(lines):
        entry, flaw = lines[at : at + 1], None
        if entry[0].strip()[:1] not in ("", "#"):
            entries += 1
            whole = _entry(lines[at : at + _LONGEST_VALUE]) if entries <= _MOST_ENTRIES else None
            entry = whole or entry
            flaw = _flaw("\n".join(kept + entry), read) if whole else Flaw.SYNTAX
            if entry[0].lstrip().startswith("["):
                in_bad_section = flaw is not None
            elif in_bad_section:  # Without its heading it would be another key.
                flaw = Flaw.KEY
        if flaw:
            mistakes.append(ConfigMistake(flaw, at + 1, lines[at].strip()[:_LONGEST_QUOTE]))
        kept += [f"# {line}" for line in entry] if flaw else entry
    return "\n".join(kept), mistakes[0] if mistakes else ConfigMistake(Flaw.FILE)


def _entry(lines: list[str]) -> list[str] | None:
    """As many of the lines as the first key and its value take."""
    for count in range(1, len(lines) + 1):
        if _is_toml(text := "\n".join(lines[:count])):
            return straightened(text).split("\n")
    return None


def _is_toml(text: str) -> bool:
    try:
        parse_toml(text)
    except BadInputError:
        return False
    return True


def _flaw(text: str, read: Callable[[str], object]) -> Flaw | None:
    if not _is_toml(text):
        return Flaw.TWICE
    try:
        read(text)
    except BadInputError as error:
        first_word = str(error).split()[0]
        return {"unknown": Flaw.KEY, "logo:": Flaw.LOGO}.get(first_word, Flaw.VALUE)
    return None
