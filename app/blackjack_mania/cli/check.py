import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.player_option import add_player, chosen_player
from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.check import check
from blackjack_mania.journal.errors import JournalDamagedError, JournalError
from blackjack_mania.journal.faults import reading
from blackjack_mania.journal.files import has_journal
from blackjack_mania.terminal.config import load_config


def add_arguments(parser: ArgumentParser) -> None:
    add_player(parser)
    add_data_dir(parser)
    parser.add_argument(
        "--terminal", type=Path, metavar="CONFIG", help="check this file instead of the journal"
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    return _check_journal(arguments) if arguments.terminal is None else _check_config(arguments)


def _check_config(arguments: Namespace) -> int:
    """Prints the values as they were understood, so that a misreading shows."""
    config = load_config(arguments.terminal)
    values = {**config._asdict(), "starting_purse": format_amount(config.starting_purse)}
    if arguments.json:
        print(json.dumps({"ok": True, **values}))
    else:
        print("The configuration is valid.")
        for key, value in values.items():
            print(f"{key} = {'as the system' if value is None else json.dumps(value)}")
    return 0


def _check_journal(arguments: Namespace) -> int:
    data = data_dir(arguments)
    try:
        folder = chosen_player(arguments, data).folder_in(data)
        with reading(folder):
            if not has_journal(folder):
                raise JournalError(f"there is no journal in {folder}")
        with Progress("Checking") as progress:
            result = check(folder, progress)
        if not result.ok:
            raise JournalDamagedError(result.problem)
    except JournalError as error:
        if arguments.json:
            print(json.dumps({"ok": False, "rounds": None, "purse": None, "problem": str(error)}))
        complain(error)
        return 1
    purse = format_amount(result.purse)
    if arguments.json:
        print(json.dumps({"ok": True, "rounds": result.rounds, "purse": purse}))
    else:
        print(f"The journal is sound. Rounds: {result.rounds}. Purse: {purse}.")
    return 0
