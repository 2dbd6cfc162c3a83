"""The tables that a player has built and saved, and what any table is called."""

import json
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.tables import TABLES, TableName, identified, identity, name_of
from blackjack_mania.play.players.names import NameFault, text_fault, tidied
from blackjack_mania.play.players.roster import short_form
from blackjack_mania.system.shapes import UNUSABLE, BadValueError, Within, checked, from_json

KEY = "own-tables"
MOST_TABLES = 24


class ClothColour(StrEnum):
    """The values are stored. Blue is missing because it marks a replay or practice."""

    EMERALD = "emerald"
    TEAL = "teal"
    OLIVE = "olive"
    COPPER = "copper"
    FLAME = "flame"
    WINE = "wine"
    PLUM = "plum"
    VIOLET = "violet"
    SLATE = "slate"
    ONYX = "onyx"


_CLOTHS = {
    TableName.MANIA: ClothColour.EMERALD,
    TableName.EUROPEAN: ClothColour.WINE,
    TableName.STRIP: ClothColour.VIOLET,
    TableName.DOWNTOWN: ClothColour.COPPER,
    TableName.ATLANTIC_CITY: ClothColour.TEAL,
    TableName.SINGLE_DECK: ClothColour.SLATE,
    TableName.BRATISLAVA: ClothColour.PLUM,
    TableName.VEGAS: ClothColour.FLAME,
}


class LobbyTable(NamedTuple):
    """One of our tables, one of the player's, or rules that are neither."""

    rules: Rules
    cloth: ClothColour = ClothColour.OLIVE
    ours: TableName | None = None
    number: int = 0  # From 1 for a table that the player has saved.
    name: str = ""  # A saved table without a name is called by its number.
    short_name: str = ""  # Set by `saving`, for a name that is too long for a button.


OUR_TABLES = {name: LobbyTable(rules, _CLOTHS[name], name) for name, rules in TABLES.items()}


class OwnTables(NamedTuple):
    tables: tuple[LobbyTable, ...] = ()
    chosen: int = 0  # The number of the table last sat at, or 0 if that was not a saved one.

    @property
    def is_full(self) -> bool:
        return len(self.tables) >= MOST_TABLES

    @property
    def free_number(self) -> int:
        return min(set(range(1, len(self.tables) + 2)) - {table.number for table in self.tables})

    def numbered(self, number: int) -> LobbyTable | None:
        return next((table for table in self.tables if table.number == number), None)

    def table_with(self, rules: Rules) -> LobbyTable:
        """Several tables can have the same rules. The one last sat at comes first, then ours."""
        name = name_of(rules)
        candidates = (self.numbered(self.chosen), OUR_TABLES[name] if name else None, *self.tables)
        return next((it for it in candidates if it and it.rules == rules), LobbyTable(rules))

    def saving(self, table: LobbyTable) -> "OwnTables":
        """It replaces the table of the same number, or else comes last."""
        short = short_form(table.name)
        table = table._replace(short_name="" if short == table.name else short)
        tables = {it.number: it for it in (*self.tables, table)}
        return self._replace(tables=tuple(tables.values()))

    def without(self, number: int) -> "OwnTables":
        kept = tuple(table for table in self.tables if table.number != number)
        return OwnTables(kept, 0 if self.chosen == number else self.chosen)

    def name_fault(self, typed: str, owner: int) -> NameFault | None:
        """`owner` is the number of the table that is being named."""
        others = {table.name.casefold() for table in self.tables if table.number != owner}
        is_taken = tidied(typed).casefold() in others
        return text_fault(typed) or (NameFault.TAKEN if is_taken else None)

    def to_json(self) -> str:
        tables = [
            _Stored(it.number, it.name, it.cloth, identity(it.rules))._asdict()
            for it in self.tables
        ]
        return json.dumps({"tables": tables, "chosen": self.chosen})


class _Stored(NamedTuple):
    number: Annotated[int, Within(1, MOST_TABLES)]
    name: str
    cloth: ClothColour
    rules: str  # Their identity.


class _StoredList(NamedTuple):
    tables: list[Any]
    chosen: int = 0


def parse(text: str) -> OwnTables:
    """Raises BadValueError. One table that cannot be used does not take the others with it."""
    stored = from_json(_StoredList, text)
    own = OwnTables(chosen=stored.chosen)
    for plain in stored.tables:
        if (table := _usable(plain)) and not own.numbered(table.number):
            own = own.saving(table)
    if len(own.tables) < len(stored.tables):
        raise BadValueError("a saved table cannot be read", usable=own)
    return own


def _usable(plain: object) -> LobbyTable | None:
    try:
        number, name, cloth, rules = checked(_Stored, plain)
        table = LobbyTable(identified(rules), cloth, None, number, tidied(name))
    except UNUSABLE:
        return None
    return None if name and text_fault(name) else table
