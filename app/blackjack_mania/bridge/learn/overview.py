"""The Learn page: how the player is doing, and what they can do next."""

from collections import Counter
from datetime import date, datetime, time
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.hand_kind import HandKind
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.learn.daily_test import TEST_LENGTH, daily_test
from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.practice import drill
from blackjack_mania.odds.chart import chart
from blackjack_mania.odds.table_return import best_play_return

_MOST_TESTS = 30
_ENOUGH_ANSWERS = 10  # For a first estimate of the cost.


class LearnTab(Enum):
    PROGRESS = auto()
    CHART = auto()
    WORDS = auto()


class PastTest(NamedTuple):
    noon: float  # Of its day, in seconds since 1970.
    right: int
    made: int


class Standing(NamedTuple):
    """Costs are shares of the initial stake."""

    ready: bool = False  # The table is solved.
    answers_missing: int = _ENOUGH_ANSWERS
    cost: float = 0
    coverage: float = 0  # The share of a real game's choices that have been met.
    house_edge: float = 0
    trend: tuple[float, ...] = ()  # Oldest first. It ends with `cost`.
    known: int = 0
    shaky: int = 0
    unseen: int = 0
    due: int = 0
    today: PastTest = PastTest(0, 0, 0)
    tests: tuple[PastTest, ...] = ()  # Newest first.
    test_length: int = TEST_LENGTH


class OverviewState(NamedTuple):
    tab: LearnTab = LearnTab.PROGRESS
    behind: int = 0  # Stored rounds that are still being counted.
    standing: Standing = Standing()


class Overview(ViewModel[OverviewState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(OverviewState(), parent)
        self._pupil = parts.pupil
        self._navigation = parts.navigation
        self._clock = parts.session.clock
        self._random = parts.session.random
        parts.solver.solved.connect(self._load)
        parts.pupil.caught_up.connect(self._refresh)
        parts.pupil.counted.connect(self._show_count)
        parts.navigation.before_showing(Page.LEARN, self._open)

    def _open(self) -> None:
        self.choose(self.state.tab if self._navigation.is_returning else LearnTab.PROGRESS)
        self._load()

    def _load(self) -> None:
        if self._navigation.shows(Page.LEARN):
            self._pupil.load()
            self._refresh()

    def follow_date(self) -> None:
        """Midnight brings a new daily test, also to a page that stays open."""
        standing = self.state.standing
        if standing.ready and date.fromtimestamp(standing.today.noon) != self._today():
            self._refresh()

    @slot
    def choose(self, tab: LearnTab) -> None:
        self.show(self.state._replace(tab=tab))

    @slot
    def review(self) -> None:
        if progress := self._pupil.progress:
            start = PracticeState(Exercise.REVIEW, progress.REVIEW_LENGTH)
            self._pupil.practise(start, progress.review(self._random))

    @slot
    def take_test(self) -> None:
        if progress := self._pupil.progress:
            today = self._today()
            so_far = progress.tests.get(today, [])
            # A test goes on where it was left, so no hand can be answered twice.
            hands = iter(daily_test(today, progress.rules)[len(so_far) :])
            self._pupil.practise(PracticeState.of_test(TEST_LENGTH, so_far), hands, today)

    @slot
    def drill_kind(self, kind: HandKind) -> None:
        self._drill({kind})

    @slot
    def drill_all(self) -> None:
        self._drill(set(HandKind))

    def _drill(self, kinds: set[HandKind]) -> None:
        if progress := self._pupil.progress:
            cells = [cell for cell in chart(progress.rules) if cell.kind in kinds]
            hands = drill(cells, self._random, progress.rules)
            self._pupil.practise(PracticeState(Exercise.DRILL), hands)

    def _today(self) -> date:
        return date.fromtimestamp(self._clock.now())

    def _show_count(self) -> None:
        if self._navigation.shows(Page.LEARN) and (progress := self._pupil.progress):
            self.show(self.state._replace(behind=progress.behind))

    def _refresh(self) -> None:
        if not self._navigation.shows(Page.LEARN):
            return
        if (progress := self._pupil.progress) is None:
            self.show(OverviewState(self.state.tab))
            return
        mastery, now = progress.mastery, self._clock.now()
        grasps = Counter(mastery.grasp(topic, now) for topic in mastery.syllabus)

        def test(day: date) -> PastTest:
            marks = progress.tests.get(day, [])
            return PastTest(datetime.combine(day, time(12)).timestamp(), sum(marks), len(marks))

        standing = Standing(
            ready=True,
            answers_missing=max(0, _ENOUGH_ANSWERS - mastery.answers),
            cost=mastery.cost(),
            coverage=mastery.coverage(),
            house_edge=1 - best_play_return(progress.rules),
            trend=mastery.trend_until_now(),
            known=grasps[Grasp.KNOWN],
            shaky=grasps[Grasp.SHAKY],
            unseen=grasps[Grasp.UNSEEN],
            due=len(mastery.due(now)),
            today=test(self._today()),
            tests=tuple(map(test, sorted(progress.tests, reverse=True)[:_MOST_TESTS])),
        )
        self.show(OverviewState(self.state.tab, progress.behind, standing))
