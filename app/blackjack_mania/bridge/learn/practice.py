"""Shows the score of the flash cards on the table, and leads on from a verdict."""

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.flash_cards import Exercise, FlashCards, Mark, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot


class Practice(ViewModel[PracticeState]):
    stepped = Signal()  # Another hand is down, or a verdict waits to be read.

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(PracticeState(), parent)
        self._game = parts.game
        self._navigation = parts.navigation
        self._step: object = None
        parts.game.progressed.connect(self._refresh)

    @slot
    def go_on(self) -> None:
        cards = self._game.activity
        if not isinstance(cards, FlashCards) or self._game.guarded:
            return
        if not cards.state.finished:
            cards.go_on()
        elif cards.state.exercise is Exercise.RETRY:
            self._game.back_to_play()
        else:
            self._navigation.open(Page.RECAP)

    def _refresh(self) -> None:
        cards, before = self._game.activity, self.state
        self.show(cards.state if isinstance(cards, FlashCards) else PracticeState())
        now = self.state
        step = cards.seat, now.paused
        if now.exercise and step != self._step:
            self._step = step
            self.stepped.emit()
        # A wrong last answer waits for its verdict to be read.
        ends_well = now.finished and not before.finished and now.marks[-1] is Mark.RIGHT
        if ends_well and now.exercise is not Exercise.RETRY:
            self._navigation.open(Page.RECAP)
