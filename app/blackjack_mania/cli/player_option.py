"""The --player option of the window and of the commands that read saved data."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.play.players.roster import Player, read_roster


def add_player(parser: ArgumentParser, default: str = "the first") -> None:
    parser.add_argument("--player", metavar="NAME", help=f"whose data (default: {default})")


def chosen_player(arguments: Namespace, data: Path) -> Player:
    """Raises JournalError if the list of players cannot be read."""
    roster = read_roster(data)
    if arguments.player is None:
        return roster.first
    from blackjack_mania.play.players.names import named  # A plain launch can do without it.

    if player := named(roster, arguments.player):
        return player
    known = ", ".join(repr(player.called()) for player in roster.present) or "nobody yet"
    raise BadInputError(f"--player {arguments.player!r}: no such player in {data}; it has {known}")
