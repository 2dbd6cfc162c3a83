"""Leaving the lobby for a table."""

from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.play.players.own_tables import LobbyTable


def move_to(parts: Parts, table: LobbyTable) -> None:
    """If the move is refused or cannot be saved, the lobby stays open under the reason."""
    is_same_game = table.rules == parts.session.sitting.seat.rules
    if parts.game.allows(parts.tables.refusal(table.rules)) and parts.tables.sit_at(table):
        parts.navigation.close()
        if not is_same_game:
            parts.game.back_to_play()
