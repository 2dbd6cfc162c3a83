"""The strategy chart, which is also the map of what the player knows."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.coach import Coach
from blackjack_mania.bridge.learn.explainer import HandKind
from blackjack_mania.bridge.learn.practice import Exercise, Practice
from blackjack_mania.bridge.learn.pupil import Pupil
from blackjack_mania.bridge.navigation import Navigation, Page
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.solver import Solver
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.chart_rows import OPEN_CARDS, Row, rows_of
from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.practice import drill
from blackjack_mania.odds.chart import Cell, Kind


class ChartSquare(NamedTuple):
    move: Action
    else_stand: bool  # Where the move is not open. Otherwise hit.
    usual: Action | None  # The usual casino's move, if that is another.
    grasp: Grasp


class ChartRow(NamedTuple):
    lowest: int
    highest: int
    squares: tuple[ChartSquare, ...]
    current: int = -1  # The column of the hand on the table, if it is in this row.


class UsualPlay(NamedTuple):
    """What the usual casino's chart says in a row, where this table's says otherwise."""

    lowest: int
    highest: int
    move: Action
    open_cards: tuple[int, ...]


def _usual_plays(row: ChartRow) -> Iterator[UsualPlay]:
    usual = {up: it.usual for up, it in zip(OPEN_CARDS, row.squares, strict=True) if it.usual}
    for move in dict.fromkeys(usual.values()):
        ups = tuple(up for up in usual if usual[up] is move)
        yield UsualPlay(row.lowest, row.highest, move, ups)


class ChartState(NamedTuple):
    open_cards: tuple[int, ...] = OPEN_CARDS
    kind: HandKind = HandKind.HARD
    rows: tuple[ChartRow, ...] = ()
    moves_used: tuple[Action, ...] = ()
    differences: tuple[UsualPlay, ...] = ()


class Chart(ViewModel[ChartState]):
    def __init__(
        self,
        session: Session,
        coach: Coach,
        pupil: Pupil,
        practice: Practice,
        navigation: Navigation,
        solver: Solver,
        parent: QObject,
    ) -> None:
        super().__init__(ChartState(), parent)
        self._session = session
        self._coach = coach
        self._pupil = pupil
        self._practice = practice
        self._navigation = navigation
        self._solver = solver
        self._current: Cell | None = None
        self._shown = False
        solver.solved.connect(self._fill)
        pupil.caught_up.connect(self._fill)

    @property
    def has_hand(self) -> bool:
        return self._current is not None

    def open(self, returning: bool) -> None:
        seat = self._session.sitting.seat
        played = seat.round if seat.in_round and self._solver.is_ready(seat.rules) else None
        self._current, self._shown = advise(played).cell if played else None, False
        kind = HandKind(self._current.kind if self._current else "hard")
        self.show(ChartState(kind=self.state.kind if returning else kind))

    @slot
    def choose(self, kind: HandKind) -> None:
        self._shown = True
        self.show(ChartState(kind=kind))
        self._fill()

    @slot
    def practise(self, lowest: int, highest: int) -> None:
        kind, totals = self.state.kind, range(lowest, highest + 1)
        cells = [Cell(kind.value, total, up) for total in totals for up in OPEN_CARDS]
        rules = self._session.sitting.seat.rules
        self._practice.start(Exercise.DRILL, drill(cells, Random(), rules))

    def _fill(self) -> None:
        is_open = self._navigation.state.page in (Page.LEARN, Page.STATISTICS) and self._shown
        if not is_open or (progress := self._pupil.progress()) is None:
            return
        kind: Kind = self.state.kind.value
        current, now = self._current, self._session.clock.now()

        def shown(row: Row) -> ChartRow:
            totals = range(row.lowest, row.highest + 1)
            held = current and current.kind == kind and current.total in totals
            squares = (
                ChartSquare(
                    Action(move),
                    else_stand,
                    Action(usual) if usual else None,
                    progress.mastery.grasp_of_all([Cell(kind, it, up) for it in totals], now),
                )
                for up, (move, else_stand, usual) in zip(OPEN_CARDS, row.squares, strict=True)
            )
            column = OPEN_CARDS.index(current.up) if current and held else -1
            return ChartRow(row.lowest, row.highest, tuple(squares), column)

        rows = tuple(map(shown, rows_of(kind, progress.rules)))
        moves_used = {square.move for row in rows for square in row.squares}
        used = tuple(action for action in Action if action in moves_used)
        differences = tuple(play for row in rows for play in _usual_plays(row))
        self.show(self.state._replace(rows=rows, moves_used=used, differences=differences))
        if any(row.current >= 0 for row in rows):
            self._coach.note_help()
