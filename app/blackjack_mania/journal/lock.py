"""A folder has one writer. The system holds the lock, and frees it when the process ends."""

import os
import sys
from pathlib import Path

from blackjack_mania.journal.errors import JournalBusyError
from blackjack_mania.journal.faults import writing
from blackjack_mania.journal.files import LOCK

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int, only_looking: bool = False) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int, only_looking: bool = False) -> None:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if only_looking else fcntl.LOCK_EX) | fcntl.LOCK_NB)


def _is_refusal(error: OSError) -> bool:
    # Wine refuses a held lock without giving any reason.
    return isinstance(error, BlockingIOError | PermissionError) or not error.errno


def is_locked(folder: Path, name: str) -> bool:
    """It makes no file. A free lock is held for an instant, so its owner must try twice."""
    if not (folder / name).exists():
        return False
    with (folder / name).open("rb") as file:
        try:
            _take(file.fileno(), only_looking=True)
        except OSError as error:
            if _is_refusal(error):
                return True
            raise
    return False


class FolderLock:
    def __init__(self, folder: Path, name: str = LOCK) -> None:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            self._descriptor: int | None = os.open(folder / name, os.O_RDWR | os.O_CREAT, 0o666)
            try:
                _take(self._descriptor)
            except OSError as error:
                self.release()
                if _is_refusal(error):
                    raise JournalBusyError(f"the game is already running on {folder}") from None
                raise

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
