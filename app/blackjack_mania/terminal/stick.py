"""What a terminal writes to a USB stick and takes from it. Each function gets its top folder."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal import files
from blackjack_mania.journal.backups import copy_journal
from blackjack_mania.journal.check import OnProgress, verify
from blackjack_mania.terminal import settings_folder
from blackjack_mania.terminal.config import TerminalConfig, parse_config
from blackjack_mania.terminal.config_edit import edited
from blackjack_mania.terminal.config_file import read_text, straightened
from blackjack_mania.terminal.config_store import ConfigStore, copy_file, write_text
from blackjack_mania.terminal.logo import find_logo
from blackjack_mania.terminal.mistakes import ConfigMistake, Flaw, without_mistakes
from blackjack_mania.terminal.pin import PIN_FILE


class SettingsRefusedError(Exception):
    def __init__(self, mistake: ConfigMistake, detail: object) -> None:
        super().__init__(detail)
        self.mistake = mistake


def file_stem(terminal_name: str, what: str, day: date) -> str:
    """In letters that every file system and every computer's language take."""
    plain = unicodedata.normalize("NFKD", terminal_name).encode("ascii", "ignore").decode()
    return f"{'-'.join(re.findall('[A-Za-z0-9]+', plain)) or 'terminal'}-{what}-{day}"


def save_texts(stick: Path, texts: Mapping[str, str]) -> list[str]:
    """Returns the files' names, which differ from the keys where those are taken."""
    names = []
    for name, text in texts.items():
        write_text(target := _unused(stick / name), text)
        names.append(target.name)
    return names


def save_settings(stick: Path, stem: str, text: str, logo: Path | None, zone: str) -> str:
    """As a folder that is laid out like the terminal's own drive, without the terminal's name."""
    with _new_folder(target := _unused(stick / stem)) as draft:
        if logo:
            copy_file(logo, draft / logo.name)
        changes = {"name": "", "logo": logo.name if logo else ""}
        write_text(draft / settings_folder.CONFIG, edited(text, changes))
        if zone:
            write_text(draft / settings_folder.TIME_ZONE, zone + "\n")
    return target.name


def save_backup(stick: Path, stem: str, journal: Path) -> str:
    """As a data folder. It has no PIN, since whoever finds the stick could work that out."""
    with _new_folder(target := _unused(stick / stem)) as draft:
        copy_file(journal, draft / files.JOURNAL)
    return target.name


def settings_on(stick: Path) -> list[str]:
    return _folders(stick, lambda it: bool(settings_folder.matches(it, settings_folder.CONFIG)))


def backups_on(stick: Path) -> list[str]:
    return _folders(stick, lambda folder: (folder / files.JOURNAL).is_file())


def pictures_in(folder: Path) -> list[str]:
    endings = (".png", ".jpg", ".jpeg")
    return [it.name for it in _visible(folder) if it.suffix.lower() in endings and it.is_file()]


def fetch_settings(folder: Path, scratch: Path, store: ConfigStore) -> tuple[str, Path | None, str]:
    """The checked text, a copy of the logo in `scratch`, and the time zone if there is one."""

    def checked(text: str) -> TerminalConfig:
        config = parse_config(text, folder)
        if config.logo:
            store.check_logo(config.logo)
        return config

    text = None
    try:
        file = settings_folder.find(folder, settings_folder.CONFIG)
        logo = checked(text := read_text(file or folder / settings_folder.CONFIG)).logo
    except BadInputError as error:
        mistake = ConfigMistake(Flaw.FILE) if text is None else without_mistakes(text, checked)[1]
        raise SettingsRefusedError(mistake, error) from error
    try:
        zone = settings_folder.time_zone(folder) or ""
    except BadInputError as error:
        raise SettingsRefusedError(ConfigMistake(Flaw.TIME_ZONE), error) from error
    return straightened(text), logo and fetch_logo(logo, scratch, store), zone


def fetch_logo(picture: Path, scratch: Path, store: ConfigStore) -> Path:
    try:
        copy = Path(
            shutil.copyfile(find_logo(picture.parent, picture.name), scratch / picture.name)
        )
        store.check_logo(copy)
    except BadInputError as error:
        raise SettingsRefusedError(ConfigMistake(Flaw.LOGO), error) from error
    return copy


def fetch_data(folder: Path, scratch: Path) -> None:
    """With SQLite's log, which holds the latest rounds of a terminal that lost its power."""
    journal = folder / files.JOURNAL
    for file in (journal, files.write_ahead_log(journal), folder / PIN_FILE):
        if file.is_file():
            shutil.copyfile(file, scratch / file.name)


def checked_journal(folder: Path, copy: Path, progress: OnProgress) -> int:
    """Makes one whole file of the folder's journal, and counts its rounds. Raises JournalError."""
    copy_journal(folder, copy)
    return verify(copy, replay=True, progress=progress).rounds


def _visible(folder: Path) -> list[Path]:
    return sorted(it for it in folder.iterdir() if not it.name.startswith("."))


def _folders(stick: Path, holds: Callable[[Path], bool]) -> list[str]:
    """The top folder is "". Those that a system keeps to itself are passed by."""
    inner = [it for it in _visible(stick) if it.is_dir() and os.access(it, os.R_OK | os.X_OK)]
    return [""] * holds(stick) + [folder.name for folder in reversed(inner) if holds(folder)]


def _unused(wanted: Path) -> Path:
    """Nothing on a stick is replaced: it may be another terminal's of the same name."""
    names = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _new_folder(target: Path) -> Iterator[Path]:
    """Hidden until it is whole, so that half of one is never offered."""
    draft = target.with_name(f".{target.name}.part")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        yield draft
        draft.rename(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
