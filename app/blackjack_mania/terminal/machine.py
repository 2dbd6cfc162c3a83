"""What a terminal may ask of the computer that it runs on. It has no right over it itself."""

import errno
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, Protocol

from blackjack_mania.terminal.touch_fit import Touch

_UPDATE_NAME = re.compile(r"blackjack-mania-(\d+(?:\.\d+)+)\b.*\.raucb", re.IGNORECASE)


class Refusal(StrEnum):
    NO_STICK = "no-stick"
    SEVERAL_STICKS = "several-sticks"
    UNFORMATTED = "unformatted"  # Or formatted as something other than FAT, exFAT and NTFS.
    READ_ONLY = "read-only"
    FULL = "full"
    PULLED_OUT = "pulled-out"  # Or it has broken.
    DAMAGED_UPDATE = "damaged-update"
    FOREIGN_UPDATE = "foreign-update"  # Not signed by whoever built this terminal's image.
    OLDER_UPDATE = "older-update"
    STRAY_TOUCHES = "stray-touches"  # No calibration explains them.
    FAILED = "failed"


class RefusedError(Exception):
    def __init__(self, reason: Refusal, detail: str = "") -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason = reason
        self.detail = detail  # In the system's own English, for the event log.


class SoundOutput(NamedTuple):
    key: str
    name: str
    is_chosen: bool


class Update(NamedTuple):
    version: str
    file: Path


class Machine(Protocol):
    """Whatever changes something may raise RefusedError, and may take a second or more."""

    def is_new(self) -> bool:
        """From the writing of the image until `enter_service`. No later damage brings it back."""

    def enter_service(self) -> None: ...

    def is_clock_wrong(self) -> bool:
        """The computer has lost the time, as with a dead battery, and nobody has set it since."""

    def set_clock(self, timestamp: float) -> None: ...

    def try_touch(self, touches: Sequence[Touch]) -> None:
        """Corrects touch by three or more. Without `keep_touch` it ends with the game."""

    def keep_touch(self) -> None: ...

    def undo_touch(self) -> None: ...

    def sound_outputs(self) -> list[SoundOutput]: ...

    def choose_sound_output(self, key: str) -> None:
        """It outlasts a restart. While that output is unplugged, another plays."""

    def stick(self, writable: bool = False) -> AbstractContextManager[Path]:
        """The USB stick's top folder. What was written is safe once the block has ended well."""

    def install_update(self, update: Update, progress: Callable[[int], None]) -> None:
        """Inside `stick`. It takes minutes, tells percents, and counts from the next restart."""

    def has_update_failed(self) -> bool:
        """The latest update did not start, so the version before it runs."""


def updates_in(folder: Path) -> list[Update]:
    """By their names alone, newest first."""
    names = ((_UPDATE_NAME.fullmatch(file.name), file) for file in sorted(folder.iterdir()))
    found = [Update(name[1], file) for name, file in names if name and file.is_file()]
    return sorted(found, key=lambda it: [*map(int, it.version.split("."))], reverse=True)


@contextmanager
def stick_faults() -> Iterator[None]:
    """Turns the errors of a stick's files into refusals, also where another error wraps one."""
    reasons = {
        errno.ENOSPC: Refusal.FULL,
        errno.EROFS: Refusal.READ_ONLY,
        errno.EIO: Refusal.PULLED_OUT,
    }
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause is not None and not isinstance(cause, RefusedError):
            if isinstance(cause, OSError) and cause.errno in reasons:
                raise RefusedError(reasons[cause.errno], str(cause)) from error
            cause = cause.__cause__ or cause.__context__
        raise
