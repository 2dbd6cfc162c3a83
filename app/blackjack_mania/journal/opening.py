"""From a locked folder to a connection that is safe to play on: create, check, migrate."""

import time
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from blackjack_mania.journal import files, queries, schema
from blackjack_mania.journal.connections import (
    connect,
    connect_to_read,
    connect_to_write,
    transaction,
)
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.rows import sealed
from blackjack_mania.journal.state import Change, State
from blackjack_mania.system.publishing import publish

_RECENT = 50  # How many of the latest rows start-up verifies.


def open_database(folder: Path, starting_purse: int) -> Connection:
    path = folder / files.JOURNAL
    if not files.has_journal(folder):
        _create(path, starting_purse)
    # Through a reader, so that a damaged or newer file stays exactly as it is.
    with closing(connect_to_read(path)) as snapshot:
        version = queries.version(snapshot)
        _check_quickly(snapshot, version)
    if (folder / files.DAMAGE_NOTE).exists():
        from blackjack_mania.journal.check import verify

        verify(path, replay=True)
        (folder / files.DAMAGE_NOTE).unlink()
    if version < schema.VERSION:
        from blackjack_mania.journal.backups import back_up

        back_up(folder, time.time())
        with closing(connect_to_write(path)) as database, transaction(database):
            schema.migrate(database, version)
    return connect_to_write(path)


def _create(path: Path, purse: int) -> None:
    """Under another name until it is whole, so an empty journal can only mean damage."""
    draft = files.fresh_draft(path)
    opening = State().next_change(Change.OPENING, purse, time.time())
    with closing(connect(draft, "mode=rwc", "PRAGMA synchronous = OFF")) as database:
        with transaction(database):
            schema.migrate(database, 0)
            database.execute(schema.SAVE_PURSE_CHANGE, sealed(opening))
            database.execute(schema.SAVE_STATE, sealed(State().after_change(opening)))
        database.execute("PRAGMA journal_mode = WAL").fetchall()
    publish(draft, path)


def _check_quickly(database: Connection, version: int) -> None:
    """Takes the same time however long the journal is."""
    state = queries.state(database)
    last = state.rounds + state.unfinished
    if database.execute("SELECT ifnull(max(id), 0) FROM rounds").fetchone()[0] != last:
        raise JournalDamagedError("the latest round is not the one that the purse knows")
    for row in queries.rounds(database, max(1, last - _RECENT), last):
        if row.id == last:
            row.replay(finished=not state.unfinished)
    changes = list(queries.purse_changes(database, state.purse_changes - _RECENT))
    if not changes or changes[-1].id != state.purse_changes:
        raise JournalDamagedError("a top-up or a new purse is missing")
    queries.values(database)
    if version > 1:
        queries.log_entries(database, _RECENT)
