"""Puts a finished file in its place, so that a power cut cannot tear it."""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

# Shares and memory sticks may be unable to sync, and a drop folder cannot be opened.
_CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS, errno.EBADF, errno.EACCES)
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # Seconds.


def publish(draft: Path, target: Path) -> None:
    """Afterwards `target` is on the disk; at no moment is it partly there."""
    for pause in _PAUSES:
        try:
            _move(draft, target)
            break
        except PermissionError:  # On Windows a virus scanner holds a new file for a moment.
            time.sleep(pause)
    else:
        _move(draft, target)
    if sys.platform != "win32":  # Windows cannot open a folder.
        _sync(target.parent, os.O_RDONLY)


def _move(draft: Path, target: Path) -> None:
    _sync(draft, os.O_WRONLY)
    draft.replace(target)


def _sync(path: Path, mode: int) -> None:
    try:
        descriptor = os.open(path, mode)
        try:
            os.fsync(descriptor)
            if sys.platform == "darwin":  # There fsync stops at the drive's cache.
                import fcntl

                with suppress(OSError):  # Network shares lack it.
                    fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise
