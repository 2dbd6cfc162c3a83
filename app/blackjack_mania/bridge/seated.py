"""Whose table this is, where several players share the computer."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.typed import ViewModel


class NamePlate(NamedTuple):
    """Empty while there is only one player."""

    name: str = ""
    initial: str = ""


class Seated(ViewModel[NamePlate]):
    def __init__(self, session: Session, preferences: Preferences, parent: QObject) -> None:
        super().__init__(NamePlate(), parent)
        self._session = session
        self._preferences = preferences
        session.roster_read.connect(self.refresh)
        preferences.changed.connect(self.refresh)  # The first player's name is translated.

    def refresh(self) -> None:
        name = self._session.player.called(self._preferences.state.language)
        several = len(self._session.roster.present) > 1
        self.show(NamePlate(name, initial_of(name)) if several else NamePlate())


def initial_of(name: str) -> str:
    return next(filter(str.isalnum, name), name[0]).upper()[0]
