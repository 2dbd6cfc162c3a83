"""How the file is opened: durably to write, and leaving no trace to read."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.files import write_ahead_log

_BUSY_SECONDS = 1.0
_SMALLEST_PAGE = 512
_DURABLE = (
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # Only macOS needs and heeds these two.
    "PRAGMA checkpoint_fullfsync = ON",
    "PRAGMA journal_mode = WAL",
    "PRAGMA wal_autocheckpoint = 250",  # Pages. Small, as a move waits for the checkpoint.
    "PRAGMA journal_size_limit = 2000000",  # Shrinks a log that grew during a long read.
)
_SMALL_CACHE = "PRAGMA cache_size = -256"  # Kilobytes. More would only fill with old rounds.


def connect(path: Path, options: str, *statements: str) -> sqlite3.Connection:
    # SQLite takes a Windows share's server as part of the path, not as the URI's host.
    location = path.absolute().as_uri().removeprefix("file://")
    address = f"file://{'' if location.startswith('/') else '//'}{location}?{options}"
    database = sqlite3.connect(address, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
    # Broken text then fails its checksum; the default decoder would quote it in an error.
    database.text_factory = lambda raw: raw.decode(errors="replace")
    try:
        for statement in statements:
            database.execute(statement).fetchall()
    except BaseException:
        database.close()
        raise
    return database


def connect_to_write(path: Path) -> sqlite3.Connection:
    # SQLite opens a read-only file without a word, so try a write.
    trial = ("BEGIN IMMEDIATE", "DELETE FROM state WHERE 0", "ROLLBACK")
    return connect(path, "mode=rw", *_DURABLE, _SMALL_CACHE, *trial)


def connect_to_read(path: Path) -> sqlite3.Connection:
    """The connection sees the journal as it is now, and does not block later writes."""
    has_log = write_ahead_log(path).exists()
    if not path.exists():
        raise JournalDamagedError("the file is missing")
    # Before SQLite sees it: it takes an empty file for a new one, and deletes the log.
    size = path.stat().st_size
    if size < _SMALLEST_PAGE or (size % _SMALLEST_PAGE and not has_log):
        raise JournalDamagedError("the file is cut short")
    # A reader must leave SQLite's log and its index as they are. If there is no log, only the mode
    # "rw" removes the side files afterwards. A folder that allows no side files has no writer.
    first, second = (
        ("mode=ro&readonly_shm=1", "mode=ro") if has_log else ("mode=rw", "mode=ro&immutable=1")
    )
    snapshot = ("PRAGMA query_only = ON", "BEGIN", "PRAGMA user_version")
    try:
        return connect(path, first, *snapshot)
    except sqlite3.OperationalError:
        return connect(path, second, *snapshot)


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    try:
        database.execute("BEGIN IMMEDIATE")
        yield
        database.execute("COMMIT")
    finally:
        if database.in_transaction:
            database.rollback()
