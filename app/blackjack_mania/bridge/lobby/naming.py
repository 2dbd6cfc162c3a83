"""The page that takes the name of a player's table."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.play.players.names import LONGEST_NAME, NameFault, tidied
from blackjack_mania.play.players.own_tables import LobbyTable
from blackjack_mania.system.letters import letters


class TableNameState(NamedTuple):
    suggested: str = ""
    length: int = 0
    longest: int = LONGEST_NAME
    fault: NameFault | None = NameFault.EMPTY


class TableNaming(ViewModel[TableNameState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(TableNameState(), parent)
        self._tables = parts.tables
        self._navigation = parts.navigation
        self._name = ""
        self._owner = 0
        self._then: Callable[[str], object]

    def ask(self, table: LobbyTable, then: Callable[[str], object]) -> None:
        self._owner, self._then = table.number, then
        self.show(TableNameState(table.name))
        self.consider(table.name)
        self._navigation.open(Page.TABLE_NAME)

    @slot
    def consider(self, typed: str) -> None:
        self._name = tidied(typed)
        fault = self._tables.state.name_fault(typed, self._owner)
        self.show(self.state._replace(length=len(letters(self._name)), fault=fault))

    @slot
    def confirm(self) -> None:
        if self.state.fault is None and self._navigation.shows(Page.TABLE_NAME):
            self._navigation.close()
            self._then(self._name)
