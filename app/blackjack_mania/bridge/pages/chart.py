"""The strategy chart."""

from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.practice import Practice
from blackjack_mania.bridge.solver import Solver
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.rules import Move
from blackjack_mania.odds.chart import ROWS, Cell, chart_with_fallbacks

OPEN_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


class HandKind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class ChartSquare(NamedTuple):
    move: Action
    else_stand: bool  # Where the move is not open. Otherwise hit.


def _square(ranked: tuple[Move, ...]) -> ChartSquare:
    conditional = ranked[0] in (Move.DOUBLE, Move.SURRENDER)
    return ChartSquare(Action(ranked[0]), conditional and ranked[-1] is Move.STAND)


class ChartRow(NamedTuple):
    """Neighbouring totals that play alike share a row."""

    lowest: int
    highest: int
    squares: tuple[ChartSquare, ...]
    current: int = -1  # The column of the hand on the table, if it is in this row.


class ChartState(NamedTuple):
    open_cards: tuple[int, ...] = OPEN_CARDS
    kind: HandKind = HandKind.HARD
    rows: tuple[ChartRow, ...] = ()
    moves_used: tuple[Action, ...] = ()


class Chart(ViewModel[ChartState]):
    def __init__(self, game: Game, practice: Practice, solver: Solver, parent: QObject) -> None:
        super().__init__(ChartState(), parent)
        self._game = game
        self._practice = practice
        self._solver = solver
        self._current: Cell | None = None
        solver.solved.connect(self._fill)

    @property
    def has_hand(self) -> bool:
        return self._current is not None

    def open(self) -> None:
        seat = self._game.seat
        played = seat.round if seat.in_round and self._solver.is_ready(seat.rules) else None
        self._current = advise(played).cell if played else None
        self.show(ChartState(kind=HandKind(self._current.kind if self._current else "hard")))

    @slot
    def choose(self, kind: HandKind) -> None:
        self.show(ChartState(kind=kind))
        self._fill()

    def _fill(self) -> None:
        kind, rules = self.state.kind, self._game.seat.rules
        if not self._solver.is_ready(rules):
            return
        best, current, rows = chart_with_fallbacks(rules), self._current, []
        moves = {
            total: tuple(_square(best[Cell(kind.value, total, up)]) for up in OPEN_CARDS)
            for total in ROWS[kind.value]
        }
        for _, alike in groupby(moves, key=None if kind is HandKind.PAIR else moves.__getitem__):
            totals = list(alike)
            held = current is not None and current.kind == kind and current.total in totals
            column = OPEN_CARDS.index(current.up) if current and held else -1
            rows.append(ChartRow(totals[0], totals[-1], moves[totals[0]], column))
        moves_used = {square.move for row in rows for square in row.squares}
        used = tuple(action for action in Action if action in moves_used)
        self.show(ChartState(kind=kind, rows=tuple(rows), moves_used=used))

    @slot
    def practise(self, lowest: int, highest: int) -> None:
        kind, totals = self.state.kind, range(lowest, highest + 1)
        self._practice.start([Cell(kind.value, total, up) for total in totals for up in OPEN_CARDS])
