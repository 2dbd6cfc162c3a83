import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.play.players.backup_file import BackupRefusedError
from blackjack_mania.play.players.moving import restore


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file made by `backup`")
    parser.add_argument("--player", metavar="NEW", required=True, help="the new player's name")
    add_data_dir(parser)


def run(arguments: Namespace) -> int:
    data = data_dir(arguments, must_exist=False)
    file = Path(os.path.expanduser(arguments.file))  # noqa: PTH111
    try:
        with Progress("Restoring") as progress:
            player, state = restore(data, file, arguments.player, progress)
    except BackupRefusedError as error:
        complain(f"{file}: {error}")
        return 1
    except JournalError as error:
        complain(error)
        return 1
    print(
        f"Restored {player.called()} in {data}. "
        f"Rounds: {state.rounds}. Purse: {format_amount(state.purse)}."
    )
    return 0
