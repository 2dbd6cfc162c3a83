"""Solved shoes on the disk. A file that is lost, damaged or cannot be written only costs time."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.odds.solved import ShoeRules, SolvedShoe
from blackjack_mania.system.folders import default_cache_dir

SHIPPED = Path(__file__).with_name("hand_values.bin")
_LARGEST = 4_000_000  # Bytes. A whole file has under half as many.


def path_of(shoe: ShoeRules) -> Path:
    """There are ten shoes, and a new version writes over an old one, so the folder stays small."""
    if shoe == ShoeRules.of(RULE_BOOK):
        return SHIPPED
    name = f"{shoe.decks}-decks-{'hit' if shoe.hits_soft_17 else 'stand'}.bin"
    return default_cache_dir() / "odds" / name


def load(shoe: ShoeRules) -> SolvedShoe | None:
    try:
        with path_of(shoe).open("rb") as file:
            return SolvedShoe(shoe, file.read(_LARGEST))
    except (OSError, ValueError):
        return None


def save(shoe: ShoeRules, contents: bytes) -> None:
    if path_of(shoe) != SHIPPED:
        _write(path_of(shoe), contents)


def load_fact(key: str) -> Any:
    """What `save_fact` stored, or None."""
    try:
        with _path_of_fact(key).open("rb") as file:
            seal, text = file.read(_LARGEST).split(b" ", 1)
        return json.loads(text) if int(seal) == crc32(key.encode() + text) else None
    except (OSError, ValueError):
        return None


def save_fact(key: str, fact: object) -> None:
    text = json.dumps(fact, separators=(",", ":")).encode()
    _write(_path_of_fact(key), b"%d %b" % (crc32(key.encode() + text), text))


def _path_of_fact(key: str) -> Path:
    return default_cache_dir() / "odds" / f"counting-{crc32(key.encode()):08x}.txt"


def _write(target: Path, contents: bytes) -> None:
    """Another copy of the game may be reading or saving the same file."""
    draft = target.with_suffix(f".{os.getpid()}.part")
    with suppress(OSError):
        target.parent.mkdir(parents=True, exist_ok=True)
        # A killed game may have left a draft. Deleting a live one only costs that game its save.
        for leftover in target.parent.glob(f"{target.stem}.*.part"):
            leftover.unlink()
        try:
            draft.write_bytes(contents)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
