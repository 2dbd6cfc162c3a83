"""The command without a subcommand: open the table."""

import gc
import re
import signal
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_mania import __version__
from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.player_option import add_player, chosen_player
from blackjack_mania.cli.streams import complain
from blackjack_mania.cli.table_options import add_table_options, chosen_rules, names_a_table
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.gui.sizes import LEAST_HEIGHT, LEAST_WIDTH, LONGEST_SIDE, Size, is_allowed
from blackjack_mania.gui.start_errors import missing_library
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.system.clock import Clock
from blackjack_mania.system.languages import LANGUAGES

if TYPE_CHECKING:
    from blackjack_mania.terminal.config import TerminalConfig
    from blackjack_mania.terminal.machine import Machine


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)
    add_player(parser, default="whoever was chosen last")
    add_table_options(parser)
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, help="for this run")
    parser.add_argument("--size", metavar="WxH", help="the window's size, such as 1280x800")
    parser.add_argument("--fullscreen", action="store_true", help="start in full screen")
    parser.add_argument(
        "--terminal",
        nargs="?",
        const="",
        metavar="CONFIG",
        help="run as a public terminal, with an optional TOML file or a folder of settings",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")


def _size(text: str | None) -> Size | None:
    if text is None:
        return None
    sides = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    width, height = map(int, sides.groups()) if sides else (0, 0)
    if not is_allowed(width, height):
        raise BadInputError(
            f"--size {text!r}: use WxH, from {LEAST_WIDTH}x{LEAST_HEIGHT} "
            f"to {LONGEST_SIDE}x{LONGEST_SIDE}"
        )
    return width, height


def _terminal(config: str, folder: Path) -> "TerminalConfig":
    # Only here: the terminal's modules would slow a desktop's start.
    from blackjack_mania.cli.terminal_settings import start_with

    return start_with(Path(config) if config else None, folder)


def _machine() -> "Machine | None":
    from blackjack_mania.terminal.machine_services import find_machine

    return find_machine()


def _player_number(arguments: Namespace, folder: Path) -> int | None:
    if arguments.player is None:
        return None
    if arguments.terminal is not None:
        raise BadInputError("--player does not go with --terminal, which has only visitors")
    return chosen_player(arguments, folder).number


def run(arguments: Namespace) -> int:
    size, folder = _size(arguments.size), data_dir(arguments, must_exist=False)
    rules = chosen_rules(arguments) if names_a_table(arguments) else None
    try:
        player = _player_number(arguments, folder)
    except JournalError as error:
        complain(error)
        return 1
    terminal = None if arguments.terminal is None else _terminal(arguments.terminal, folder)
    # Every move is on disk at once, so Ctrl+C may end the process as it ends any other.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # Start-up makes only lasting objects; `launch` turns it on again.
    try:
        from blackjack_mania.gui.launch import launch
        from blackjack_mania.session.setup import Setup
    except ImportError as error:
        complain(missing_library(error))
        return 1
    setup = Setup(
        folder,
        ShuffledShoe(),
        Clock(),
        terminal,
        language=arguments.language,
        rules=rules,
        player=player,
        machine=None if terminal is None else _machine(),
    )
    return launch(setup, size, arguments.fullscreen)
