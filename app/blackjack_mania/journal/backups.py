"""Numbered copies of the journal. A copy's modification time says when it was made."""

import os
from contextlib import closing, suppress
from pathlib import Path

from blackjack_mania.journal import files
from blackjack_mania.journal.check import verify
from blackjack_mania.journal.connections import connect, connect_to_read
from blackjack_mania.journal.faults import reading, writing
from blackjack_mania.system.publishing import publish

KEPT = 3


def copy_journal(folder: Path, target: Path) -> None:
    """Copies the journal as it stood at one moment, even while the game writes to it."""
    with reading(folder):
        source = connect_to_read(folder / files.JOURNAL)
    with closing(source), closing(connect(target, "mode=rwc", "PRAGMA synchronous = OFF")) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # So it needs no side files.


def back_up(folder: Path, time: float) -> None:
    """Safe on any thread. A damaged journal raises, so it never pushes a sound backup out."""
    with writing(folder):
        older = files.backup_files(folder)
        number = int(older[0].stem.removeprefix("journal-")) + 1 if older else 1
        target = folder / files.BACKUPS / f"journal-{number:06d}.sqlite3"
        target.parent.mkdir(exist_ok=True)
        draft = files.fresh_draft(target)
        try:
            copy_journal(folder, draft)
            verify(draft, replay=False)
            os.utime(draft, (time, time))
            publish(draft, target)
        finally:
            with suppress(OSError):
                files.fresh_draft(target)
        for path in older[KEPT - 1 :]:
            path.unlink()
