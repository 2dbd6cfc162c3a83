"""What the information pages say that is not fixed text."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.table_return import best_play_return


class Licence(NamedTuple):
    title: str
    text: str


class AboutState(NamedTuple):
    best_return: float = 0
    licences: tuple[Licence, ...] = ()


class About(ViewModel[AboutState]):
    def __init__(self, licences: Path, parent: QObject) -> None:
        super().__init__(AboutState(), parent)
        self._licences = licences

    def open(self) -> None:
        """Each file's first line names it."""
        texts = (file.read_text(encoding="utf-8") for file in sorted(self._licences.glob("*.txt")))
        licences = (Licence(*map(str.strip, text.split("\n", 1))) for text in texts)
        self.show(self.state._replace(licences=tuple(licences)))

    def show_return(self, rules: Rules) -> None:
        self.show(self.state._replace(best_return=best_play_return(rules)))
