"""Where a terminal's configuration lives: reads it, changes it, and keeps the last good one."""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.user_file import replacing
from blackjack_mania.terminal import settings_folder
from blackjack_mania.terminal.config import TerminalConfig, parse_config
from blackjack_mania.terminal.config_file import read_text, straightened
from blackjack_mania.terminal.mistakes import ConfigMistake, Flaw, without_mistakes

_WITHOUT_CONFIG = "operator.toml"  # In the data folder, for a terminal that was given no file.
_LAST_GOOD = "operator.last-good.toml"
_BROKEN = "terminal-with-mistake.txt"


def is_folder(source: Path | None) -> bool:
    return source is not None and os.path.isdir(source)  # noqa: PTH112  # This form never raises.


def write_text(file: Path, text: str) -> None:
    with replacing(file) as draft:
        draft.write_bytes(text.encode())


def copy_file(source: Path, target: Path) -> None:
    with replacing(target) as draft:
        shutil.copyfile(source, draft)


class ConfigStore:
    def __init__(self, source: Path | None, data: Path, check_logo: Callable[[Path], None]) -> None:
        """`source` is what `--terminal` names. `check_logo` raises BadInputError."""
        self.check_logo = check_logo
        self.drive = source if is_folder(source) else None
        self._source = source
        self._named = source or data / _WITHOUT_CONFIG
        self._last_good = data / _LAST_GOOD
        self._sound_logo: tuple[Path, float] | None = None

    @property
    def folder(self) -> Path:
        """A logo's name starts from here."""
        return self.drive or self._named.parent

    @property
    def file(self) -> Path:
        name = settings_folder.CONFIG
        return (
            settings_folder.find(self.drive, name) or self.drive / name
            if self.drive
            else self._named
        )

    def load(self) -> TerminalConfig:
        """Raises BadInputError."""
        file = self.file
        try:
            return self._parse(self._text())
        except BadInputError as error:
            raise BadInputError(f"{file}: {error}") from None

    def load_what_works(self) -> TerminalConfig:
        """In place of a file with a mistake: the last good one, or else out of service."""
        try:
            config = self.load()
        except BadInputError as error:
            usable, mistake = self._usable_part()
            last_good = self._last_good_text()
            config = self._parse(usable if last_good is None else last_good)
            return config._replace(
                problem=str(error), mistake=mistake, serves=last_good is not None
            )
        with suppress(BadInputError):
            self._remember(self._text())
        return config

    def text_in_force(self) -> str:
        if (sound := self._sound_text()) is not None:
            return sound
        last_good = self._last_good_text()
        return self._usable_part()[0] if last_good is None else last_good

    def change(self, changes: Mapping[str, str | None], text: str | None = None) -> TerminalConfig:
        """Saves `text`, or else the file's own, with these changes.

        A line with a mistake becomes a comment. Raises BadInputError or OSError, and then the
        file is as it was.
        """
        from blackjack_mania.terminal.config_edit import edited  # Its library is slow to load.

        if text is None and (text := self._sound_text()) is None:
            usable, mistake = self._usable_part()
            text = usable if mistake.line else self.text_in_force()
        config = self._parse(text := edited(text, changes))
        twins = settings_folder.matches(self.drive, settings_folder.CONFIG) if self.drive else []
        for twin in twins[1:]:
            twin.replace(twin.with_name(f"{twin.name}.unused"))
        file = self.file
        if self._sound_text() is None and file.exists():
            copy_file(file, self.folder / _BROKEN)  # Typing it may have taken some trouble.
        write_text(file, text)
        self._remember(text)
        return config

    def _text(self) -> str:
        return "" if self._source is None and not self.file.exists() else read_text(self.file)

    def _sound_text(self) -> str | None:
        try:
            self._parse(text := self._text())
        except BadInputError:
            return None
        return straightened(text)

    def _parse(self, text: str) -> TerminalConfig:
        config = parse_config(text, self.folder)
        if config.logo and (logo := (config.logo, config.logo.stat().st_mtime)) != self._sound_logo:
            self.check_logo(config.logo)  # It decodes the whole picture, so only once.
            self._sound_logo = logo
        return config._replace(source=self._source, may_exit=self.drive is None)

    def _usable_part(self) -> tuple[str, ConfigMistake]:
        try:
            usable, mistake = without_mistakes(self._text(), self._parse)
            self._parse(usable)
        except BadInputError:
            return "", ConfigMistake(Flaw.FILE)
        return usable, mistake

    def _last_good_text(self) -> str | None:
        """Without its logo, if that has gone since."""
        try:
            usable = without_mistakes(read_text(self._last_good), self._parse)[0]
            self._parse(usable)
        except BadInputError:
            return None
        return usable

    def _remember(self, text: str) -> None:
        with suppress(OSError):
            if not self._last_good.exists() or self._last_good.read_bytes() != text.encode():
                self._last_good.parent.mkdir(parents=True, exist_ok=True)
                write_text(self._last_good, text)
