"""What the operator has decided for a terminal: its name and words, its volume and its hours."""

import re
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QUrl

from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.system.languages import LANGUAGES

if TYPE_CHECKING:
    from blackjack_mania.terminal.switches import Switches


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

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(VenueState(), parent)
        self._session = session
        self._config = session.setup.terminal
        self._switches: Switches | None = None

    def open(self) -> None:
        if (config := self._config) is None:
            return
        # Only here: the terminal's modules would slow a desktop's start.
        from blackjack_mania.terminal.switches import Switches

        self._switches = Switches.load(self._session.setup.folder, config.max_volume)
        if not config.problem:
            self._switches.forget_replaced_volume(self._session.setup.folder)
        logo = QUrl.fromLocalFile(config.logo).toEncoded().toStdString() if config.logo else ""
        welcome, contact = config.welcome.in_language, config.contact.in_language
        words = tuple(
            VenueWords(
                code, _unbroken(welcome(code)), _unbroken(contact(code)), *language.out_of_service
            )
            for code, language in LANGUAGES.items()
        )
        self.show(VenueState(config.name, logo, words, config.problem, config.rotation))
        self.tick()

    def tick(self) -> None:
        if switches := self._switches:
            closed = switches.closed or self.closes_within(0)
            now = self.state._replace(volume=switches.volume, switched_off=switches.closed)
            self.show(now._replace(closed=closed))

    def closes_within(self, seconds: float) -> bool:
        hours = self._config and self._config.open_hours
        return bool(hours and not hours.is_open(self._session.clock.now() + seconds))

    def switch(self, closed: bool, volume: int) -> None:
        """It holds for this run even if it cannot be saved."""
        assert self._switches is not None
        self._switches = self._switches._replace(closed=closed, volume=volume)
        self.tick()
        try:
            self._switches.save(self._session.setup.folder)
        except OSError as error:
            self._session.report_fault(error)
