"""The statistics page. Rounds are counted in small slices while nothing moves."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from blackjack_mania.bridge.learn.practice import Exercise, Practice
from blackjack_mania.bridge.navigation import Navigation, Page
from blackjack_mania.bridge.pages.figures import Figures, figures_of
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.solver import Solver
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.practice import drill_of_mistakes
from blackjack_mania.coaching.statistics.all_time import AllTime
from blackjack_mania.coaching.statistics.tally import Tally
from blackjack_mania.odds.errors import NotSolvedError

_SLICE = 25  # Rounds: a few milliseconds' work.


class Tab(Enum):
    SITTING = auto()
    ALL_TIME = auto()
    STRATEGY = auto()


class StatisticsState(NamedTuple):
    tab: Tab = Tab.SITTING
    behind: int = 0  # Stored rounds that are still being counted.
    figures: Figures = Figures()


class Statistics(ViewModel[StatisticsState]):
    def __init__(
        self,
        session: Session,
        stage: Stage,
        navigation: Navigation,
        practice: Practice,
        solver: Solver,
        parent: QObject,
    ) -> None:
        super().__init__(StatisticsState(), parent)
        self._session = session
        self._stage = stage
        self._navigation = navigation
        self._practice = practice
        self._all_time: AllTime | None = None
        self._sitting = Tally()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._count_slice)
        self._solver = solver
        stage.settled.connect(self.start)
        solver.solved.connect(self.start)

    @property
    def counting(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        journal = self._session.journal
        if journal and journal.last_round_id:
            self._timer.start()

    def begin_sitting(self) -> None:
        self._all_time, self._sitting = None, Tally()

    def save(self) -> None:
        if self._all_time is not None:
            self._session.attempt(self._all_time.save)

    def open(self, at_strategy: bool) -> None:
        self.choose(Tab.STRATEGY if at_strategy else Tab.SITTING)

    @slot
    def choose(self, tab: Tab) -> None:
        self.show(self.state._replace(tab=tab))
        self._count_slice()
        if self.counting:
            self._publish_figures()

    @slot
    def practise_mistakes(self) -> None:
        misplayed = self._tally().misplayed.values()
        solved = [before for before in misplayed if self._solver.is_ready(before.rules)]
        self._practice.start(Exercise.DRILL, drill_of_mistakes(solved, Random()))

    def _count_slice(self) -> None:
        if self._stage.playing:
            return
        try:
            self._session.attempt(self._count)
        except NotSolvedError as error:
            self._solver.is_ready(error.rules)  # Counting goes on when it is.
            self.show(self.state._replace(behind=max(1, self.state.behind)))

    def _count(self) -> None:
        journal, earlier = self._session.journal, self._session.sitting.first_round_id - 1
        if journal is None:
            return
        for row in journal.rounds_after(earlier + self._sitting.rounds, _SLICE):
            self._sitting.add(row.record)
        behind = {Tab.SITTING: journal.last_round_id - earlier - self._sitting.rounds}
        if self._session.capabilities.has_all_time:
            self._all_time = self._all_time or AllTime(journal)
            self._all_time.catch_up(_SLICE)
            behind[Tab.ALL_TIME] = self._all_time.behind
        if any(behind.values()):
            self._timer.start()
        if self._navigation.state.page in (Page.STATISTICS, Page.SUMMARY):
            self.show(self.state._replace(behind=behind.get(self.state.tab, 0)))
            if not self.state.behind:
                self._publish_figures()

    def _tally(self) -> Tally:
        all_time = self._all_time if self.state.tab is Tab.ALL_TIME else None
        return all_time.tally if all_time else self._sitting

    def _publish_figures(self) -> None:
        figures = figures_of(self._tally().report(), self._session.capabilities.has_coach)
        self.show(self.state._replace(figures=figures))
