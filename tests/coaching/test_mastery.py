"""What counts as known and as due, whatever the clock has done, and what carries between tables."""

from collections import Counter
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.ideas import ALL_IDEAS, Idea
from blackjack_mania.coaching.learn.course import Chapter, ideas_of
from blackjack_mania.coaching.learn.course_record import read_record
from blackjack_mania.coaching.learn.exercises import review
from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.learn.mastery import Mastery
from blackjack_mania.coaching.learn.progress import Progress
from blackjack_mania.coaching.learn.standing import NextStep, standing_of
from blackjack_mania.coaching.learn.syllabus import seat_for
from blackjack_mania.coaching.learn.units import unit_of
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import Cell
from blackjack_mania.system.clock import local_time
from tests.coaching import forgetful
from tests.coaching.daily import DAY, START, mornings
from tests.journal.playing import SetClock, stacked_table
from tests.rounds import stated

YEAR = 365 * DAY
SIXTEEN = Cell("hard", 16, 9)
STIFF = [Cell("hard", total, 6) for total in (13, 14, 15, 16)]


@pytest.fixture
def mastery():
    return Mastery(RULE_BOOK)


@pytest.fixture
def journal(tmp_path):
    with closing(Journal.open(tmp_path)) as opened:
        yield opened


def progress_at(journal, rules=RULE_BOOK, time=START):
    library.solve(rules)
    progress = Progress(journal, rules, SetClock(time))
    progress.load()
    progress.catch_up(1000)
    return progress


def answer_rightly(progress, topics):
    for topic in topics:
        played = seat_for(topic, Random(1), progress.rules).round
        progress.answer(played, advise(played).by_chart)


def next_step(progress, earlier=None):
    return standing_of(progress, earlier, START, local_time(START).date()).next_step


def test_a_cell_is_known_until_it_fades(mastery):
    assert mastery.grasps(START)[SIXTEEN] is Grasp.UNSEEN
    mastery.answer(SIXTEEN, 0, START)
    assert mastery.grasps(START + DAY)[SIXTEEN] is Grasp.KNOWN
    assert mastery.grasps(START + 40 * DAY)[SIXTEEN] is Grasp.SHAKY


def test_a_miss_leaves_a_cell_shaky_until_it_is_right_on_a_later_day(mastery):
    for day in (0, 3, 20):
        mastery.answer(SIXTEEN, 0, START + day * DAY)
    mastery.answer(SIXTEEN, 0.03, START + 21 * DAY)
    mastery.answer(SIXTEEN, 0, START + 21 * DAY + 40)
    assert mastery.grasps(START + 21 * DAY + 60)[SIXTEEN] is Grasp.SHAKY
    mastery.answer(SIXTEEN, 0, START + 22 * DAY)
    assert mastery.grasps(START + 22 * DAY)[SIXTEEN] is Grasp.KNOWN


def test_a_miss_made_with_the_clock_a_year_ahead_is_due_and_can_be_mended(mastery):
    mastery.answer(SIXTEEN, 0.03, START + YEAR)
    assert mastery.missed_and_due(START + 30 * DAY) == [SIXTEEN]
    mastery.answer(SIXTEEN, 0.03, START + 30 * DAY)
    assert mastery.missed_and_due(START + 30 * DAY + 60) == [SIXTEEN]
    mastery.answer(SIXTEEN, 0, START + 31 * DAY)
    assert mastery.grasps(START + 31 * DAY)[SIXTEEN] is Grasp.KNOWN
    assert mastery.missed_and_due(START + 31 * DAY + 60) == []


def test_a_clock_that_was_decades_behind_puts_no_review_off_for_long(mastery):
    mastery.answer(SIXTEEN, 0.03, 1000)
    mastery.answer(SIXTEEN, 0, START)
    assert mastery.missed_and_due(START + 121 * DAY) == [SIXTEEN]


def test_rounds_and_notes_from_the_future_are_due_now(journal):
    seat = stacked_table(journal, "10 6 10 10 K", SetClock(START + YEAR))
    seat.place(500)
    seat.deal()
    seat.play(Move.HIT)
    assert progress_at(journal).mastery.missed_and_due(START + 60) == [Cell("pair", 10, 6)]
    progress_at(journal, time=START + YEAR).save()
    assert read_record(journal).is_due(START)


def test_three_clear_cells_speak_for_their_idea_until_one_is_missed(mastery):
    close = Cell("hard", 12, 4)
    for cell in STIFF[:3]:
        mastery.answer(cell, 0, START)
    assert [mastery.grasps(START)[it] for it in (STIFF[3], close)] == [Grasp.KNOWN, Grasp.UNSEEN]
    mastery.answer(STIFF[0], 0.1, START + 5)
    assert mastery.grasps(START + 5)[STIFF[3]] is Grasp.UNSEEN


