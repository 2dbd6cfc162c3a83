"""Finds the venue's logo. Whether it can be drawn is for gui/logo.py to say."""

import os
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.terminal.config_file import shortened

MOST_LOGO_BYTES = 2 * 2**20
_SIGNATURES = (b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff")


def find_logo(folder: Path, name: str) -> Path:
    """`name` may be relative to `folder`. Raises BadInputError."""
    file = (folder / name).absolute()
    if not os.path.isfile(file):  # noqa: PTH113  # This form never raises.
        raise BadInputError(f"there is no file {shortened(name)} in {folder}")
    try:
        if (size := file.stat().st_size) > MOST_LOGO_BYTES:
            raise BadInputError(f"{shortened(name)} is too large, at {size / 2**20:.1f} MB")
        with file.open("rb") as picture:
            if not picture.read(8).startswith(_SIGNATURES):
                raise BadInputError(f"{shortened(name)} is another kind of file")
    except OSError as error:
        raise BadInputError(f"{shortened(name)} cannot be read: {error.strerror}") from None
    return file
