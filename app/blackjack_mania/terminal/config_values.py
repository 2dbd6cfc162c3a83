"""The kinds of value in a configuration, each read as forgivingly as is safe."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.languages import config_words
from blackjack_mania.system.letters import letters
from blackjack_mania.terminal.config_file import as_typed, shortened

_YES, _NO = config_words("yes"), config_words("no")


class Editor(Enum):
    """How the operator's menu asks for a value."""

    SWITCH = auto()
    CHOICE = auto()
    NUMBER = auto()
    DECIMAL = auto()
    TEXT = auto()
    OWN_PAGE = auto()


class Kind(NamedTuple):
    parse: Callable[[str], object]  # It gives None for a bad value, or raises BadInputError.
    allowed: str
    keeps_case: bool = False
    editor: Editor = Editor.OWN_PAGE
    choices: tuple[str, ...] = ()
    least: float = 0
    most: float = 0  # Of a text, its letters.

    def read(self, key: str, value: object) -> Any:
        typed = as_typed(value)
        if typed is None:
            raise BadInputError(f"{key} has the wrong kind of value: use {self.allowed}")
        # A Mac may store "á" as a letter and an accent.
        plain = unicodedata.normalize("NFC", typed).strip()
        try:
            result = self.parse(plain if self.keeps_case else plain.lower())
        except BadInputError as error:
            raise BadInputError(f"{key}: {error}; use {self.allowed}") from None
        if result is None:
            raise BadInputError(f"{key} cannot be {shortened(typed)}: use {self.allowed}")
        return result


SWITCH = Kind(
    lambda text: text in _YES if text in _YES + _NO else None, "true or false", editor=Editor.SWITCH
)


def number(typed: str, least: int, most: int) -> float | None:
    # Three decimals would be ambiguous: 1.000 is a thousand to some.
    if not re.fullmatch(r"([0-9]+|[0-9]{1,3} [0-9]{3})([.,][0-9]{1,2})?", typed):
        return None
    value = float(typed.replace(",", ".").replace(" ", ""))
    return value if least <= value <= most else None


def whole(unit: str, least: int, most: int, sign: str = "") -> Kind:
    """`sign` may follow the number, as in "80 %"."""

    def parse(typed: str) -> int | None:
        value = number(typed.removesuffix(sign).rstrip(), least, most)
        return int(value) if value is not None and value.is_integer() else None

    allowed = f"whole {unit} from {least} to {most}"
    return Kind(parse, allowed, editor=Editor.NUMBER, least=least, most=most)


def one_of(choices: Iterable[str]) -> Kind:
    by_word = {str(choice): choice for choice in choices if choice}
    allowed = " or ".join(f'"{word}"' for word in by_word)
    return Kind(by_word.get, allowed, editor=Editor.CHOICE, choices=tuple(by_word))


def text(most_letters: int, most_lines: int) -> Kind:
    def parse(typed: str) -> str:
        lines = [" ".join(line.split()) for line in typed.splitlines()]
        tidy = "\n".join(lines)
        if len(letters(tidy)) > most_letters or len(lines) > most_lines:
            raise BadInputError("it is too long")
        if any(unicodedata.category(letter) == "Cc" for letter in "".join(lines)):
            raise BadInputError("it holds a control character")
        return tidy

    lines = "one line" if most_lines == 1 else f"up to {most_lines} lines"
    allowed = f"plain text of at most {most_letters} characters, in {lines}"
    return Kind(parse, allowed, True, Editor.TEXT, most=most_letters)
