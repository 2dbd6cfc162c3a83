"""Owns the journal and the sitting, and turns their faults into something the player is told."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.view_model import ViewModel, shown
from blackjack_mania.bridge.workers import Workers
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import STARTING_PURSE
from blackjack_mania.engine.shoe import Shoe
from blackjack_mania.journal.errors import (
    JournalBusyError,
    JournalDamagedError,
    JournalError,
    WriteFailedError,
)
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.play.seat import Seat
from blackjack_mania.play.sitting import Sitting
from blackjack_mania.system.clock import Clock

if TYPE_CHECKING:
    from concurrent.futures import Future

    from blackjack_mania.terminal.config import TerminalConfig

_MOST_UNLOGGED = 100


class Setup(NamedTuple):
    """Everything that differs between a real game and a driven one."""

    folder: Path
    shoe: Shoe
    clock: Clock
    terminal: "TerminalConfig | None" = None
    starting_purse: int = STARTING_PURSE
    language: str | None = None
    speed: str | None = None
    export_folder: Path | None = None


class Session(ViewModel):
    began = Signal()  # A new sitting.
    writeFailed = Signal()
    told = Signal(str, str, arguments=["notice", "detail"])
    damagedChanged = Signal()
    damaged = shown(bool, "damaged", damagedChanged)

    def __init__(self, setup: Setup, parent: QObject) -> None:
        super().__init__(parent)
        self.setup = setup
        self.clock = setup.clock
        self.workers = Workers(self)
        self.journal: Journal | None = None
        self.sitting: Sitting
        self._unlogged: deque[tuple[str, float, str]] = deque(maxlen=_MOST_UNLOGGED)
        self._last_fault = ""
        self.open()

    def open(self) -> None:
        """A desktop raises JournalError for any fault but damage. A terminal stays, and waits."""
        try:
            self.journal = Journal.open(self.setup.folder, self.setup.starting_purse)
            if self.setup.terminal is None and self.journal.visit:  # A terminal left it open.
                Seat(self.journal, self.setup.shoe, self.clock).abandon()
                self.journal.end_visit(self.clock.now())
            self.publish(self.damagedChanged, damaged=False)
            self.begin_sitting()
        except JournalDamagedError as error:
            self.stop_for_damage(error)
        except JournalError as error:
            self._close_journal()
            if self.setup.terminal is None or isinstance(error, JournalBusyError):
                raise
            if self._note(error):
                self.begin_sitting()

    def begin_sitting(self) -> None:
        journal, shoe = self.journal, self.setup.shoe
        if journal is None:
            from blackjack_mania.coaching.practice import MemoryLedger

            self.sitting = Sitting(MemoryLedger(0), shoe, self.clock, None)
        else:
            limit = None if self.setup.terminal else LossLimit(journal, self.clock)
            self.sitting = Sitting(journal, shoe, self.clock, limit)
        self.began.emit()

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do something that uses the journal. If that fails it has not happened, and we say why."""
        try:
            work()
        except WriteFailedError as error:
            self._note(error)
            self.told.emit(error.cause.value, "")
            self.writeFailed.emit()
        except JournalDamagedError as error:
            self.stop_for_damage(error)
        else:
            return True
        return False

    def value(self, key: str) -> str | None:
        return self.journal.value(key) if self.journal else None

    def save_value(self, key: str, text: str) -> bool:
        journal = self.journal
        return journal is not None and self.attempt(lambda: journal.save_value(key, text))

    def log(self, kind: str, detail: str = "") -> None:
        """For a terminal's operator. What the journal cannot take now is kept until it can."""
        if self.setup.terminal:
            self._unlogged.append((kind, self.clock.now(), detail))
            self.write_log()

    def write_log(self) -> bool:
        """Returns whether nothing is left to write."""
        with suppress(JournalError):
            while self.journal and self._unlogged:
                self.journal.log(*self._unlogged[0])
                self._unlogged.popleft()
                self._last_fault = ""
        return not self._unlogged

    def round_finished(self, played: Round) -> None:
        self.sitting.count(played)
        if self.journal:
            self.journal.back_up_if_due(self.clock.now(), self._back_up)

    def report_fault(self, error: BaseException, notice: str = "fault") -> None:
        self._note(error)
        self.told.emit(notice, "")

    def stop_for_damage(self, error: JournalDamagedError) -> None:
        self._note(error)
        self.workers.wait()
        if self.journal:
            self.journal.mark_damaged(error.problem)
        self._close_journal()
        self.publish(self.damagedChanged, damaged=True)
        self.begin_sitting()

    def close(self) -> None:
        self.workers.close()
        self._close_journal()

    def _close_journal(self) -> None:
        if self.journal:
            self.journal.close()
            self.journal = None

    def _back_up(self, job: Callable[[], None]) -> None:
        self.workers.run(job, self._backed_up)

    def _backed_up(self, done: "Future[None]") -> None:
        if error := done.exception():
            self._note(error)

    def _note(self, error: BaseException) -> bool:
        """Returns whether the fault is new: one that is retried is logged once."""
        from blackjack_mania.system.error_log import log_exception

        fault = f"{type(error).__name__}: {error}"
        if is_new := fault != self._last_fault:
            self._last_fault = fault
            log_exception(self.setup.folder, error)
            self.log("fault", fault)
        return is_new
