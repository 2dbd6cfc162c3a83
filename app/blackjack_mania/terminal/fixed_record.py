"""A little JSON that is overwritten in place, so that a full disk does not stop it."""

import json
import os
from pathlib import Path
from typing import Any

from blackjack_mania.terminal.lockout import open_private

_LENGTH = 4096


def save_record(path: Path, record: dict[str, Any], durably: bool) -> None:
    with open_private(path) as file:
        file.write(json.dumps(record, ensure_ascii=False).encode(errors="replace").ljust(_LENGTH))
        file.truncate()
        file.flush()
        if durably:
            os.fsync(file.fileno())


def load_record(path: Path) -> dict[str, Any]:
    """Empty if the file is missing or damaged. Raises OSError if it cannot be read."""
    try:
        record = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
