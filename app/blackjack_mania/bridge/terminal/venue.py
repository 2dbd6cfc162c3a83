"""What the operator has decided for a terminal: its name and words, its volume and its hours."""

import re
from typing import NamedTuple

from PySide6.QtCore import QObject, QUrl

from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.session.doors import Doors
from blackjack_mania.session.setup import Setup
from blackjack_mania.system.languages import LANGUAGES


class VenueWords(NamedTuple):
    """In one language, for screens that show several at once."""

    language: str
    welcome: str
    contact: str
    out_of_service: str
    call_the_operator: str


class VenueState(NamedTuple):
    name: str = ""
    logo: str = ""  # Its address.
    words: tuple[VenueWords, ...] = ()
    problem: str = ""  # With the configuration.
    rotation: int = 0
    volume: int = 100  # What a visitor's own full volume comes to, in percent.
    switched_off: bool = False
    closed: bool = False  # By that switch, or by the hours.


def _unbroken(text: str) -> str:
    """A telephone number stays on one line."""
    return re.sub(r"(?<=\d) (?=\d)", "\u00a0", text)


class Venue(ViewModel[VenueState]):
    """A desktop keeps the defaults."""

    def __init__(self, setup: Setup, doors: Doors, parent: QObject) -> None:
        super().__init__(_configured(setup), parent)
        self._doors = doors
        doors.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.show(self.state._replace(**self._doors.state._asdict()))


def _configured(setup: Setup) -> VenueState:
    if (config := setup.terminal) is None:
        return VenueState()
    logo = QUrl.fromLocalFile(config.logo).toEncoded().toStdString() if config.logo else ""
    welcome, contact = config.welcome.in_language, config.contact.in_language
    words = tuple(
        VenueWords(code, _unbroken(welcome(code)), _unbroken(contact(code)), *it.out_of_service)
        for code, it in LANGUAGES.items()
    )
    return VenueState(config.name, logo, words, config.problem, config.rotation)
