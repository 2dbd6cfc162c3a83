"""The Learn page: the path, the one next step, and the ways to practise."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.flash_cards import Exercise, PracticeState
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.learn.daily_test import TEST_LENGTH, daily_test
from blackjack_mania.coaching.learn.exercises import REVIEW_LENGTH, hands_of, review
from blackjack_mania.coaching.learn.misses import Miss
from blackjack_mania.coaching.learn.standing import Standing, standing_of
from blackjack_mania.coaching.practice import drill
from blackjack_mania.coaching.verdict import HandKind
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.chart import chart
from blackjack_mania.play import table_choice
from blackjack_mania.system.clock import local_time


class LearnTab(Enum):
    PROGRESS = auto()
    CHART = auto()
    WORDS = auto()


class OverviewState(NamedTuple):
    tab: LearnTab = LearnTab.PROGRESS
    behind: int = 0  # Stored rounds that are still being counted.
    standing: Standing = Standing()


class Overview(ViewModel[OverviewState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(OverviewState(), parent)
        self._session = parts.session
        self._pupil = parts.pupil
        self._solver = parts.solver
        self._navigation = parts.navigation
        self._clock = parts.session.clock
        self._random = parts.session.random
        self._day: date | None = None  # The one on show.
        self._earlier: Rules | None = None  # The table before this one, once it is solved.
        parts.solver.solved.connect(self._load)
        parts.pupil.caught_up.connect(self._refresh)
        parts.pupil.counted.connect(self._show_count)
        parts.navigation.before_showing(Page.LEARN, self._open)

    def _open(self) -> None:
        self.choose(self.state.tab if self._navigation.is_returning else LearnTab.PROGRESS)
        self._load()

    def _load(self) -> None:
        if self._navigation.shows(Page.LEARN):
            journal = self._session.journal
            earlier = table_choice.previous(journal) if journal and self._pupil.load() else None
            self._earlier = earlier if earlier and self._solver.request(earlier) else None
            if (progress := self._pupil.progress) and progress.course.reviews_indices:
                self._solver.request(progress.rules.with_lasting_shoe)
            self._refresh()

    def follow_date(self) -> None:
        """Midnight brings a new daily test, also to a page that stays open."""
        if self._day != self._today():
            self._refresh()

    @slot
    def choose(self, tab: LearnTab) -> None:
        self.show(self.state._replace(tab=tab))

    @slot
    def review(self) -> None:
        if progress := self._pupil.progress:
            ideas, rules = progress.ideas_met, progress.rules
            taught, now = progress.reviewed_indices, self._clock.now()
            indices = progress.indices.for_review(taught, now, self._random)
            hands = review(progress.mastery, ideas, rules, self._clock, self._random, indices)
            self._pupil.practise(PracticeState(Exercise.REVIEW, REVIEW_LENGTH), hands)

    @slot
    def learn_differences(self) -> None:
        if (progress := self._pupil.progress) and self._earlier:
            cells = progress.differing(self._earlier)
            topics = self._random.sample(cells, min(len(cells), REVIEW_LENGTH))
            start = PracticeState(Exercise.DIFFERENCES, len(topics))
            self._pupil.practise(start, hands_of(topics, progress.rules, self._random))

    @slot
    def skip_ahead(self, skips: bool) -> None:
        if progress := self._pupil.progress:
            self._session.attempt(lambda: progress.skip_ahead(skips))
            self._refresh()

    @slot
    def review_indices(self, reviews: bool) -> None:
        if progress := self._pupil.progress:
            self._session.attempt(lambda: progress.review_indices(reviews))
            self._load()

    @slot
    def take_test(self) -> None:
        if progress := self._pupil.progress:
            today = self._today()
            so_far, hands = progress.tests.get(today, []), daily_test(today, progress.rules)
            taken = zip(hands, so_far, strict=False)
            missed = [Miss(seat.round, None) for seat, right in taken if seat.round and not right]
            # A test goes on where it was left, so no hand can be answered twice.
            start = PracticeState.of_test(TEST_LENGTH, so_far)
            self._pupil.practise(start, iter(hands[len(so_far) :]), today, missed)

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
        return local_time(self._clock.now()).date()

    def _show_count(self) -> None:
        if self._navigation.shows(Page.LEARN) and (progress := self._pupil.progress):
            self.show(self.state._replace(behind=progress.behind))

    def _refresh(self) -> None:
        if not self._navigation.shows(Page.LEARN):
            return
        self._day = self._today()
        if (progress := self._pupil.progress) is None:
            self.show(OverviewState(self.state.tab))
        else:
            standing = standing_of(progress, self._earlier, self._clock.now(), self._day)
            self.show(OverviewState(self.state.tab, progress.behind, standing))
