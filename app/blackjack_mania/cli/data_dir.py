"""The --data-dir option of the commands that work on saved data."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.folders import default_data_dir


def add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="the data folder (default: the user's)")


def data_dir(arguments: Namespace, must_exist: bool = True) -> Path:
    if arguments.data_dir is None:
        return default_data_dir()
    if not arguments.data_dir:
        raise BadInputError("--data-dir is empty: name a folder")
    # These forms never raise, where Path's do for an unknown user or a closed folder.
    folder = os.path.expanduser(arguments.data_dir)  # noqa: PTH111
    if not os.path.isdir(folder):  # noqa: PTH112
        if os.path.lexists(folder):
            raise BadInputError(f"--data-dir {folder} is not a folder")
        if must_exist:  # A mistyped name must not pass for a sound, empty journal.
            raise BadInputError(f"--data-dir {folder} does not exist or is out of reach")
    return Path(folder)
