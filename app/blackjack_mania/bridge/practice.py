"""The strategy chart, and drills on hands from it."""

import random
from itertools import groupby
from typing import Any

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.rows import Row
from blackjack_mania.bridge.view_model import LIST, MAP, ViewModel, shown

_OPEN_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


class Practice(ViewModel):
    scoreChanged = Signal()
    made = shown(int, "made", scoreChanged)
    right = shown(int, "right", scoreChanged)
    chartChanged = Signal()
    chart = shown(LIST, "chart", chartChanged)
    current = shown(MAP, "current", chartChanged)  # The cell of the hand on the table.

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._drills: list[Row] = []

    @Slot()
    def openChart(self) -> None:
        from blackjack_mania.coaching.coach import advise

        played = self._game.table.round if self._game.takes_input else None
        cell = advise(played).cell if played and not played.finished else None
        rows = self.values.get("chart") or _chart_rows()
        self.publish(self.chartChanged, chart=rows, current=cell._asdict() if cell else {})

    @Slot("QVariantList")
    def start(self, drills: list[Row]) -> None:
        """Each drill has a `kind`, totals `from` and `to`, and an `up` card, or 0 for any."""
        self._drills = drills
        self.publish(self.scoreChanged, made=0, right=0)
        self._deal()

    @Slot()
    def dealNext(self) -> None:
        game = self._game
        if game.is_practice and game.takes_input and not (game.guarded or game.table.in_round):
            self._deal()

    @Slot("QVariantMap")
    def score(self, verdict: Row) -> None:
        if self._game.is_practice:
            made, right = self.values["made"] + 1, self.values["right"] + (not verdict["mistake"])
            self.publish(self.scoreChanged, made=made, right=right)

    def _deal(self) -> None:
        from blackjack_mania.coaching.drill_table import drill_table
        from blackjack_mania.odds.chart import Cell

        drill = random.choice(self._drills)
        total = random.randint(int(drill["from"]), int(drill["to"]))
        cell = Cell(drill["kind"], total, int(drill["up"]) or random.choice(_OPEN_CARDS))
        self._game.start_practice(drill_table(cell))


def _chart_rows() -> list[Row]:
    """Neighbouring totals that play alike share a row."""
    from blackjack_mania.odds.chart import ROWS, Cell, chart

    best = chart()
    rows: list[dict[str, Any]] = []
    for kind, totals in ROWS.items():
        moves = {t: [best[Cell(kind, t, up)].value for up in _OPEN_CARDS] for t in totals}
        for _, alike in groupby(totals, key=None if kind == "pair" else moves.__getitem__):
            run = list(alike)
            rows.append({"kind": kind, "from": run[0], "to": run[-1], "moves": moves[run[0]]})
    return rows
