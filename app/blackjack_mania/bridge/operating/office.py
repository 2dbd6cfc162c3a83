"""What the operator's pages share: saving a setting, and asking the machine for something."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import TypeVar

from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.terminal.logo import require_drawable
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.notices import Notice
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.terminal.config_store import ConfigStore
from blackjack_mania.terminal.machine import Machine, Refusal, RefusedError
from blackjack_mania.terminal.mistakes import Flaw
from blackjack_mania.terminal.start import choose_zone

T = TypeVar("T")


class Office:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.session = parts.session
        self.machine = parts.session.setup.machine
        self.store = ConfigStore(self.config.source, self.session.setup.folder, require_drawable)

    @property
    def config(self) -> TerminalConfig:
        assert self.session.setup.terminal is not None
        return self.session.setup.terminal

    @property
    def is_open(self) -> bool:
        return self.parts.operator.in_menu

    def save(self, changes: Mapping[str, str | None], text: str | None = None) -> bool:
        """Writes them to the configuration and puts them in force, or says why not."""
        if not self.is_open:
            return False
        saved = self.attempt(lambda: self.change(changes, text))
        if saved:
            detail = "; ".join(f"{key} = {typed or ''}" for key, typed in changes.items())
            self.session.events.add(LogKind.SETTING, " ".join(detail.split()))
        return saved

    def change(self, changes: Mapping[str, str | None], text: str | None = None) -> None:
        """Raises OSError or BadInputError. A mistake in the drive's other files still stands."""
        old, new = self.config, self.store.change(changes, text)
        if old.mistake and old.mistake.flaw in (Flaw.TIME_ZONE, Flaw.PIN):
            new = new._replace(problem=old.problem, mistake=old.mistake, serves=True)
        self.session.reconfigure(new)

    def save_zone(self, zone: str) -> None:
        """Raises OSError or BadInputError."""
        assert self.store.drive is not None
        choose_zone(self.store.drive, self.session.setup.folder, zone)
        self.session.events.add(LogKind.SETTING, f"time zone = {zone}")
        if self.config.problem:  # It may have been the zone's.
            self.session.reconfigure(self.store.load_what_works())

    def attempt(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except (OSError, BadInputError) as error:
            self.session.report_fault(error, Notice.SETTING_NOT_SAVED)
            return False
        return True

    def ask_machine(
        self,
        job: Callable[[Machine], T],
        then: Callable[[T], object] = lambda _: None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        """In the background, since a service may be slow to answer."""
        machine = self.machine

        def report(done: Future[T]) -> None:
            try:
                answer = done.result()
            except RefusedError as error:
                self.session.events.add(LogKind.REFUSED, str(error))
                (refused or self.tell_refusal)(error.reason)
            else:
                then(answer)

        if machine is not None:
            self.session.workers.run(lambda: job(machine), report)

    def tell_refusal(self, _reason: Refusal) -> None:
        self.parts.notices.tell(Notice.MACHINE_REFUSED)
