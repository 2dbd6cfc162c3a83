"""Drills on hands from the strategy chart."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.coach import Judgement
from blackjack_mania.bridge.game import Game, Mode
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.drill_table import drill_table
from blackjack_mania.odds.chart import Cell


class Score(NamedTuple):
    made: int = 0
    right: int = 0


class Practice(ViewModel[Score]):
    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(Score(), parent)
        self._game = game
        self._cells: Sequence[Cell] = ()

    def start(self, cells: Sequence[Cell]) -> None:
        self._cells = cells
        self.show(Score())
        self._deal()

    @slot
    def deal_next(self) -> None:
        game = self._game
        practising = game.state.mode is Mode.PRACTICE
        if practising and game.takes_input and not (game.guarded or game.seat.in_round):
            self._deal()

    def score(self, verdict: Judgement) -> None:
        if self._game.state.mode is Mode.PRACTICE:
            self.show(Score(self.state.made + 1, self.state.right + (not verdict.mistake)))

    def _deal(self) -> None:
        self._game.start_practice(drill_table(random.choice(self._cells), self._game.seat.rules))
