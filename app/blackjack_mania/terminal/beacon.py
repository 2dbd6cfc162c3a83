"""How a running terminal tells the outside its state: in two files, and to systemd."""

import platform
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
    """A lock shows that the game runs, and a beat from its UI loop that it has not frozen."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self._name = name
        self._lock: FolderLock | None = None
        self._told: tuple[TerminalState, str] | None = None
        self._told_at = 0.0

    def open(self) -> bool:
        """Returns whether the last run here ended without closing its beacon."""
        for _ in range(_TRIES):  # `status` holds the lock for an instant to look at it.
            with suppress(JournalBusyError):
                self._take_lock()
                break
            time.sleep(_PAUSE)
        with suppress(OSError):
            last = load_record(self._folder / _RECORD).get("state", TerminalState.STOPPED)
            return self._lock is not None and last != TerminalState.STOPPED
        return False

    def tell(self, state: TerminalState, problem: str = "") -> None:
        now, is_news = Clock().monotonic(), (state, problem) != self._told
        if not is_news and now - self._told_at < _BEAT_SECONDS:
            return
        self._told, self._told_at = (state, problem), now
        problem = " ".join(problem.split())[:_LONGEST_PROBLEM]
        if is_news:
            Watchdog().status(f"{state}: {problem}" if problem else state)
        with suppress(OSError, JournalBusyError):
            self._take_lock()
            if self._lock is not None:
                sighting = Sighting(self._name, state, __version__, problem)
                save_record(self._folder / _RECORD, {**sighting._asdict(), "beat": now}, is_news)

    def close(self, ended_well: bool = True) -> None:
        if self._lock is not None:
            if ended_well:
                self.tell(TerminalState.STOPPED)
            self._lock.release()
            self._lock = None

    def _take_lock(self) -> None:
        try:
            self._lock = self._lock or FolderLock(self._folder, _LOCK)
        except JournalBusyError:
            raise
        except JournalError:
            pass  # The folder cannot be written. The next beat tries again.


def look_at(folder: Path) -> Sighting:
    """From another process. Raises OSError if the folder is out of reach."""
    running = is_locked(folder, _LOCK)
    # A read can meet a write half-way, so an empty one is tried again.
    record = load_record(folder / _RECORD) or load_record(folder / _RECORD)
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
