"""The two ways out of damage. Close the journal first, and open it again afterwards."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from blackjack_mania.journal import files
from blackjack_mania.journal.check import verify
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.faults import writing
from blackjack_mania.journal.lock import FolderLock
from blackjack_mania.system.publishing import publish


class Backup(NamedTuple):
    path: Path
    time: float
    rounds: int
    purse: int


def latest_backup(folder: Path) -> Backup | None:
    """The newest one that is sound."""
    for path in files.backup_files(folder):
        try:
            state = verify(path, replay=False)
        except JournalError:
            continue
        return Backup(path, path.stat().st_mtime, state.rounds, state.purse)
    return None


def restore_backup(folder: Path) -> Path:
    """Go back to the latest backup. Returns the folder that now holds the damaged files."""
    with _alone_in(folder):
        backup = latest_backup(folder)
        if backup is None:
            raise JournalError(f"there is no sound backup in {folder / files.BACKUPS}")
        draft = files.fresh_draft(folder / files.JOURNAL)
        try:
            shutil.copyfile(backup.path, draft)  # First, so that a full disk changes nothing.
            aside = _put_aside(folder)
            publish(draft, folder / files.JOURNAL)
        finally:
            draft.unlink(missing_ok=True)
        return aside


def start_afresh(folder: Path) -> Path:
    """Make room for a new purse. Returns the folder that now holds the damaged files."""
    with _alone_in(folder):
        # The backups go too, or the new journal's would push them out.
        return _put_aside(folder, folder / files.BACKUPS)


def replace_with(folder: Path, copy: Path) -> Path:
    """Moves in a checked journal from the same disk. Returns the folder that holds the old one."""
    with _alone_in(folder):
        draft = files.fresh_draft(folder / files.JOURNAL)
        publish(copy, draft)  # The slow part, while the old journal is still in its place.
        aside = _put_aside(folder, folder / files.BACKUPS, name="replaced")
        publish(draft, folder / files.JOURNAL)
        return aside


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    lock = FolderLock(folder)
    try:
        with writing(folder):
            yield
    finally:
        lock.release()


def _put_aside(folder: Path, *also: Path, name: str = "damaged") -> Path:
    aside = next(path for n in count(1) if not (path := folder / f"{name}-{n}").exists())
    aside.mkdir()
    for path in (*files.with_side_files(folder / files.JOURNAL), folder / files.DAMAGE_NOTE, *also):
        if path.exists():
            path.rename(aside / path.name)
    return aside
