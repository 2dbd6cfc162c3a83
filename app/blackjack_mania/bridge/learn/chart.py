"""The strategy chart, which is also the map of what the player knows."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.chart_sheet import OPEN_CARDS, Sheet, SheetRow, sheet_of
from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.learn.counting.chapters import CountChapter
from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.learn.syllabus import topic_of
from blackjack_mania.coaching.practice import drill
from blackjack_mania.coaching.verdict import HandKind
from blackjack_mania.odds.chart import Cell

_PAGES = (Page.LEARN, Page.STATISTICS)  # Each has the chart as a tab.


class RowMarks(NamedTuple):
    """What the screen adds to a row of the sheet."""

    grasps: tuple[Grasp, ...]
    current: int | None  # The column of the hand on the table, if it is in this row.


class PartMarks(NamedTuple):
    rows: tuple[RowMarks, ...]


class ChartState(NamedTuple):
    kind: HandKind = HandKind.HARD  # The part on show, where there is no room for all three.
    marks: tuple[PartMarks, ...] = ()
    sheet: Sheet = Sheet()
    offers_indices: bool = False  # Only at a lasting shoe, or to a player who is learning to count.
    wants_indices: bool = False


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
        kind = self.state.kind if self._navigation.is_returning else kind
        self.show(ChartState(kind, wants_indices=self.state.wants_indices))

    @slot
    def show_indices(self, shows: bool) -> None:
        self.show(self.state._replace(wants_indices=shows))
        self._refresh()

    @slot
    def choose(self, kind: HandKind) -> None:
        self._shown = True
        self.show(self.state._replace(kind=kind))
        self._load()

    @slot
    def practise(self, kind: HandKind, lowest: int, highest: int) -> None:
        totals = range(lowest, highest + 1)
        cells = [Cell(kind.value, total, up) for total in totals for up in OPEN_CARDS]
        rules = self._session.sitting.seat.rules
        self._pupil.practise(
            PracticeState(Exercise.DRILL), drill(cells, self._session.random, rules)
        )

    @property
    def _is_open(self) -> bool:
        return self._shown and self._navigation.shows(*_PAGES)

    def _load(self) -> None:
        if self._is_open and self._pupil.load():
            self._refresh()
            if self._current:
                self._live.note_help()

    def _refresh(self) -> None:
        if not self._is_open or (progress := self._pupil.progress) is None:
            return
        grasps, current = progress.mastery.grasps(self._session.clock.now()), self._current

        def marks(kind: HandKind, row: SheetRow) -> RowMarks:
            totals = range(row.lowest, row.highest + 1)
            columns = (
                {grasps[topic_of(Cell(kind.value, it, up))] for it in totals} for up in OPEN_CARDS
            )
            held = current and current.kind == kind and current.total in totals
            column = OPEN_CARDS.index(current.up) if current and held else None
            return RowMarks(tuple(map(Grasp.of_all, columns)), column)

        rules, done, wants = progress.rules, progress.course.done, self.state.wants_indices
        offers = bool(rules.penetration) or any(chapter in done for chapter in CountChapter)
        sheet = sheet_of(rules, offers and wants and self._solver.request(rules.with_lasting_shoe))
        parts = (PartMarks(tuple(marks(kind, row) for row in rows)) for kind, rows in sheet.parts)
        self.show(ChartState(self.state.kind, tuple(parts), sheet, offers, wants))
