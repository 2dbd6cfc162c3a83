"""Where a player stands on the path, and the one thing that they should do next."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.coaching.learn.counting.chapters import CountChapter
from blackjack_mania.coaching.learn.course import IDEAS, Chapter, chapters, cost_knowing, ideas_of
from blackjack_mania.coaching.learn.course_record import LESSON, WHOLE_CHART
from blackjack_mania.coaching.learn.daily_test import TEST_LENGTH
from blackjack_mania.coaching.learn.progress import Progress
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.table_return import best_play_return

_MOST_TESTS = 30
_ENOUGH_ANSWERS = 10  # For a first estimate of the cost.
_WORTH_A_REVIEW = 5  # So many missed hands come before a new chapter.


class NextStep(Enum):
    LESSON = auto()
    DIFFERENCES = auto()
    CHAPTER = auto()
    REVIEW = auto()
    COUNTING = auto()  # Only for a player who has begun that part.
    DAILY_TEST = auto()
    PLAY = auto()  # Nothing is left for today.


class PathStep(NamedTuple):
    chapter: Chapter
    done: bool
    mastered: bool


class CountStep(NamedTuple):
    chapter: CountChapter
    done: bool
    mastered: bool


class PastTest(NamedTuple):
    day: str = ""  # As 2027-01-31.
    right: int = 0
    made: int = 0


class Standing(NamedTuple):
    """Costs are shares of the initial stake."""

    ready: bool = False  # The table is solved.
    next_step: NextStep | None = None
    next_chapter: Chapter | None = None
    lesson_done: bool = False
    path: tuple[PathStep, ...] = ()
    count_path: tuple[CountStep, ...] = ()  # Empty until one of its chapters is done.
    next_count_chapter: CountChapter | None = None
    reviews_indices: bool | None = None  # None until they have been taught.
    mastered_chart: bool = False
    untaught_cost: float = 0  # Of copying the dealer.
    taught_cost: float = 0  # Of the whole course's rules of thumb.
    due: int = 0
    differing: int = 0
    skips_ahead: bool = False
    answers_missing: int = _ENOUGH_ANSWERS
    cost: float = 0
    earlier_cost: float = 0
    house_edge: float = 0
    today: PastTest = PastTest()
    tests: tuple[PastTest, ...] = ()  # Newest first.
    test_length: int = TEST_LENGTH


def standing_of(progress: Progress, earlier: Rules | None, now: float, today: date) -> Standing:
    """`earlier` is the table that the player has come from, if it is solved."""
    mastery, record, rules = progress.mastery, progress.course, progress.rules
    path = [PathStep(it, it in record.done, it in record.mastered) for it in chapters(rules)]
    counting = [CountStep(it, it in record.done, it in record.mastered) for it in CountChapter]
    counting = counting if any(it.done for it in counting) else []
    indices_due = len(progress.indices.due(progress.reviewed_indices, now))
    days = sorted((day for day in progress.tests if day <= today), reverse=True)

    def test(day: date) -> PastTest:
        marks = progress.tests.get(day, [])
        return PastTest(day.isoformat(), sum(marks), len(marks))

    standing = Standing(
        ready=True,
        next_chapter=next((it.chapter for it in path if not (it.done or it.mastered)), None),
        lesson_done=LESSON in record.done,
        path=tuple(path),
        count_path=tuple(counting),
        next_count_chapter=next((it.chapter for it in counting if not it.done), None),
        reviews_indices=record.reviews_indices if CountChapter.INDICES in record.done else None,
        mastered_chart=WHOLE_CHART in record.mastered,
        untaught_cost=cost_knowing(ideas_of(()), rules),
        taught_cost=cost_knowing(ideas_of(IDEAS), rules),
        due=mastery.hands_due(now, progress.ideas_met) + indices_due,
        differing=len(progress.differing(earlier)) if earlier else 0,
        skips_ahead=record.skips_ahead,
        answers_missing=max(0, _ENOUGH_ANSWERS - mastery.answers),
        cost=mastery.cost(),
        earlier_cost=mastery.trend[0] if mastery.trend else 0,
        house_edge=1 - best_play_return(rules),
        today=test(today),
        tests=tuple(map(test, days[:_MOST_TESTS])),
    )
    is_new = not (record.done or mastery.answers or progress.behind)
    return standing._replace(next_step=_next(standing, is_new, len(mastery.missed_and_due(now))))


def _next(standing: Standing, is_new: bool, missed: int) -> NextStep:
    if is_new:
        return NextStep.LESSON
    if standing.differing:
        return NextStep.DIFFERENCES
    if standing.next_chapter and missed < _WORTH_A_REVIEW:
        return NextStep.CHAPTER
    if standing.due:
        return NextStep.REVIEW
    if standing.next_count_chapter:
        return NextStep.COUNTING
    return NextStep.DAILY_TEST if standing.today.made < TEST_LENGTH else NextStep.PLAY
