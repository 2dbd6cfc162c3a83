import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.player_option import add_player, chosen_player
from blackjack_mania.cli.progress import Progress
from blackjack_mania.cli.streams import complain
from blackjack_mania.cli.terminal_settings import checked_config
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.check import check
from blackjack_mania.journal.errors import JournalDamagedError, JournalError
from blackjack_mania.journal.faults import reading
from blackjack_mania.journal.files import has_journal
from blackjack_mania.terminal.config import as_understood
from blackjack_mania.terminal.config_store import is_folder
from blackjack_mania.terminal.settings_folder import first_pin, time_zone

_WHEN_UNSET = {"logo": "none", "open_hours": "always"}


def add_arguments(parser: ArgumentParser) -> None:
    add_player(parser)
    add_data_dir(parser)
    parser.add_argument(
        "--terminal",
        type=Path,
        metavar="CONFIG",
        help="check this file or folder instead of the journal",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    return _check_journal(arguments) if arguments.terminal is None else _check_config(arguments)


def _check_config(arguments: Namespace) -> int:
    """Prints the values as they were understood, so that a misreading shows."""
    source = arguments.terminal
    values = as_understood(checked_config(source))
    if is_folder(source):
        values |= {"time_zone": time_zone(source), "pin_digits": len(first_pin(source) or "")}
    if arguments.json:
        print(json.dumps({"ok": True, **values}))
    else:
        print("The configuration is valid.")
        for key, value in values.items():
            _print_value(key, value)
    return 0


def _print_value(key: str, value: object) -> None:
    if isinstance(value, dict):
        for name, part in value.items():
            _print_value(f"{key}.{name}", part)
    elif value is None:
        print(f"{key} = {_WHEN_UNSET.get(key, 'as the system')}")
    else:
        print(f"{key} = {json.dumps(value, ensure_ascii=False)}")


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
