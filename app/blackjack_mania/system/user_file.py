"""The one way in which the game writes a file for a person: an export, a backup or a chart."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from blackjack_mania.system.publishing import publish


def with_suffix(typed: Path, suffix: str) -> Path:
    """A dot does not make a suffix: `Eva 29.12.2026` keeps its year."""
    if typed.name.lower().endswith(f".{suffix}"):
        return typed
    return typed.with_name(f"{typed.name.rstrip('. ')}.{suffix}")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Where to write, so that `target` is never partly there, and keeps its permissions."""
    if target.exists() and not target.is_file():  # A pipe or a device must not be replaced.
        yield target
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError("it is read-only")
    target = Path(os.path.realpath(target))  # A link stays a link.
    draft = target.with_name(f".export-{os.urandom(4).hex()}.part")
    try:
        if target.exists():
            draft.touch(0o600)  # Nobody else may read it meanwhile.
        yield draft
        _copy_permissions(target, draft)
        publish(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as the disk has them: a memory stick may know no owners or modes."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, old.stat().st_gid)
            os.chown(new, old.stat().st_uid, -1)  # Only root may give a file away.
    with suppress(OSError):
        shutil.copystat(old, new)  # With it come Linux's access lists, and the old time.
        os.utime(new)
    with suppress(OSError):
        if new.stat().st_gid != old.stat().st_gid:  # Another group must not inherit its rights.
            new.chmod(new.stat().st_mode & ~stat.S_IRWXG)
