"""The full check: the file's structure, every checksum, every round's replay, and the purse."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from blackjack_mania.engine.rules import STARTING_PURSE
from blackjack_mania.journal import files, queries, schema
from blackjack_mania.journal.connections import connect_to_read
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.faults import reading
from blackjack_mania.journal.state import State

OnProgress = Callable[[int, int], object]
_PROGRESS_EVERY = 100
# A database browser's ANALYZE leaves these, and they do no harm.
_STATISTICS = (
    "CREATE TABLE sqlite_stat1(tbl,idx,stat)",
    "CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)",
)


class CheckResult(NamedTuple):
    ok: bool
    rounds: int  # Finished ones. This and the purse are 0 for a damaged journal.
    purse: int
    problem: str = ""


def check(folder: Path, progress: OnProgress | None = None) -> CheckResult:
    """Damage is reported in the result. A newer or unreadable file raises a JournalError."""
    try:
        with reading(folder):
            if not files.has_journal(folder):
                return CheckResult(True, 0, STARTING_PURSE)
        state = verify(folder / files.JOURNAL, replay=True, progress=progress)
    except JournalDamagedError as error:
        return CheckResult(False, 0, 0, error.problem)
    return CheckResult(True, state.rounds, state.purse)


def verify(path: Path, replay: bool, progress: OnProgress | None = None) -> State:
    """Raises JournalDamagedError. Without `replay` it is several times quicker."""
    with reading(path.parent), closing(connect_to_read(path)) as database:
        version = queries.version(database)
        if replay and _definitions(database) != _own_definitions(version):
            raise JournalDamagedError("its tables are not those of a journal")
        stored = queries.state(database)
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise JournalDamagedError("the file's structure is broken")
        queries.values(database)
        if version > 1:
            queries.log_entries(database, -1)
        rounds = stored.rounds + stored.unfinished
        if database.execute("SELECT count(*) FROM rounds").fetchone()[0] > rounds:
            raise JournalDamagedError("it holds a round that the purse does not know")
        columns = schema.STATE_COLUMNS[version]
        if _reconcile(database, stored, replay, progress)[:columns] != stored[:columns]:
            raise JournalDamagedError("the purse or a meter does not follow from the rounds")
        return stored


def _definitions(database: Connection) -> list[str]:
    """A trigger, a view or an index is a program, and one from elsewhere could delete rounds."""
    rows = database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall()
    return sorted(" ".join(str(sql).split()) for (sql,) in rows if sql not in _STATISTICS)


def _own_definitions(version: int) -> list[str]:
    with closing(Connection(":memory:")) as empty:
        for step, _ in schema.STEPS[:version]:
            step(empty)
        return _definitions(empty)


def _reconcile(
    database: Connection, stored: State, replay: bool, progress: OnProgress | None
) -> State:
    """The state that follows from every round and change of purse, in order."""
    state, last = State(), stored.rounds + stored.unfinished
    changes = queries.purse_changes(database)
    change = next(changes, None)
    for row in queries.rounds(database, 1, last):
        while change is not None and change.after_round < row.id:
            state, change = state.after_change(change), next(changes, None)
        if (row.purse_before, row.visit) != (state.purse, state.visit_id):
            raise JournalDamagedError(f"round {row.id} starts from the wrong purse")
        finished = row.id <= stored.rounds
        if replay:
            row.replay(finished)
        state = state.after_round(row, finished)
        if progress is not None and (row.id % _PROGRESS_EVERY == 0 or row.id == last):
            progress(row.id, last)
    while change is not None:
        state, change = state.after_change(change), next(changes, None)
    return state
