"""Backs a player up to one file, and restores such a file as a new player.

Both work on a copy in the system's temporary folder, and verify all of it before anything else is
touched. An exception from `progress` stops either, and leaves everything as it was.
"""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from blackjack_mania.journal import files, queries
from blackjack_mania.journal.backups import copy_journal
from blackjack_mania.journal.check import verify
from blackjack_mania.journal.connections import connect_to_read
from blackjack_mania.journal.errors import (
    JournalBusyError,
    JournalDamagedError,
    JournalError,
    JournalTooNewError,
)
from blackjack_mania.journal.faults import reading, writing
from blackjack_mania.journal.lock import FolderLock
from blackjack_mania.journal.state import State
from blackjack_mania.play.export import ExportFailedError
from blackjack_mania.play.players import backup_file, changes
from blackjack_mania.play.players.backup_file import (
    BackupFault,
    BackupRefusedError,
    Description,
    OnProgress,
)
from blackjack_mania.play.players.names import accepted_name
from blackjack_mania.play.players.roster import Player, read_roster
from blackjack_mania.system.publishing import publish
from blackjack_mania.system.user_file import replacing

_WHOLE = 1000  # Progress is told in thousandths.


def back_up(data: Path, player: Player, target: Path, progress: OnProgress) -> State:
    """Raises JournalError, ExportFailedError, or BackupRefusedError if the journal is too large."""
    folder = player.folder_in(data)
    with reading(folder):
        if not files.has_journal(folder):
            raise JournalError(f"there is no journal in {folder}")
    with _working_copy() as copy:
        copy_journal(folder, copy)
        if copy.stat().st_size > backup_file.MOST_BYTES:
            raise BackupRefusedError(BackupFault.TOO_LARGE)
        state = verify(copy, replay=True, progress=_part(progress, 0, 930))
        with closing(connect_to_read(copy)) as database:
            description = Description(player.name, queries.version(database))
        try:
            with replacing(target) as draft:
                backup_file.pack(draft, description, copy, _part(progress, 930, _WHOLE))
        except OSError as error:
            failure = ExportFailedError(target, error.strerror or str(error))
        else:
            return state
    raise failure  # Out here, so that it is not blamed on the temporary folder.


def restore(data: Path, file: Path, name: str, progress: OnProgress) -> tuple[Player, State]:
    """Raises BackupRefusedError, BadNameError, or JournalError if `data` cannot be used."""
    backup_file.describe(file)
    accepted_name(read_roster(data), name)
    with _working_copy() as copy:
        with copy.open("wb") as journal:
            backup_file.unpack(file, journal, _part(progress, 0, 20))
        try:
            state = verify(copy, replay=True, progress=_part(progress, 20, _WHOLE))
        except JournalTooNewError as error:
            raise BackupRefusedError(BackupFault.NEWER) from error
        except JournalDamagedError as error:
            raise BackupRefusedError(BackupFault.DAMAGED, error.problem) from error
        return changes.add(data, name, lambda folder: _install(copy, folder)), state


@contextmanager
def _working_copy() -> Iterator[Path]:
    with (
        writing(Path(gettempdir())),
        TemporaryDirectory(prefix="blackjack-mania-", ignore_cleanup_errors=True) as scratch,
    ):
        yield Path(scratch, files.JOURNAL)


def _part(progress: OnProgress, start: int, end: int) -> OnProgress:
    return lambda done, total: progress(start + (end - start) * done // total, _WHOLE)


def _install(journal: Path, folder: Path) -> None:
    lock = FolderLock(folder)
    draft = files.fresh_draft(folder / files.JOURNAL)
    try:
        if files.has_journal(folder):  # A window has opened on a new data folder just now.
            raise JournalBusyError(f"the game is already running on {folder}")
        shutil.copyfile(journal, draft)
        publish(draft, folder / files.JOURNAL)
    finally:
        draft.unlink(missing_ok=True)
        lock.release()
