"""Our tables and the player's, each set against the one being played."""

from itertools import starmap
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.lobby.editor import TableEditor
from blackjack_mania.bridge.lobby.moving import move_to
from blackjack_mania.bridge.lobby.naming import TableNaming
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, child, slot
from blackjack_mania.odds.comparison import Difference, compared, cost_in_cents
from blackjack_mania.play.players.own_tables import OUR_TABLES, LobbyTable


class Offer(NamedTuple):
    key: str  # Ours go by their names on the command line, and the player's by their places.
    table: LobbyTable
    cost: int  # Cents lost with best play, for every 100 staked.
    dearer: int  # How many cents more that is than at the table being played.
    differences: tuple[Difference, ...]
    current: bool
    open: bool  # The player could sit down there now.


class LobbyState(NamedTuple):
    offers: tuple[Offer, ...] = ()  # The player's tables come first.
    in_round: bool = False


class Lobby(ViewModel[LobbyState]):
    naming = child(TableNaming)
    editor = child(TableEditor)

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(LobbyState(), parent)
        self._parts = parts
        self.naming = TableNaming(parts, self)
        self.editor = TableEditor(parts, self.naming, self)
        self.editor.saved.connect(self._fill)
        parts.navigation.before_showing(Page.LOBBY, self._fill)

    @slot
    def sit_at(self, place: int) -> None:
        move_to(self._parts, self.state.offers[place].table)

    def _fill(self) -> None:
        tables = self._parts.tables
        playing, own = tables.playing, tables.state.tables
        if not (playing.ours or playing.number):  # Rules from the command line, or a removed table.
            own = (*own, playing)

        def offer(key: str, table: LobbyTable) -> Offer:
            cost = cost_in_cents(table.rules)
            return Offer(
                key,
                table,
                cost,
                dearer=cost - cost_in_cents(playing.rules),
                differences=compared(table.rules, playing.rules),
                current=table == playing,
                open=tables.refusal(table.rules) is None,
            )

        listed = {f"own-{place}": table for place, table in enumerate(own, 1)} | OUR_TABLES
        offers = tuple(starmap(offer, listed.items()))
        self.show(LobbyState(offers, self._parts.session.sitting.seat.in_round))
