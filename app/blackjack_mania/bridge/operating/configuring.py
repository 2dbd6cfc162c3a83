"""The configuration as the operator's menu shows and changes it."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.play.settings import CoachMode
from blackjack_mania.terminal.config import TerminalConfig, as_understood, kind_of
from blackjack_mania.terminal.config_values import Editor
from blackjack_mania.terminal.mistakes import ConfigMistake
from blackjack_mania.terminal.stick import pictures_in


class ConfigTab(Enum):
    VENUE = auto()
    VISITS = auto()
    PRESETS = auto()


class ConfigEntry(NamedTuple):
    key: str = ""
    value: str = ""  # As it could be typed in the file. Empty if it is not set.
    editor: Editor = Editor.TEXT
    choices: tuple[str, ...] = ()
    least: float = 0
    most: float = 0


class ConfigState(NamedTuple):
    entries: tuple[ConfigEntry, ...] = ()
    mistake: ConfigMistake | None = None
    serves: bool = True
    tab: ConfigTab = ConfigTab.VENUE
    edited: ConfigEntry = ConfigEntry()  # On a page of its own, now or last.
    pictures: tuple[str, ...] = ()  # Beside the file, to choose a logo from.


class Configuring(ViewModel[ConfigState]):
    def __init__(self, office: Office, parent: QObject) -> None:
        super().__init__(ConfigState(), parent)
        self._office = office
        self._navigation = office.parts.navigation
        self._was_in_menu = False
        office.session.reconfigured.connect(self._refresh)
        self._navigation.before_showing(Page.CONFIG, self._list_pictures)
        self._navigation.changed.connect(self._save_volume)
        self._refresh()

    @slot
    def turn_to(self, tab: ConfigTab) -> None:
        self.show(self.state._replace(tab=tab))

    @slot
    def choose(self, key: str, typed: str) -> bool:
        changes = {key: None if kind_of(key).editor is Editor.CHOICE and not typed else typed}
        if (key, typed) == (
            "coach",
            "false",
        ) and self._office.config.settings.coach != CoachMode.OFF:
            changes["settings.coach"] = CoachMode.OFF.value
        return self._office.save(changes)

    @slot
    def begin(self, key: str) -> None:
        (entry,) = (entry for entry in self.state.entries if entry.key == key)
        self.show(self.state._replace(edited=entry))
        self._navigation.open(
            Page.CONFIG_TEXT if entry.editor is Editor.TEXT else Page.CONFIG_NUMBER
        )

    @slot
    def accepts(self, typed: str) -> bool:
        key = self.state.edited.key
        try:
            kind_of(key).read(key, typed)
        except BadInputError:
            return False
        return True

    @slot
    def finish(self, typed: str) -> None:
        if self.accepts(typed) and self.choose(self.state.edited.key, typed.strip()):
            self._navigation.close()

    @slot
    def keep_last_good(self) -> None:
        """Puts the settings in force in place of a file with a mistake."""
        self._office.save({}, self._office.store.text_in_force())

    def _refresh(self) -> None:
        config = self._office.config
        entries = tuple(_entry(key, value) for key, value in _values(config).items())
        self.show(
            self.state._replace(entries=entries, mistake=config.mistake, serves=config.is_usable)
        )

    def _list_pictures(self) -> None:
        logo, found = self._office.config.logo, []
        with suppress(OSError):
            found = pictures_in(self._office.store.folder)
        self.show(
            self.state._replace(pictures=tuple(sorted({*found, logo.name} if logo else found)))
        )

    def _save_volume(self) -> None:
        """The slider reaches the file once it is left. If it cannot, the switch still holds."""
        office, volume = self._office, self._office.parts.doors.state.volume
        was_in_menu, self._was_in_menu = (
            self._was_in_menu,
            self._navigation.shows(Page.OPERATOR_MENU),
        )
        if was_in_menu and volume != office.config.max_volume and not office.config.problem:
            with suppress(OSError, BadInputError):
                office.change({"max_volume": str(volume)})
                office.session.events.add(LogKind.SETTING, f"max_volume = {volume}")


def _values(config: TerminalConfig) -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in as_understood(config).items():
        parts = value.items() if isinstance(value, dict) else [("", value)]
        flat |= {f"{key}.{name}".rstrip("."): part for name, part in parts}
    return flat | {"logo": config.logo and config.logo.name}


def _entry(key: str, value: object) -> ConfigEntry:
    kind = kind_of(key)
    typed = str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
    return ConfigEntry(key, typed, kind.editor, kind.choices, kind.least, kind.most)
