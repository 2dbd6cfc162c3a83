"""Shows the score of the flash cards on the table."""

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import FlashCards, PracticeState
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot


class Practice(ViewModel[PracticeState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(PracticeState(), parent)
        self._game = parts.game
        parts.game.progressed.connect(self._refresh)

    @slot
    def go_on(self) -> None:
        cards = self._game.activity
        if isinstance(cards, FlashCards) and not self._game.guarded:
            if cards.state.finished:
                self._game.back_to_play()
            else:
                cards.go_on()

    def _refresh(self) -> None:
        cards = self._game.activity
        self.show(cards.state if isinstance(cards, FlashCards) else PracticeState())
