"""Picks the subcommand. Each has a module with `add_arguments` and `run`, loaded when named."""

import argparse
import importlib
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from blackjack_mania.cli import PROGRAM
from blackjack_mania.engine.errors import BadInputError

SUBCOMMANDS = {
    "round": "play a stated round, touching no saved data",
    "history": "print the finished rounds as CSV or JSON",
    "check": "verify the journal, or a terminal's configuration",
    "players": "list the players of a data folder",
    "backup": "write one player's whole data to a file",
    "restore": "make a new player from a backup",
    "odds": "the exact value of each move, or the table's return",
    "chart": "print the strategy chart, or write it as a PDF",
    "indices": "the true counts at which Hi-Lo changes a move",
    "tables": "list the named tables, with their rules and returns",
    "simulate": "play many rounds with best play, or counting",
    "status": "a terminal's state, for a monitoring tool",
    "meters": "a terminal's visits, rounds and money, in all or by day",
    "set-pin": "set the terminal operator's PIN",
    "self-test": "open the window and play a round in each language",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(message)


def load(arguments: Sequence[str] | None) -> Callable[[], int]:
    """Imports the subcommand and reads its options. Calling the result runs it."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words and not words[0].startswith("-"):
        name = words.pop(0)
        if name not in SUBCOMMANDS:
            raise BadInputError(f"{name!r} is not a subcommand: use {', '.join(SUBCOMMANDS)}")
        parser = _Parser(f"{PROGRAM} {name}", description=SUBCOMMANDS[name], allow_abbrev=False)
    else:
        name = "window"
        listing = "\n".join(f"  {word:<11}{purpose}" for word, purpose in SUBCOMMANDS.items())
        parser = _Parser(
            PROGRAM,
            description="Open the blackjack table.",
            epilog=f"subcommands (each takes --help):\n{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    command = importlib.import_module(f"blackjack_mania.cli.{name.replace('-', '_')}")
    command.add_arguments(parser)
    options, others = parser.parse_known_args(words)
    if name == "window" and others and others[0] in SUBCOMMANDS:
        raise BadInputError(f"put the subcommand before its options: {PROGRAM} {others[0]} ...")
    if others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    return partial(command.run, options)
