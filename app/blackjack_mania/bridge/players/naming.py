"""The page that takes a player's name."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.play.players.names import LONGEST_NAME, NameFault, name_fault, tidied
from blackjack_mania.system.letters import letters


class NamePurpose(Enum):
    ADD = auto()
    RENAME = auto()
    RESTORE = auto()


class NamingState(NamedTuple):
    purpose: NamePurpose = NamePurpose.ADD
    suggested: str = ""
    length: int = 0
    longest: int = LONGEST_NAME
    fault: NameFault | None = NameFault.EMPTY


class Naming(ViewModel[NamingState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(NamingState(), parent)
        self._session = parts.session
        self._navigation = parts.navigation
        self._name = ""
        self._owner: int | None = None
        self._then: Callable[[str], object]

    def ask(
        self,
        purpose: NamePurpose,
        suggested: str,
        then: Callable[[str], object],
        owner: int | None = None,
    ) -> None:
        self._navigation.open(Page.PLAYERS)  # A name that is being typed gives way.
        self._owner, self._then = owner, then
        self.show(NamingState(purpose, suggested))
        self.consider(suggested)
        self._navigation.open(Page.NAMING)

    @slot
    def consider(self, typed: str) -> None:
        self._name = tidied(typed)
        fault = name_fault(self._session.roster, typed, self._owner)
        self.show(self.state._replace(length=len(letters(self._name)), fault=fault))

    @slot
    def confirm(self) -> None:
        if self.state.fault is None and self._navigation.state.page is Page.NAMING:
            self._then(self._name)
