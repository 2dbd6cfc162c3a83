"""The statistics page. Rounds are counted in small slices while nothing moves."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.backlog import Backlog
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.statistics.figures import Figures, figures_of
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.practice import drill_of_mistakes
from blackjack_mania.coaching.statistics.all_time import AllTime
from blackjack_mania.coaching.statistics.tally import Tally
from blackjack_mania.engine.rules import Phase


class Tab(Enum):
    SITTING = auto()
    ALL_TIME = auto()
    STRATEGY = auto()


class StatisticsState(NamedTuple):
    tab: Tab = Tab.SITTING
    behind: int = 0  # Stored rounds that are still being counted.
    figures: Figures = Figures()


class Statistics(ViewModel[StatisticsState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(StatisticsState(), parent)
        self._session = parts.session
        self._navigation = parts.navigation
        self._solver = parts.solver
        self._coach = parts.coach
        self._pupil = parts.pupil
        self._all_time: AllTime | None = None
        self._sitting = Tally()
        self._backlog = Backlog(
            self._count, self._refresh, parts.session, parts.stage, parts.solver, self
        )
        parts.session.sitting_began.connect(self._begin_sitting)
        parts.session.sitting_ending.connect(self._save)
        parts.session.round_finished.connect(self.start)
        parts.navigation.before_showing(Page.STATISTICS, self._open)
        for page in (Page.SUMMARY, Page.LEAVE):
            parts.navigation.before_showing(page, partial(self.choose, Tab.SITTING))

    @property
    def counting(self) -> bool:
        return self._backlog.running

    def start(self) -> None:
        journal = self._session.journal
        if journal and journal.last_round_id:
            self._backlog.start()

    @slot
    def choose(self, tab: Tab) -> None:
        self.show(self.state._replace(tab=tab))
        self._backlog.work_now()
        if self.counting:
            self._publish_figures()

    @slot
    def practise_mistakes(self) -> None:
        misplayed = self._tally().misplayed.values()
        solved = [before for before in misplayed if self._solver.request(before.rules)]
        hands = drill_of_mistakes(solved, self._session.random)
        self._pupil.practise(PracticeState(Exercise.DRILL), hands)

    def _begin_sitting(self) -> None:
        self._all_time, self._sitting = None, Tally()
        self.start()

    def _save(self) -> None:
        if self._all_time is not None:
            self._session.attempt(self._all_time.save)

    def _open(self) -> None:
        """A coached player who looks here in the middle of a choice wants the chart."""
        played = self._session.sitting.seat.round
        chooses = played and played.phase is Phase.PLAYING and self._solver.request(played.rules)
        self.choose(Tab.STRATEGY if chooses and self._coach.state.offers_hints else Tab.SITTING)

    def _count(self, most: int) -> bool:
        journal, earlier = self._session.journal, self._session.sitting.first_round_id - 1
        if journal is None:
            return False
        for row in journal.rounds_after(earlier + self._sitting.rounds, most):
            self._sitting.add(row.record)
        if self._session.capabilities.has_all_time:
            self._all_time = self._all_time or AllTime(journal)
            self._all_time.catch_up(most)
        return any(map(self._behind, Tab))

    def _behind(self, tab: Tab) -> int:
        journal, earlier = self._session.journal, self._session.sitting.first_round_id - 1
        if journal is None or tab is Tab.STRATEGY:
            return 0
        if tab is Tab.ALL_TIME and self._all_time:
            return self._all_time.behind
        return journal.last_round_id - earlier - self._sitting.rounds

    def _refresh(self) -> None:
        if self._navigation.shows(Page.STATISTICS, Page.SUMMARY, Page.LEAVE):
            self.show(self.state._replace(behind=self._behind(self.state.tab)))
            if not self.state.behind:
                self._publish_figures()

    def _tally(self) -> Tally:
        all_time = self._all_time if self.state.tab is Tab.ALL_TIME else None
        return all_time.tally if all_time else self._sitting

    def _publish_figures(self) -> None:
        figures = figures_of(self._tally().report(), self._session.capabilities.has_coach)
        self.show(self.state._replace(figures=figures))
