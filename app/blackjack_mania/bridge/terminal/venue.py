"""What the operator has decided for a terminal: its name and words, its volume and its hours."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from PySide6.QtCore import QObject

from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.session import Session
from blackjack_mania.system.languages import LANGUAGES

if TYPE_CHECKING:
    from blackjack_mania.terminal.config import TerminalConfig


class VenueWords(NamedTuple):
    """In one language, for screens that show several at once."""

    language: str
    welcome: str
    contact: str
    out_of_service: str
    call_the_operator: str
    touch_to_set_up: str
    touch_the_target: str
    keep: str


class VenueState(NamedTuple):
    name: str = ""
    logo: str = ""  # Its address.
    words: tuple[VenueWords, ...] = ()
    problem: str = ""  # With the configuration.
    rotation: int = 0
    volume: int = 100  # What a visitor's own full volume comes to, in percent.
    switched_off: bool = False
    closed: bool = False  # By that switch, or by the hours.
    clock_wrong: bool = False


def _unbroken(text: str) -> str:
    """A telephone number stays on one line."""
    return re.sub(r"(?<=\d) (?=\d)", "\u00a0", text)


class Venue(ViewModel[VenueState]):
    """A desktop keeps the defaults."""

    def __init__(self, session: Session, doors: Doors, parent: QObject) -> None:
        super().__init__(_configured(session.setup.terminal), parent)
        self._session = session
        self._doors = doors
        doors.changed.connect(self._refresh)
        session.reconfigured.connect(self.follow_config)

    def try_rotation(self, degrees: int) -> None:
        """It holds until `follow_config`."""
        self.show(self.state._replace(rotation=degrees))

    def follow_config(self) -> None:
        configured = _configured(self._session.setup.terminal)
        self.show(configured._replace(**self._doors.state._asdict()))

    def _refresh(self) -> None:
        self.show(self.state._replace(**self._doors.state._asdict()))


def _configured(config: "TerminalConfig | None") -> VenueState:
    if config is None:
        return VenueState()
    welcome, contact = config.welcome.in_language, config.contact.in_language
    words = tuple(
        VenueWords(
            code, _unbroken(welcome(code)), _unbroken(contact(code)), *it.out_of_service, *it.set_up
        )
        for code, it in LANGUAGES.items()
    )
    return VenueState(config.name, _address(config.logo), words, config.problem, config.rotation)


def _address(logo: Path | None) -> str:
    """It changes with the file, so that no cache shows an old logo of the same name."""
    with suppress(OSError):
        if logo:
            facts = logo.stat()
            return (
                f"image://art/logo/{quote(str(logo), safe='')}/{facts.st_mtime_ns}-{facts.st_size}"
            )
    return ""
