"""How a running terminal tells the outside its state: in files, and to systemd."""

import os
import platform
import sys
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from blackjack_mania import __version__
from blackjack_mania.journal.errors import JournalBusyError, JournalError
from blackjack_mania.journal.lock import FolderLock, is_locked
from blackjack_mania.system.clock import Clock
from blackjack_mania.terminal.fixed_record import load_record, save_record
from blackjack_mania.terminal.watchdog import Watchdog

_RECORD, _LOCK = "terminal.state", "terminal.lock"
_BEAT = "blackjack-mania-beat-"
_BEAT_SECONDS = 5
_SILENT_SECONDS = 20
_TRIES, _PAUSE = 5, 0.02
_LONGEST_PROBLEM = 500


class TerminalState(StrEnum):
    IN_SERVICE = "in-service"
    CLOSED = "closed"  # By its hours.
    CLOSED_BY_OPERATOR = "closed-by-operator"
    OUT_OF_SERVICE = "out-of-service"
    NO_SCREEN = "no-screen"
    NOT_RESPONDING = "not-responding"
    STOPPED = "stopped"


class Sighting(NamedTuple):
    name: str
    state: TerminalState
    version: str
    problem: str


class Beacon:
    """A lock shows that the game runs, and a beat from its UI loop that it has not frozen.

    The beat goes to a file in memory, to spare the disk. The record on the disk names that file,
    and is written only when there is news.
    """

    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self.name = name
        self._lock: FolderLock | None = None
        self._told: tuple[str, TerminalState, str] | None = None
        self._recorded: Sighting | None = None
        self._beat_file = _memory(folder) / f"{_BEAT}{os.urandom(8).hex()}"
        self._told_at = 0.0

    def open(self) -> bool:
        """Returns whether the last run here ended without closing its beacon."""
        for _ in range(_TRIES):  # `status` holds the lock for an instant to look at it.
            with suppress(JournalBusyError):
                self._take_lock()
                break
            time.sleep(_PAUSE)
        with suppress(OSError):
            last = load_record(self._folder / _RECORD)
            if self._lock is not None and (left_over := _beat_file_of(last)):
                with suppress(OSError):
                    left_over.unlink()
            ended_well = last.get("state", TerminalState.STOPPED) == TerminalState.STOPPED
            return self._lock is not None and not ended_well
        return False

    def tell(self, state: TerminalState, problem: str = "") -> None:
        now, is_news = Clock().monotonic(), (self.name, state, problem) != self._told
        if not is_news and now - self._told_at < _BEAT_SECONDS:
            return
        self._told, self._told_at = (self.name, state, problem), now
        problem = " ".join(problem.split())[:_LONGEST_PROBLEM]
        if is_news:
            Watchdog().status(f"{state}: {problem}" if problem else state)
        with suppress(OSError, JournalBusyError):
            self._take_lock()
            if self._lock is not None:
                self._write(Sighting(self.name, state, __version__, problem), now)

    def close(self, ended_well: bool = True) -> None:
        if self._lock is not None:
            if ended_well:
                self.tell(TerminalState.STOPPED)
            self._lock.release()
            self._lock = None
            with suppress(OSError):
                self._beat_file.unlink()

    def _write(self, sighting: Sighting, now: float) -> None:
        with suppress(OSError):
            save_record(self._beat_file, {**sighting._asdict(), "beat": now}, durably=False)
        if sighting != self._recorded:
            record = {**sighting._asdict(), "beat": now, "beat_file": str(self._beat_file)}
            save_record(self._folder / _RECORD, record, durably=True)
            self._recorded = sighting

    def _take_lock(self) -> None:
        try:
            self._lock = self._lock or FolderLock(self._folder, _LOCK)
        except JournalBusyError:
            raise
        except JournalError:
            pass  # The folder cannot be written. The next beat tries again.


def _memory(folder: Path) -> Path:
    """A folder that is not on a disk, where the system has one."""
    shared = "/dev/shm" if sys.platform == "linux" else folder.absolute()
    return Path(os.environ.get("RUNTIME_DIRECTORY") or shared)


def _beat_file_of(record: dict[str, object]) -> Path | None:
    file = Path(str(record.get("beat_file")))
    return file if file.name.startswith(_BEAT) else None


def _read_twice(file: Path) -> dict[str, object]:
    """A read can meet a write half-way, so an empty one is tried again."""
    return load_record(file) or load_record(file)


def look_at(folder: Path) -> Sighting:
    """From another process. Raises OSError if the folder is out of reach."""
    running = is_locked(folder, _LOCK)
    record = _read_twice(folder / _RECORD)
    if running and (beat_file := _beat_file_of(record)):
        record = _read_twice(beat_file) or record
    state, beat = record.get("state"), record.get("beat")
    is_fresh = isinstance(beat, float) and abs(Clock().monotonic() - beat) < _SILENT_SECONDS
    if not (running and is_fresh and state in tuple(TerminalState)):
        state = TerminalState.NOT_RESPONDING if running else TerminalState.STOPPED
    return Sighting(
        str(record.get("name") or platform.node()),
        TerminalState(str(state)),
        str(record.get("version", __version__)),
        str(record.get("problem", "")) if running else "",
    )
