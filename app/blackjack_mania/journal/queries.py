"""Reads of any schema version. Each row's checksum is verified on the way out."""

from collections.abc import Iterator
from functools import cache
from sqlite3 import Connection
from typing import Any

from blackjack_mania.journal import schema
from blackjack_mania.journal.errors import JournalDamagedError, JournalTooNewError
from blackjack_mania.journal.rows import LogEntry, RoundRow, unsealed
from blackjack_mania.journal.state import Change, Meters, PurseChange, State
from blackjack_mania.system.shapes import MOMENTS

_BATCH = 500


def version(database: Connection) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > schema.VERSION:
        raise JournalTooNewError(
            f"the journal is from a newer version of the game (format {found}, "
            f"this one reads up to {schema.VERSION}): update the game"
        )
    if found < 1:
        raise JournalDamagedError("the file is not a journal")
    return found


def state(database: Connection) -> State:
    columns = schema.STATE_COLUMNS[version(database)]
    rows = database.execute("SELECT * FROM state").fetchall()
    if len(rows) != 1 or rows[0][columns + 1 :] != (1,):
        raise JournalDamagedError("the purse is missing")
    found = State(*unsealed(rows[0][:-1], "the purse"))
    if found.visit_started is not None:
        found = found._replace(visit_started=_time(found.visit_started))
    _require_kinds(found, "the purse")
    return found


def rounds(database: Connection, first: int, last: int) -> Iterator[RoundRow]:
    """Oldest first. All of them must be there."""
    query = "SELECT * FROM rounds WHERE id >= ? ORDER BY id LIMIT ?"
    rows = _in_batches(database, query, first, min(_BATCH, last - first + 1))
    for number in range(first, last + 1):
        row = next(rows, None)
        if row is None or row[1] != number:
            raise JournalDamagedError(f"round {number} is missing")
        _, time, *rest = unsealed(row, what := f"round {number}")
        _require_kinds(found := RoundRow(number, _time(time), *rest), what)
        yield found


def purse_changes(database: Connection, first: int = 1) -> Iterator[PurseChange]:
    query = "SELECT * FROM purse_changes WHERE id >= ? ORDER BY id LIMIT ?"
    for row in _in_batches(database, query, first, _BATCH):
        number, time, *rest = unsealed(row, what := "a top-up or a new purse")
        _require_kinds(found := PurseChange(number, _time(time), *rest), what)
        yield found


def values(database: Connection) -> dict[str, str]:
    rows = database.execute("SELECT * FROM saved_values").fetchall()
    pairs = (unsealed(row, "a setting") for row in rows)
    return {str(key): str(text) for key, text in pairs}  # `Journal.read` judges each text.


def log_entries(database: Connection, limit: int) -> list[LogEntry]:
    rows = database.execute("SELECT * FROM event_log ORDER BY id DESC LIMIT ?", (limit,))
    entries = (unsealed(row, "the event log") for row in rows.fetchall())
    return [LogEntry(_time(time), str(kind), str(detail)) for _, time, kind, detail in entries]


def meters_by_quarter_hour(database: Connection, totals: State) -> list[tuple[int, Meters]]:
    """Quarter hours add up to a day in any time zone. For speed, only their sum is verified."""
    visits = database.execute(
        """SELECT CAST(time / 900 AS INTEGER) * 900 AS quarter, count(*)
        FROM purse_changes WHERE kind = ? GROUP BY quarter""",
        (Change.VISIT_BEGUN.value,),
    ).fetchall()
    played = database.execute(
        """SELECT CAST(time / 900 AS INTEGER) * 900 AS quarter,
            0, count(*), sum(stake), sum(staked), sum(returned)
        FROM rounds WHERE id <= ? GROUP BY quarter""",
        (totals.rounds,),
    ).fetchall()
    quarters = [(int(_time(time)), Meters(*counts)) for time, *counts in visits + played]
    if version(database) > 1 and Meters.total(it for _, it in quarters) != totals.meters:
        raise JournalDamagedError("the rounds do not add up to the meters")
    return quarters


def _time(stored: Any) -> float:
    """A time only labels a record. One that no calendar can show must not cost the record."""
    is_possible = isinstance(stored, int | float) and MOMENTS.least <= stored <= MOMENTS.most
    return stored if is_possible else 0.0


def _require_kinds(row: tuple[Any, ...], what: str) -> None:
    if not _are_right_kinds(type(row), tuple(map(type, row))):
        raise JournalDamagedError(f"{what} holds the wrong kind of value")


@cache
def _are_right_kinds(record: type, kinds: tuple[type, ...]) -> bool:
    """SQLite lets any column hold any kind. The few patterns that occur are judged once each."""
    return all(map(issubclass, kinds, record.__annotations__.values()))


def _in_batches(
    database: Connection, query: str, first: int, size: int
) -> Iterator[tuple[Any, ...]]:
    # A half-read cursor, held by an exception, would keep the file open after its close.
    while batch := database.execute(query, (first, size)).fetchall():
        yield from batch
        first = batch[-1][1] + 1
