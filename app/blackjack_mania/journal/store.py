"""A folder's one writer. It holds the lock and the connection, and stops if it finds damage."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from time import localtime

from blackjack_mania.journal import faults, files
from blackjack_mania.journal.connections import transaction
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.journal.lock import FolderLock
from blackjack_mania.journal.opening import open_database

Statement = tuple[str, Sequence[object]]
_BACKUP_RETRY_SECONDS = 3600


class Store:
    def __init__(self, folder: Path, starting_purse: int) -> None:
        self.folder = folder
        self._path = folder / files.JOURNAL
        self._damage: str | None = None
        self._backup_considered = float("-inf")
        self._lock = FolderLock(folder)
        try:
            with faults.writing(folder):
                self.database = open_database(folder, starting_purse)
                self._identity = self._path.stat()
        except BaseException:
            self._lock.release()
            raise

    def close(self) -> None:
        self.database.close()
        self._lock.release()

    def mark_damaged(self, problem: str) -> None:
        """Refuse every write from now on, and have the next start check in full."""
        self._damage = problem
        with suppress(OSError):
            (self.folder / files.DAMAGE_NOTE).write_text(problem + "\n", encoding="utf-8")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._halting_on_damage(), faults.reading(self.folder):
            yield self.database

    def write(self, *statements: Statement) -> None:
        """When it returns, all of it is on the disk. If it raises, nothing was written."""
        with self._halting_on_damage(), faults.writing(self.folder):
            if self._damage is not None:
                raise JournalDamagedError(self._damage)
            # SQLite would go on writing to a deleted file, and lose all of it at exit.
            if not (self._path.exists() and os.path.samestat(self._path.stat(), self._identity)):
                raise JournalDamagedError("the file was removed or replaced during play")
            with transaction(self.database):
                for statement, values in statements:
                    self.database.execute(statement, values)

    def back_up_if_due(
        self, time: float, run_in_background: Callable[[Callable[[], None]], object]
    ) -> None:
        if abs(time - self._backup_considered) >= _BACKUP_RETRY_SECONDS:
            self._backup_considered = time
            run_in_background(lambda: self._back_up_once_a_day(time))

    def _back_up_once_a_day(self, time: float) -> None:
        from blackjack_mania.journal.backups import back_up

        with faults.reading(self.folder):
            days = [localtime(path.stat().st_mtime)[:3] for path in files.backup_files(self.folder)]
        if localtime(time)[:3] not in days[:1]:
            with suppress(JournalDamagedError), self._halting_on_damage():
                back_up(self.folder, time)

    @contextmanager
    def _halting_on_damage(self) -> Iterator[None]:
        try:
            yield
        except JournalDamagedError as error:
            self.mark_damaged(error.problem)
            raise
