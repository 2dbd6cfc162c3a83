"""The names in a data folder."""

from pathlib import Path

JOURNAL = "journal.sqlite3"
LOCK = "journal.lock"
DAMAGE_NOTE = "journal.damaged"
BACKUPS = "backups"


def write_ahead_log(database: Path) -> Path:
    return database.with_name(database.name + "-wal")


def with_side_files(database: Path) -> list[Path]:
    return [database.with_name(database.name + end) for end in ("", "-wal", "-shm", "-journal")]


def fresh_draft(target: Path) -> Path:
    """Where to build `target`, cleared of what an interrupted attempt left."""
    draft = target.with_name(target.name + ".new")
    for path in with_side_files(draft):
        path.unlink(missing_ok=True)
    return draft


def backup_files(folder: Path) -> list[Path]:
    """Newest first. They are numbered, because the clock can be set back."""
    return sorted((folder / BACKUPS).glob(f"journal-{'[0-9]' * 6}.sqlite3"), reverse=True)


def has_journal(folder: Path) -> bool:
    """Whether there is one, or signs that there should be."""
    journal = folder / JOURNAL
    return journal.exists() or write_ahead_log(journal).exists() or bool(backup_files(folder))
