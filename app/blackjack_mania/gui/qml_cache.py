"""Qt's cache of compiled QML holds the positions of Python's enums, and never sees them change."""

import os
import shutil
import zlib
from functools import cache
from pathlib import Path

from blackjack_mania.system.folders import default_cache_dir

_SOURCES = Path(__file__).parents[1]


@cache
def renew_after_changes(sources: Path = _SOURCES) -> Path:
    """Gives a checkout a new cache whenever its Python has changed."""
    files = (
        Path(folder, name)
        for folder, _, names in os.walk(sources)
        for name in names
        if name.endswith(".py")
    )
    checkout = default_cache_dir() / f"qml-{zlib.crc32(os.fsencode(sources)):08x}"
    folder = checkout / str(max(file.stat().st_mtime_ns for file in files))
    if not os.path.isdir(folder):  # noqa: PTH112  # This form never raises.
        shutil.rmtree(checkout, ignore_errors=True)
    os.environ["QML_DISK_CACHE_PATH"] = str(folder)
    return folder
