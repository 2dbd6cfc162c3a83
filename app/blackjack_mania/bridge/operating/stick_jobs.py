"""Each thing that the operator can do with a USB stick. The slow half runs in the background."""

import errno
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.system.clock import local_time
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.terminal import pin, reports, stick
from blackjack_mania.terminal.config_store import copy_file
from blackjack_mania.terminal.machine import Machine, Refusal, RefusedError, updates_in

_INCOMING, _CHECKED = "incoming", "checked.sqlite3"


class StickJobs:
    def __init__(self, office: Office, machine: Machine) -> None:
        self.percent: int | None = None  # The page looks at it now and then.
        self._office = office
        self._session = office.session
        self._machine = machine
        self._data = office.session.setup.folder
        self._incoming = self._data / _INCOMING
        self._settings: tuple[str, Path | None, str] = ("", None, "")

    # These run in the background.

    def find(self, look: Callable[[Path], list[str]]) -> list[str]:
        with self._machine.stick() as top:
            return look(top)

    def save_meters(self, language: str, event_names: Mapping[str, str]) -> list[str]:
        name, words = self._office.config.name, LANGUAGES[language]
        texts = {
            f"{self._stem('meters')}.csv": reports.meters_csv(self._data, name, words),
            f"{self._stem('events')}.csv": reports.events_csv(self._data, name, words, event_names),
        }
        with self._machine.stick(writable=True) as top:
            return stick.save_texts(top, texts)

    def save_settings(self, zone: str) -> list[str]:
        text, logo = self._office.store.text_in_force(), self._office.config.logo
        with self._machine.stick(writable=True) as top:
            return [stick.save_settings(top, self._stem("settings"), text, logo, zone)]

    def back_up(self) -> list[str]:
        with self._machine.stick(writable=True):
            pass  # A missing stick is better told before the long check than after it.
        with TemporaryDirectory(prefix="blackjack-mania-") as scratch:
            stick.checked_journal(self._data, copy := Path(scratch, _CHECKED), self._progress)
            with self._machine.stick(writable=True) as top:
                return [stick.save_backup(top, self._stem("backup"), copy)]

    def fetch_settings(self, name: str) -> None:
        with self._fetching() as top:
            self._settings = stick.fetch_settings(top / name, self._incoming, self._office.store)

    def fetch_logo(self, name: str) -> Path:
        with self._fetching() as top:
            return stick.fetch_logo(top / name, self._incoming, self._office.store)

    def fetch_backup(self, name: str) -> int:
        with self._fetching() as top:
            stick.fetch_data(top / name, self._incoming)
        return stick.checked_journal(self._incoming, self._incoming / _CHECKED, self._progress)

    def install(self, version: str) -> None:
        with self._machine.stick() as top:
            found = [update for update in updates_in(top) if update.version == version]
            if not found:
                raise RefusedError(Refusal.PULLED_OUT)
            self._machine.install_update(found[0], lambda percent: self._progress(percent, 100))

    # These put in force what was fetched, and may raise OSError, BadInputError or JournalError.

    def use_settings(self) -> None:
        """The name and the way the screen is mounted are this terminal's own."""
        (text, logo, zone), config = self._settings, self._office.config
        name = {"name": config.name} if config.name else {}
        self._change({"rotation": str(config.rotation), **name}, logo, text)
        if zone and self._office.store.drive:
            self._office.save_zone(zone)

    def use_logo(self, logo: Path) -> None:
        self._change({}, logo)

    def use_backup(self, name: str) -> bool:
        """Returns whether it took the backup's PIN, as a terminal that has none does."""
        self._session.replace_journal(self._incoming / _CHECKED)
        self._session.events.add(LogKind.RESTORED, name)
        self._office.parts.kiosk.end_visit()  # The backup may hold an open visit.
        return pin.adopt_pin(self._incoming, self._data)

    def clear(self) -> None:
        shutil.rmtree(self._incoming, ignore_errors=True)

    def _change(self, changes: dict[str, str], logo: Path | None, text: str | None = None) -> None:
        store, old = self._office.store, self._office.config.logo
        if logo:
            copy_file(logo, store.folder / logo.name)
            changes["logo"] = logo.name
        self._office.change(changes, text)
        new = self._office.config.logo
        if old and new and store.drive and old.parent == new.parent:
            with suppress(OSError):
                if not old.samefile(new):
                    old.unlink()  # The drive is small.

    def _stem(self, what: str) -> str:
        today = local_time(self._session.clock.now()).date()
        return stick.file_stem(self._office.config.name, what, today)

    def _progress(self, done: int, total: int) -> None:
        self._session.stop_if_closing()
        self.percent = 100 * done // total

    @contextmanager
    def _fetching(self) -> Iterator[Path]:
        self.clear()
        self._incoming.mkdir()
        with self._machine.stick() as top:
            try:
                yield top
            except OSError as error:
                if error.errno == errno.ENOSPC:  # It must not be blamed on the stick.
                    raise RefusedError(Refusal.FAILED, "the terminal's disk is full") from error
                raise
