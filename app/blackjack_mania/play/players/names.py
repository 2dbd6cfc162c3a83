"""What a player or a table may be called. A name is only ever shown and compared."""

import unicodedata
from collections.abc import Callable
from enum import Enum, auto
from itertools import count

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.play.players.roster import MOST_CHARACTERS, Player, Roster
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.system.letters import cut, letters

LONGEST_NAME = 32
# A terminal would obey control codes, and half a character cannot be stored as text.
_NOT_TEXT = ("Cc", "Cs")
_INVISIBLE = ("Cf", "Zs", "Mn")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode calls these letters or signs.


class NameFault(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    NOT_TEXT = auto()
    TAKEN = auto()


_IN_WORDS = {
    NameFault.EMPTY: "the name is empty",
    NameFault.TOO_LONG: f"the name is longer than {LONGEST_NAME} characters",
    NameFault.NOT_TEXT: "the name holds a control code or a broken character",
    NameFault.TAKEN: "a player has that name already: choose another",
}


class BadNameError(BadInputError):
    def __init__(self, fault: NameFault) -> None:
        super().__init__(_IN_WORDS[fault])
        self.fault = fault


def tidied(typed: str) -> str:
    """Single spaces, and an accent as one character with its letter, however it was typed."""
    return unicodedata.normalize("NFC", " ".join(typed.split()))


def named(roster: Roster, typed: str) -> Player | None:
    """Letter case is free."""
    wanted = tidied(typed).casefold()
    for player in roster.present:
        if wanted in (player.called(language).casefold() for language in LANGUAGES):
            return player
    return None


def text_fault(typed: str) -> NameFault | None:
    """Any fault but that the name is taken."""
    name = tidied(typed)
    if len(name) > MOST_CHARACTERS or len(letters(name)) > LONGEST_NAME:
        return NameFault.TOO_LONG
    kinds = [unicodedata.category(character) for character in name.strip(_BLANK_LETTERS + " ")]
    if all(kind in _INVISIBLE for kind in kinds):
        return NameFault.EMPTY
    if any(kind in _NOT_TEXT for kind in kinds):
        return NameFault.NOT_TEXT
    return None


def name_fault(roster: Roster, typed: str, owner: int | None = None) -> NameFault | None:
    """`owner` is the number of a player who is being renamed."""
    holder = named(roster, typed)
    return text_fault(typed) or (NameFault.TAKEN if holder and holder.number != owner else None)


def accepted_name(roster: Roster, typed: str, owner: int | None = None) -> str:
    if fault := name_fault(roster, typed, owner):
        raise BadNameError(fault)
    return tidied(typed)


def free_name(roster: Roster, wanted: str) -> str:
    return unused_name(wanted, lambda name: named(roster, name) is not None)


def unused_name(wanted: str, is_taken: Callable[[str], bool]) -> str:
    """`wanted`, with a number after it if it is taken."""
    name, numbers = cut(tidied(wanted), LONGEST_NAME), count(2)
    while is_taken(name):
        ending = f" ({next(numbers)})"
        name = cut(tidied(wanted), LONGEST_NAME - len(ending)).rstrip() + ending
    return name
