import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.player_option import add_player, chosen_player
from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.play.export import ExportFailedError
from blackjack_mania.play.players.backup_file import SUFFIX, BackupRefusedError
from blackjack_mania.play.players.moving import back_up
from blackjack_mania.system.folders import is_inside


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=f"such as me.{SUFFIX}; an old one is replaced")
    add_player(parser)
    add_data_dir(parser)


def _target(name: str, data: Path) -> Path:
    target = Path(os.path.expanduser(name))  # noqa: PTH111
    if name in ("", "-") or name.endswith(("/", os.sep)) or os.path.isdir(target):  # noqa: PTH112
        raise BadInputError(f"{name!r} does not name a file")
    if is_inside(target, data) and not os.path.realpath(target).endswith(f".{SUFFIX}"):
        raise BadInputError(
            f"{name} could replace the game's own data: "
            f"in the data folder, end the name with .{SUFFIX}"
        )
    return target


def run(arguments: Namespace) -> int:
    data = data_dir(arguments)
    target = _target(arguments.file, data)
    try:
        player = chosen_player(arguments, data)
        with Progress("Backing up") as progress:
            state = back_up(data, player, target, progress)
    except (JournalError, ExportFailedError, BackupRefusedError) as error:
        complain(error)
        return 1
    print(
        f"Backed up {player.called()} to {target}. "
        f"Rounds: {state.rounds}. Purse: {format_amount(state.purse)}."
    )
    return 0
