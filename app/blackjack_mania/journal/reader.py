"""Reads a journal as it stood at one moment, from any thread or process, while the game runs."""

from collections.abc import Callable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from blackjack_mania.engine.rules import STARTING_PURSE
from blackjack_mania.journal import files, queries
from blackjack_mania.journal.connections import connect_to_read
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.faults import reading
from blackjack_mania.journal.rows import LogEntry, StoredRound
from blackjack_mania.journal.state import Meters, State
from blackjack_mania.system.shapes import UNUSABLE

T = TypeVar("T")


class Reader:
    """Use it in a `with`, on one thread. A folder where nobody has played reads as empty."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._database: Connection | None = None
        self._state = State(STARTING_PURSE)

    def __enter__(self) -> "Reader":
        try:
            with reading(self._folder):
                if files.has_journal(self._folder):
                    self._database = connect_to_read(self._folder / files.JOURNAL)
                    self._state = queries.state(self._database)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self._database is not None:
            self._database.close()

    def count(self, first_id: int = 1) -> int:
        return max(0, self._state.rounds - max(first_id, 1) + 1)

    def rounds(self, first_id: int = 1) -> Iterator[StoredRound]:
        """The finished ones, oldest first."""
        if self._database is not None:
            with reading(self._folder):
                for row in queries.rounds(self._database, max(first_id, 1), self._state.rounds):
                    yield row.stored()

    def meters(self) -> Meters:
        with reading(self._folder):
            is_kept = self._database is None or queries.version(self._database) > 1
        quarters = () if is_kept else self.meters_by_quarter_hour()
        return self._state.meters if is_kept else Meters.total(it for _, it in quarters)

    def meters_by_quarter_hour(self) -> list[tuple[int, Meters]]:
        if self._database is None:
            return []
        with reading(self._folder):
            return queries.meters_by_quarter_hour(self._database, self._state)

    def log_entries(self, limit: int) -> list[LogEntry]:
        with reading(self._folder):
            if self._database is None or queries.version(self._database) == 1:
                return []
            return queries.log_entries(self._database, limit)

    def value(self, key: str) -> str | None:
        with reading(self._folder):
            return None if self._database is None else queries.values(self._database).get(key)

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        """As `Journal.read`, but it sets nothing aside."""
        try:
            return None if (text := self.value(key)) is None else parse(text)
        except UNUSABLE as error:
            return getattr(error, "usable", None)


def stored_state(folder: Path) -> State | None:
    """The purse and the counts, for a list of journals. None if this one cannot be read."""
    try:
        with Reader(folder) as reader:
            return reader._state
    except JournalError:
        return None
