"""The file that a command is told to write."""

import os
from collections.abc import Sequence
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.system.folders import could_be_own_data


def output_file(option: str, name: str, data: Path, suffixes: Sequence[str]) -> Path:
    """`option` is what the command's help calls it, and `suffixes` are those of its formats."""
    target = Path(os.path.expanduser(name))  # noqa: PTH111
    if name in ("", "-") or name.endswith(("/", os.sep)) or os.path.isdir(target):  # noqa: PTH112
        raise BadInputError(f"{option} {name!r} does not name a file")
    if could_be_own_data(target, data, suffixes):
        raise BadInputError(
            f"{option} {name} could replace the game's own data: "
            f"in the data folder, end the name with .{' or .'.join(suffixes)}"
        )
    return target
