"""What the information pages say that is not fixed text."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.odds.table_return import best_play_return


class Licence(NamedTuple):
    title: str
    text: str


class AboutState(NamedTuple):
    best_return: float = 0
    licences: tuple[Licence, ...] = ()


class About(ViewModel[AboutState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(AboutState(), parent)
        self._licences = parts.resources / "licences"
        self._stage = parts.stage
        parts.navigation.before_showing(Page.ABOUT, self._read_licences)
        parts.navigation.before_showing(Page.INFO, self._show_return)

    def _read_licences(self) -> None:
        """Each file's first line names it."""
        texts = (file.read_text(encoding="utf-8") for file in sorted(self._licences.glob("*.txt")))
        licences = (Licence(*map(str.strip, text.split("\n", 1))) for text in texts)
        self.show(self.state._replace(licences=tuple(licences)))

    def _show_return(self) -> None:
        self.show(self.state._replace(best_return=best_play_return(self._stage.snapshot.rules)))
