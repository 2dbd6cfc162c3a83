"""Whose table this is, where several players share the computer."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.play.players.roster import initial_of, short_form
from blackjack_mania.session.session import Session


class PlayersName(NamedTuple):
    """Empty while there is only one player."""

    name: str = ""
    initial: str = ""
    short_name: str = ""


class NamePlate(ViewModel[PlayersName]):
    def __init__(self, session: Session, preferences: Preferences, parent: QObject) -> None:
        super().__init__(PlayersName(), parent)
        self._session = session
        self._preferences = preferences
        session.roster_read.connect(self.refresh)
        preferences.changed.connect(self.refresh)  # The first player's name is translated.

    def refresh(self) -> None:
        name = self._session.player.called(self._preferences.state.language)
        several = len(self._session.roster.present) > 1
        named = PlayersName(name, initial_of(name), short_form(name))
        self.show(named if several else PlayersName())