@pytest.mark.parametrize("first_day_misses", [0, 0.5])
def test_perfect_work_shrinks_the_backlog_from_day_to_day(first_day_misses):
    due, dealt = mornings(8, first_day_misses)
    falling = due[1 : due.index(0) + 1]
    assert all(earlier > later for earlier, later in pairwise(falling)), due
    assert due.index(0) <= 7
    rows = Counter(topic[:2] for topic in dealt[:80] if topic)
    assert {("pair", 8), ("pair", 1), ("pair", 10)} <= rows.keys()
    assert max(rows.values()) <= 12


@pytest.mark.parametrize(("half_life", "released"), [(1, 160), (2, 80), (7, 80)])
def test_the_simulated_learner_is_no_slower_than_in_release_1_1_0(half_life, released):
    assert forgetful.hands_to_reach(3, forgetful.reviews, 1, 10, half_life) <= released


def test_a_review_deals_from_the_ideas_met_and_has_hands_with_fewer_moves(mastery):
    ideas, clock = ideas_of([Chapter.DEALERS_CARD, Chapter.DOUBLING]), SetClock(START)
    cells, sizes, closed = [], set(), 0
    for seed in range(3):
        for seat in review(mastery, ideas, RULE_BOOK, clock, Random(seed)):
            cells.append(cell := advise(seat.round).cell)
            sizes.add(len(seat.round.active_box.cards))
            closed += unit_of(RULE_BOOK)[cell].idea is Idea.PRESS and bool(
                seat.round.refusal(Move.DOUBLE)
            )
            mastery.answer(cell, 0, START)
    assert {unit_of(RULE_BOOK)[cell].idea for cell in cells} == ideas - {Idea.DEALERS_CARD}
    assert (sizes, closed > 0) == ({2, 3}, True)


def test_progress_is_the_same_where_the_chart_is(journal):
    six = TABLES["strip"]._replace(hits_soft_17=True)
    answer_rightly(drilled := progress_at(journal, six), [*STIFF, None, Cell("pair", 8, 1)])
    eight = progress_at(journal, six._replace(decks=8))
    assert eight.mastery.memories == drilled.mastery.memories
    assert eight.mastery.answers == 6


def test_at_another_table_the_next_step_is_the_cells_that_differ(journal):
    eleven = Cell("hard", 11, 10)
    answer_rightly(progress_at(journal), [*STIFF, eleven])
    european = progress_at(journal, TABLES["european"])
    assert list(european.mastery.memories) == STIFF
    differing = european.differing(RULE_BOOK)
    assert set(differing) == {eleven, Cell("pair", 8, 10), Cell("pair", 8, 1), Cell("pair", 1, 1)}
    assert next_step(european, RULE_BOOK) is NextStep.DIFFERENCES
    answer_rightly(european, differing)
    assert next_step(european, RULE_BOOK) is NextStep.CHAPTER
    assert progress_at(journal).mastery.grasps(START)[eleven] is Grasp.KNOWN


def test_the_path_leads_from_the_lesson_to_chapters_reviews_and_the_test(journal):
    progress = progress_at(journal)
    assert (next_step(progress), read_record(journal).is_due(START)) == (NextStep.LESSON, False)
    progress.finish(Chapter.DEALERS_CARD)
    assert (next_step(progress), read_record(journal).is_due(START)) == (NextStep.CHAPTER, True)
    for chapter in Chapter:
        progress.finish(chapter)
    assert (next_step(progress), progress.ideas_met) == (NextStep.REVIEW, ALL_IDEAS)
    while progress.mastery.hands_due(START, ALL_IDEAS):
        progress.mastery.answer(progress.mastery.next_topic(START, []), 0, START)
    progress.save()
    assert (next_step(progress), read_record(journal).is_due(START)) == (NextStep.DAILY_TEST, False)
    assert read_record(journal).is_due(START + 60 * DAY)


def test_mastering_a_chapter_is_marked_once(journal):
    progress = progress_at(journal)
    assert progress.mark_mastered() == []
    progress.answer(stated("10 A 6 7"), Move.NO)
    assert progress.mark_mastered() == ["insurance"]
    assert progress_at(journal).mark_mastered() == []


def test_a_first_right_answer_is_kept_whatever_the_fraction_of_a_second(journal):
    """A card's times are rounded to microseconds, up as well as down."""
    for number, topic in enumerate(STIFF):
        progress = progress_at(journal, time=START + number + (number + 6) * 1e-7)
        answer_rightly(progress, [topic])
    assert progress_at(journal, time=START + 60).mastery.memories == progress.mastery.memories
    assert set(progress.mastery.memories) == set(STIFF)
