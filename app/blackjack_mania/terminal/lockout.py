"""How many wrong PINs were tried in a row, and how long the pad stays closed for it."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

LOCKOUT_FILE = "operator.lockout"
_LOCKS_AT_FAILURE = 3
_FIRST_SECONDS = 30
_LONGEST_SECONDS = 3600
_MOST_FAILURES = 9999


class Lockout(NamedTuple):
    failures: int = 0
    seconds: int = 0

    @classmethod
    def load(cls, folder: Path) -> "Lockout":
        try:
            found = re.fullmatch(rb"(\d{4}) (\d{4})\n", (folder / LOCKOUT_FILE).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except OSError:
            found = None
        # A damaged file gives no free try, and does not shut the operator out for long.
        return cls(*map(int, found.groups())) if found else cls(_LOCKS_AT_FAILURE, _FIRST_SECONDS)

    def after_failure(self) -> "Lockout":
        failures = min(self.failures + 1, _MOST_FAILURES)
        doublings = failures - _LOCKS_AT_FAILURE
        seconds = 0 if doublings < 0 else min(_FIRST_SECONDS << doublings, _LONGEST_SECONDS)
        return Lockout(failures, seconds)

    def save(self, folder: Path) -> None:
        # In place and at a fixed length: that needs no free space, so a full disk lets the
        # operator in, and ten bytes lie in one sector, so a power cut does not tear them.
        with open_private(folder / LOCKOUT_FILE) as file:
            file.write(b"%04d %04d\n" % self)
            file.truncate()
            file.flush()
            os.fsync(file.fileno())


def open_private(path: Path) -> BinaryIO:
    """To overwrite from the start. Only the folder's owner can read it, even if root made it."""
    if sys.platform == "win32":
        return os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_BINARY), "wb")
    # Root may be writing in the game's own folder, and must not be led out of it.
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    if os.geteuid() == 0:
        with suppress(OSError):  # Not every file system has owners.
            folder = path.parent.stat()
            os.fchown(descriptor, folder.st_uid, folder.st_gid)
    return os.fdopen(descriptor, "wb")
