import sys
from argparse import ArgumentParser, Namespace
from getpass import getpass

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.terminal.pin import LONGEST_PIN, SHORTEST_PIN, require_valid_pin, set_pin

_MOST_INPUT_BYTES = 256
_DIFFERENT = "the two PINs differ: nothing was changed"


def add_arguments(parser: ArgumentParser) -> None:
    # No option takes the PIN: it would stay in the shell's history.
    parser.epilog = "The PIN is asked for twice, or read from standard input if that is a pipe."
    add_data_dir(parser)


def _ask() -> str:
    try:
        pin = getpass(f"New PIN ({SHORTEST_PIN} to {LONGEST_PIN} digits): ").strip()
        require_valid_pin(pin)
        if getpass("The same again: ").strip() != pin:
            raise BadInputError(_DIFFERENT)
    except (EOFError, UnicodeDecodeError):
        raise BadInputError("no PIN was given: nothing was changed") from None
    return pin


def _read() -> str:
    """One line, or the same one twice, as a script that expects two prompts would send."""
    raw = sys.stdin.buffer.read(_MOST_INPUT_BYTES) if sys.stdin else b""
    lines = [line.strip() for line in raw.decode("utf-8-sig", "replace").strip().splitlines()]
    if not lines:
        raise BadInputError("no PIN was given on standard input")
    require_valid_pin(lines[0])
    if len(set(lines)) > 1:
        raise BadInputError(_DIFFERENT)
    return lines[0]


def run(arguments: Namespace) -> int:
    folder = data_dir(arguments, must_exist=False)
    try:
        set_pin(folder, _ask() if sys.stdin and sys.stdin.isatty() else _read())
    except JournalError as error:
        complain(error)
        return 1
    print(f"The operator's PIN is set for {folder}.")
    return 0
