"""Who the players of a data folder are. Start-up reads this, so it opens one small file."""

import json
from pathlib import Path
from typing import Annotated, NamedTuple

from blackjack_mania.journal import files
from blackjack_mania.journal.errors import JournalTooNewError
from blackjack_mania.journal.faults import reading
from blackjack_mania.system.languages import DEFAULT_LANGUAGE, LANGUAGES
from blackjack_mania.system.letters import cut, letters
from blackjack_mania.system.shapes import BadValueError, Moment, Within, from_json

# It does not end in .json, so that no export can take its name.
INDEX = "players.index"
PLAYERS = "players"
_VERSION = 1
_SHORT = 16  # Letters.
MOST_CHARACTERS = 512  # Of a name. One letter can be made of many.


class Player(NamedTuple):
    number: Annotated[int, Within(1)] = 1  # It names the player's folder; the name never does.
    name: Annotated[str, Within(0, MOST_CHARACTERS)] = ""  # Only the first can be without one.
    set_aside: Moment | None = None  # When.

    def called(self, language: str = DEFAULT_LANGUAGE) -> str:
        return self.name or f"{LANGUAGES[language].player} 1"

    def folder_in(self, data: Path) -> Path:
        """Number 1 has the data folder itself, where release 1.0.0 keeps its one journal."""
        return data if self.number == 1 else data / PLAYERS / str(self.number)


class Roster(NamedTuple):
    everyone: tuple[Player, ...] = ()
    last_chosen: int = 1

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.everyone if player.set_aside is None)

    @property
    def first(self) -> Player:
        """Where nobody has played yet, this is the player that the window will make."""
        return self.present[0] if self.present else Player()

    @property
    def current(self) -> Player:
        return next((it for it in self.present if it.number == self.last_chosen), self.first)

    def numbered(self, number: int) -> Player:
        return next((it for it in self.everyone if it.number == number), Player(number))

    def to_json(self) -> str:
        players = [player._asdict() for player in self.everyone]
        stored = {"version": _VERSION, "last_chosen": self.last_chosen, "players": players}
        return json.dumps(stored, indent=2) + "\n"


def read_roster(data: Path) -> Roster:
    """Raises JournalError. If the list is missing or damaged, the folders say who there is."""
    with reading(data):
        return stored_roster(data) or _from_folders(data)


class _Versioned(NamedTuple):
    version: int


class _Stored(NamedTuple):
    players: tuple[Player, ...]
    last_chosen: int


def stored_roster(data: Path) -> Roster | None:
    try:
        text = (data / INDEX).read_bytes()
        if from_json(_Versioned, text).version > _VERSION:
            raise JournalTooNewError(
                "the list of players is from a newer version of the game: update the game"
            )
        stored = from_json(_Stored, text)
    except (FileNotFoundError, NotADirectoryError, BadValueError):
        return None
    roster = Roster(stored.players, stored.last_chosen)
    is_each_once = len({player.number for player in stored.players}) == len(stored.players)
    return roster if roster.present and is_each_once else None


def _from_folders(data: Path) -> Roster:
    folders = (data / PLAYERS).iterdir() if (data / PLAYERS).is_dir() else ()
    numbers = sorted({int(folder.name) for folder in folders if folder.name.isdecimal()} - {1})
    word = LANGUAGES[DEFAULT_LANGUAGE].player
    found = (Player(), *(Player(number, f"{word} {number}") for number in numbers))
    return Roster(tuple(it for it in found if files.has_journal(it.folder_in(data))))


def initial_of(name: str) -> str:
    seen = letters(name)
    return letters(next((it for it in seen if it[0].isalnum()), seen[0]).upper())[0]


def short_form(name: str) -> str:
    """For a button or a notice, which has room only for the beginning of a long name."""
    return name if len(letters(name)) <= _SHORT else cut(name, _SHORT - 1) + "…"
