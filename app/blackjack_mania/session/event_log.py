"""Records faults for a bug report, and on a terminal all that its operator should know."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.setup import Setup
from blackjack_mania.system.error_log import log_exception

_MOST_UNWRITTEN = 100


class EventLog:
    def __init__(self, setup: Setup, journal: Callable[[], Journal | None]) -> None:
        self.latest_fault = ""  # In words, for whoever watches a terminal from outside.
        self._setup = setup
        self._journal = journal
        self._unwritten: deque[tuple[str, float, str]] = deque(maxlen=_MOST_UNWRITTEN)
        self._standing_fault = ""

    def add(self, kind: LogKind, detail: str = "") -> None:
        """What the journal cannot take now is kept until it can."""
        if self._setup.capabilities.has_visits:
            self._unwritten.append((kind, self._setup.clock.now(), detail))
            self.write()

    def add_fault(self, error: BaseException) -> bool:
        """Returns whether the fault is new: one that is retried is logged once."""
        fault = f"{type(error).__name__}: {error}"
        self.latest_fault = str(error)
        if is_new := fault != self._standing_fault:
            self._standing_fault = fault
            log_exception(self._setup.folder, error)
            self.add(LogKind.FAULT, fault)
        return is_new

    def write(self) -> bool:
        """Returns whether nothing is left to write."""
        with suppress(JournalError):
            while (journal := self._journal()) and self._unwritten:
                journal.log(*self._unwritten[0])
                self._unwritten.popleft()
                self._standing_fault = ""
        return not self._unwritten
