import os
import sys
from collections.abc import Collection
from pathlib import Path


def default_data_dir() -> Path:
    """The system's place for one user's data. It may not exist yet."""
    if sys.platform == "win32":
        # Local, not roaming: SQLite's write-ahead log does not work over a network.
        return _folder_in("LOCALAPPDATA", "AppData/Local") / "Blackjack Mania"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Blackjack Mania"
    return _folder_in("XDG_DATA_HOME", ".local/share") / "blackjack-mania"


def default_cache_dir() -> Path:
    """The system's place for what can be made again. It may not exist yet."""
    if sys.platform == "win32":
        return default_data_dir() / "cache"
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches/Blackjack Mania"
    return _folder_in("XDG_CACHE_HOME", ".cache") / "blackjack-mania"


def could_be_own_data(file: Path, data: Path, suffixes: Collection[str]) -> bool:
    """The game keeps nothing under the suffix of a file that players save. Links are followed."""
    real = Path(os.path.realpath(file))
    return real.is_relative_to(os.path.realpath(data)) and real.suffix[1:].lower() not in suffixes


def _folder_in(variable: str, under_home: str) -> Path:
    named = Path(os.environ.get(variable, ""))
    return named if named.is_absolute() else Path.home() / under_home
