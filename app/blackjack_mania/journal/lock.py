"""One writer a folder. The system holds the lock, so it ends with the process."""

import os
import sys
from pathlib import Path

from blackjack_mania.journal.errors import JournalBusyError
from blackjack_mania.journal.faults import writing
from blackjack_mania.journal.files import LOCK

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class FolderLock:
    def __init__(self, folder: Path) -> None:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            self._descriptor: int | None = os.open(folder / LOCK, os.O_RDWR | os.O_CREAT, 0o666)
            try:
                _take(self._descriptor)
            except OSError as error:
                self.release()
                # Wine refuses a held lock without giving any reason.
                if isinstance(error, BlockingIOError | PermissionError) or not error.errno:
                    raise JournalBusyError(f"the game is already running on {folder}") from None
                raise

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
