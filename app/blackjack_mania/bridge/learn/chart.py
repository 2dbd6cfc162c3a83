"""The strategy chart, which is also the map of what the player knows."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.hand_kind import HandKind
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.chart_rows import OPEN_CARDS, Row, rows_of
from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.practice import drill
from blackjack_mania.odds.chart import Cell, Kind

_PAGES = (Page.LEARN, Page.STATISTICS)  # Each has the chart as a tab.


class ChartSquare(NamedTuple):
    move: Action
    else_stand: bool  # Where the move is not open. Otherwise hit.
    usual: Action | None  # The usual casino's move, if that is another.
    grasp: Grasp


class ChartRow(NamedTuple):
    lowest: int
    highest: int
    squares: tuple[ChartSquare, ...]
    current: int | None = None  # The column of the hand on the table, if it is in this row.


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
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(ChartState(), parent)
        self._session = parts.session
        self._pupil = parts.pupil
        self._navigation = parts.navigation
        self._solver = parts.solver
        self._live = parts.game.live
        self._current: Cell | None = None
        self._shown = False
        parts.solver.solved.connect(self._load)
        parts.pupil.caught_up.connect(self._refresh)
        for page in _PAGES:
            parts.navigation.before_showing(page, self._open)

    def _open(self) -> None:
        seat = self._session.sitting.seat
        played = seat.round if seat.in_round and self._solver.request(seat.rules) else None
        self._current, self._shown = advise(played).cell if played else None, False
        kind = HandKind(self._current.kind if self._current else "hard")
        self.show(ChartState(kind=self.state.kind if self._navigation.is_returning else kind))

    @slot
    def choose(self, kind: HandKind) -> None:
        self._shown = True
        self.show(ChartState(kind=kind))
        self._load()

    @slot
    def practise(self, lowest: int, highest: int) -> None:
        kind, totals = self.state.kind, range(lowest, highest + 1)
        cells = [Cell(kind.value, total, up) for total in totals for up in OPEN_CARDS]
        rules = self._session.sitting.seat.rules
        self._pupil.practise(
            PracticeState(Exercise.DRILL), drill(cells, self._session.random, rules)
        )

    @property
    def _is_open(self) -> bool:
        return self._shown and self._navigation.shows(*_PAGES)

    def _load(self) -> None:
        if self._is_open:
            self._pupil.load()
            self._refresh()
            if any(row.current is not None for row in self.state.rows):
                self._live.note_help()

    def _refresh(self) -> None:
        if not self._is_open or (progress := self._pupil.progress) is None:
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
            column = OPEN_CARDS.index(current.up) if current and held else None
            return ChartRow(row.lowest, row.highest, tuple(squares), column)

        rows = tuple(map(shown, rows_of(kind, progress.rules)))
        moves_used = {square.move for row in rows for square in row.squares}
        used = tuple(action for action in Action if action in moves_used)
        differences = tuple(play for row in rows for play in _usual_plays(row))
        self.show(self.state._replace(rows=rows, moves_used=used, differences=differences))
