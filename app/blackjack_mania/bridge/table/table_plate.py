"""The name and cloth of the table being played, and of the one on the felt."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.engine.tables import TableName
from blackjack_mania.play.players.own_tables import OUR_TABLES, LobbyTable
from blackjack_mania.session.tables import PlayersTables


class TablesInUse(NamedTuple):
    playing: LobbyTable = OUR_TABLES[TableName.MANIA]  # Where the real game goes on.
    shown: LobbyTable = OUR_TABLES[TableName.MANIA]  # A replay or a resumed round may be elsewhere.


class TablePlate(ViewModel[TablesInUse]):
    def __init__(self, tables: PlayersTables, stage: Stage, game: Game, parent: QObject) -> None:
        super().__init__(TablesInUse(), parent)
        self._tables = tables
        self._stage = stage
        for changed in (tables.changed, stage.changed, game.changed):
            changed.connect(self._refresh)

    def _refresh(self) -> None:
        shown = self._tables.state.table_with(self._stage.snapshot.rules)
        self.show(TablesInUse(self._tables.playing, shown))
