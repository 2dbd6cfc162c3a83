from argparse import ArgumentParser, Namespace

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.output_file import output_file
from blackjack_mania.cli.player_option import add_player, chosen_player
from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.play.export import ExportFailedError
from blackjack_mania.play.players.backup_file import SUFFIX, BackupRefusedError
from blackjack_mania.play.players.moving import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help=f"such as me.{SUFFIX}; an old one is replaced")
    add_player(parser)
    add_data_dir(parser)


def run(arguments: Namespace) -> int:
    data = data_dir(arguments)
    target = output_file("FILE", arguments.file, data, [SUFFIX])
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
