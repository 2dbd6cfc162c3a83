"""What the operator has set in the menu. Like the PIN, it outlasts a damaged journal."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from blackjack_mania.terminal.fixed_record import load_record, save_record

_FILE = "operator.switches"


class Switches(NamedTuple):
    closed: bool
    volume: int
    configured_volume: int  # When `max_volume` changes, it replaces the menu's volume.

    @classmethod
    def load(cls, folder: Path, max_volume: int) -> "Switches":
        saved = {}
        with suppress(OSError):
            saved = load_record(folder / _FILE)
        holds = saved.get("configured_volume") == max_volume and saved.get("volume") in range(101)
        return cls(
            saved.get("closed") is True, saved["volume"] if holds else max_volume, max_volume
        )

    def forget_replaced_volume(self, folder: Path) -> None:
        """Or it would come back, were `max_volume` set to its old value again."""
        with suppress(OSError):
            if load_record(folder / _FILE) not in ({}, self._asdict()):
                self.save(folder)

    def save(self, folder: Path) -> None:
        save_record(folder / _FILE, self._asdict(), durably=True)
