"""Owns the journal and the sitting, and turns their faults into something the player is told."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.errors import (
    JournalBusyError,
    JournalDamagedError,
    JournalError,
    WriteFailedError,
    WriteFault,
)
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play import table_choice
from blackjack_mania.play.lasting_shoe import LEFT_AFTER
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.players.roster import Player, Roster, read_roster
from blackjack_mania.play.seat import Seat
from blackjack_mania.play.sitting import Sitting
from blackjack_mania.session.event_log import EventLog
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.setup import Setup
from blackjack_mania.system.hooks import Hook

if TYPE_CHECKING:
    from concurrent.futures import Future

    from blackjack_mania.terminal.config import TerminalConfig

_WRITE_NOTICES = {
    WriteFault.DISK_FULL: Notice.DISK_FULL,
    WriteFault.READ_ONLY: Notice.READ_ONLY,
    WriteFault.OTHER: Notice.DISK_FAULT,
}


class Workers(Protocol):
    """Runs slow jobs in the background, and reports each result on the caller's thread."""

    running: int

    def run(self, job: Callable[[], Any], report: Callable[["Future[Any]"], object]) -> None: ...

    def wait(self) -> None: ...

    def close(self) -> None: ...


class Session:
    def __init__(self, setup: Setup, workers: Workers) -> None:
        self.sitting_began: Hook[[]] = Hook()
        self.sitting_ending: Hook[[]] = Hook()  # The journal is still open, for what is unsaved.
        self.round_finished: Hook[[]] = Hook()  # In the journal. The felt may not show it yet.
        self.roster_read: Hook[[]] = Hook()
        self.told: Hook[[Notice]] = Hook()  # What the player should know about a fault.
        self.write_failed: Hook[[]] = Hook()
        self.reconfigured: Hook[[]] = Hook()
        self.setup = setup
        self.clock = setup.clock
        self.capabilities = setup.capabilities
        self.random = Random(setup.seed)  # For the choice of practice hands, and never for a shoe.
        self.workers = workers
        self.roster = Roster()
        self._player_number = setup.player
        self.journal: Journal | None = None
        self.damaged = False
        self.is_closing = False
        self.events = EventLog(setup, lambda: self.journal)
        self.sitting = self._sitting_without_journal()
        self._asked_rules = setup.rules

    @property
    def player(self) -> Player:
        """Whose journal this is. A terminal has no roster, and so always the first."""
        return self.roster.numbered(self._player_number or Player().number)

    @property
    def folder(self) -> Path:
        """The one that holds the player's journal."""
        return self.player.folder_in(self.setup.folder)

    def open(self) -> None:
        """A desktop raises JournalError for any fault but damage. A terminal stays, and waits."""
        if self.capabilities.has_players:
            self.read_roster()
        self._take_up(None)

    def reconfigure(self, config: "TerminalConfig") -> None:
        """A visit that is going on keeps its table and its purse."""
        self.setup = self.setup._replace(terminal=config)
        self.capabilities = self.setup.capabilities
        self.reconfigured.emit()

    def replace_journal(self, copy: Path) -> Path:
        """Returns the folder that now holds the old one. Raises JournalError."""
        from blackjack_mania.journal.recovery import replace_with

        self.sitting_ending.emit()
        self.workers.wait()
        self._close_journal()
        try:
            return replace_with(self.folder, copy)
        finally:
            self._take_up(None)

    def read_roster(self) -> None:
        self.roster = read_roster(self.setup.folder)
        self._player_number = self._player_number or self.roster.current.number
        self.roster_read.emit()

    def change_player(self, number: int, same_person: bool = False) -> None:
        """If it raises JournalError, the present player stays. Their round waits for them."""
        from blackjack_mania.play.players.changes import choose

        journal = None
        with suppress(JournalDamagedError):  # That player is then offered the recovery.
            journal = Journal.open(Player(number).folder_in(self.setup.folder))
        try:
            choose(self.setup.folder, number)
            self.read_roster()
        except JournalError:
            if journal:
                journal.close()
            raise
        self.sitting_ending.emit()
        self._close_journal()
        self._player_number, self._asked_rules = number, self._asked_rules if same_person else None
        self._take_up(journal)

    def _take_up(self, opened: Journal | None) -> None:
        unattended = self.capabilities.has_visits
        try:
            self.journal = opened or Journal.open(self.folder, self.setup.starting_purse)
            self.journal.on_set_aside = self._tell_of_bad_value
            if self.journal.visit and not unattended:  # A terminal left it open in this folder.
                Seat(self.journal, self.setup.shoe, self.clock, rules=self.next_rules()).abandon()
                self.journal.end_visit(self.clock.now())
            self.damaged = False
            self.begin_sitting()
        except JournalDamagedError as error:
            self.stop_for_damage(error)
        except JournalError as error:
            self._close_journal()
            if not unattended or isinstance(error, JournalBusyError):
                raise
            if self.events.add_fault(error):
                self.begin_sitting()

    def begin_sitting(self) -> None:
        if self.journal is None:
            self.sitting = self._sitting_without_journal()
        else:
            limited = self.capabilities.has_loss_limit
            limit = LossLimit(self.journal, self.clock) if limited else None
            self.sitting = Sitting(
                self.journal, self.setup.shoe, self.clock, limit, self.next_rules()
            )
        self.sitting_began.emit()

    def change_table(self, rules: Rules) -> bool:
        """Between rounds. If the choice cannot be saved, the player stays and is told why."""
        seat = self.sitting.seat
        saved = rules == seat.rules or self.leave_shoe()
        saved = saved and self.save_value(table_choice.KEY, table_choice.to_json(rules))
        if saved:
            self._asked_rules = None
        if saved and rules != seat.rules:
            seat.change_rules(rules)
            seat.round = None  # The last round's cards stay at the old table.
        return saved

    def leave_shoe(self) -> bool:
        """Between rounds. A player who comes back to this table will find a new shoe."""
        journal, seat = self.journal, self.sitting.seat
        if not (journal and seat.has_begun_shoe):
            return True
        if saved := self.save_value(LEFT_AFTER, str(journal.last_round_id)):
            seat.round = None
        return saved

    def attempt(self, work: Callable[[], object]) -> bool:
        """Do something that uses the journal. If that fails it has not happened, and we say why."""
        try:
            work()
        except WriteFailedError as error:
            self.events.add_fault(error)
            self.told.emit(_WRITE_NOTICES[error.cause])
            self.write_failed.emit()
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

    def finish_round(self, played: Round) -> None:
        self.sitting.count(played)
        if self.journal:
            self.journal.back_up_if_due(self.clock.now(), self._back_up)
        self.round_finished.emit()

    def report_fault(self, error: BaseException, notice: Notice = Notice.FAULT) -> None:
        self.events.add_fault(error)
        self.told.emit(notice)

    def stop_for_damage(self, error: JournalDamagedError) -> None:
        self.events.add_fault(error)
        self.workers.wait()
        if self.journal:
            self.journal.mark_damaged(error.problem)
        self._close_journal()
        self.damaged = True
        self.begin_sitting()

    def stop_if_closing(self, *_progress: int) -> None:
        """A long job calls it now and then, so that closing the game does not wait for the job."""
        if self.is_closing:
            raise InterruptedError("the game is closing")

    def close(self) -> None:
        self.is_closing = True
        self.sitting_ending.emit()
        self.workers.close()
        self._close_journal()

    def next_rules(self) -> Rules:
        """Those that a new sitting would play by."""
        if self._asked_rules is not None:
            return self._asked_rules
        if self.setup.terminal is not None:
            return TABLES[self.setup.terminal.table]
        return table_choice.chosen(self.journal)

    def _sitting_without_journal(self) -> Sitting:
        return Sitting(MemoryLedger(0), self.setup.shoe, self.clock, None, RULE_BOOK)

    def _tell_of_bad_value(self, key: str) -> None:
        """A moment later: the sitting or the page that is opening would wipe the message."""
        fault = ValueError(f"the saved value {key!r} was set aside")
        self.workers.run(lambda: None, lambda _: self.report_fault(fault, Notice.VALUE_SET_ASIDE))

    def _close_journal(self) -> None:
        if self.journal:
            self.journal.close()
            self.journal = None

    def _back_up(self, job: Callable[[], None]) -> None:
        self.workers.run(job, self._backed_up)

    def _backed_up(self, done: "Future[None]") -> None:
        if error := done.exception():
            self.events.add_fault(error)
