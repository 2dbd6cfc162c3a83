"""Progress, the review's choice of hands, and the daily test."""

from collections import Counter
from contextlib import closing
from datetime import date

import pytest

from blackjack_mania.coaching.coach import advise, judge
from blackjack_mania.coaching.learn import advised
from blackjack_mania.coaching.learn.advised import AdvisedRounds
from blackjack_mania.coaching.learn.daily_test import daily_test
from blackjack_mania.coaching.learn.mastery import Mastery
from blackjack_mania.coaching.learn.progress import Progress
from blackjack_mania.coaching.learn.syllabus import syllabus, topic_of
from blackjack_mania.engine.notation import spaced
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import Cell
from blackjack_mania.system.clock import Clock
from tests.benchmarks.journal import make_journal
from tests.coaching import forgetful
from tests.play.players import records
from tests.rounds import stated

NOW, DAY = 1_800_000_000, 86_400
SIXTEEN = Cell("hard", 16, 9)


def test_of_what_is_due_the_costliest_comes_first():
    mastery = Mastery(RULE_BOOK)
    rare_and_dear, common = Cell("pair", 1, 6), Cell("hard", 13, 10)
    for cell, loss in ((SIXTEEN, 0.01), (rare_and_dear, 0.5), (common, 0.11)):
        mastery.answer(cell, loss, NOW)
    dealt = []
    for _ in range(3):
        dealt.append(mastery.next_topic(NOW + 60, dealt))
    assert dealt == [common, rare_and_dear, SIXTEEN]


def test_the_headline_is_what_the_mistakes_really_cost():
    """For a player who would hit in place of each double and split, over played rounds."""
    mastery, lost = Mastery(RULE_BOOK), 0
    for record in records(4000):
        for move, before in zip(record.moves, record.states(), strict=False):
            mistake = judge(before, Move.HIT) if move in (Move.DOUBLE, Move.SPLIT) else None
            lost += mistake.loss if mistake else 0
            mastery.answer(topic_of(advise(before).cell), mistake.loss if mistake else 0, NOW)
    assert mastery.cost() == pytest.approx(lost / 4000, rel=0.15)


def test_the_frequencies_add_up_to_the_choices_in_a_round():
    played = [len(record.moves) for record in records(3000)]
    # Totals of 20 and 21 that are made by drawing are no topic.
    expected = sum(weight.frequency for weight in syllabus(RULE_BOOK).values())
    assert 0.85 < expected / (sum(played) / len(played)) < 1


@pytest.mark.parametrize("seed", [1, 2])
def test_a_learner_who_forgets_needs_fewer_hands_with_reviews(seed):
    with_reviews = forgetful.hands_to_reach(3, forgetful.reviews, seed)
    with_drills = forgetful.hands_to_reach(3, forgetful.uniform_drills, seed)
    assert 0 < with_reviews * 2 < with_drills


def progress_in(journal):
    progress = Progress(journal, RULE_BOOK, Clock())
    progress.load()
    return progress


def test_progress_is_the_same_however_often_it_was_interrupted(tmp_path):
    make_journal(tmp_path, 120)
    with closing(Journal.open(tmp_path)) as journal:
        first = progress_in(journal)
        first.catch_up(50)
        first.save()
        first.catch_up(30)  # These are lost, as in a kill.
    with closing(Journal.open(tmp_path)) as journal:
        resumed, whole = progress_in(journal), Progress(journal, RULE_BOOK, Clock())
        assert resumed.behind == 70
        resumed.catch_up(100)
        whole.catch_up(120)
    assert vars(resumed.mastery) == vars(whole.mastery)


def test_an_answer_is_on_the_disk_at_once_and_old_rounds_do_not_undo_it(tmp_path):
    make_journal(tmp_path, 300)
    cell = Cell("pair", 10, 10)
    with closing(Journal.open(tmp_path)) as journal:
        progress = progress_in(journal)
        progress.answer(stated("K K Q 9"), Move.STAND, date(2027, 1, 1))
        saved = progress_in(journal)
        assert (saved.tests, list(saved.mastery.memories)) == ({date(2027, 1, 1): [True]}, [cell])
        progress.catch_up(300)
        assert progress.mastery.memories[cell] == saved.mastery.memories[cell]


@pytest.mark.parametrize(
    ("part", "damaged"),
    [
        ("{", "["),
        ('"owner"', '"other"'),
        ('"last_round":5', '"last_round":6'),
        ('"tests":{}', '"tests":[]'),
        ('"hard"', '"firm"'),
        ("+00:00", ""),
    ],
)
def test_saved_progress_that_cannot_be_read_is_counted_again(tmp_path, part, damaged):
    make_journal(tmp_path, 5)
    with closing(Journal.open(tmp_path)) as journal:
        progress_in(journal).catch_up(5)
        assert progress_in(journal).behind == 0
        (key,) = [key for key in journal._values if key.startswith("progress")]
        journal.save_value(key, journal.value(key).replace(part, damaged))
        assert progress_in(journal).behind == 5


def test_advised_rounds_are_kept_as_runs(tmp_path):
    with closing(Journal.open(tmp_path)) as journal:
        for number in (3, 4, 4, 5, 9):
            journal.save_value(advised.KEY, AdvisedRounds.read(journal).text_with(number))
        assert journal.value(advised.KEY) == "[[3,5],[9,9]]"
        assert [it for it in range(12) if it in AdvisedRounds.read(journal)] == [3, 4, 5, 9]


def test_the_daily_test_depends_on_the_date_and_the_table_alone():
    def hands(day, name="mania"):
        library.solve(TABLES[name])
        return [spaced(seat.round.cards) for seat in daily_test(date(2027, 1, day), TABLES[name])]

    # Written out, so that every system and every Python must deal the same.
    assert hands(1)[::9] == ["7h 4s Ac 8s", "Qc 7h 6c Qh", "5d 4s 10c 6h"]
    assert hands(1) == hands(1) != hands(2)
    assert hands(1) != hands(1, "strip")
    assert len({advise(seat.round).cell for seat in daily_test(date.today(), RULE_BOOK)}) == 20


def test_one_dear_slip_in_a_few_answers_is_not_spread_over_the_whole_game():
    mastery = Mastery(RULE_BOOK)
    pairs = [topic for topic in mastery.syllabus if topic and topic.kind == "pair"]
    dearest = max(pairs, key=lambda topic: mastery.syllabus[topic].margin)
    for topic in pairs[:9]:
        mastery.answer(topic, 0, NOW)
    mastery.answer(dearest, 1.5, NOW)
    assert 0.01 < mastery.cost() < 0.08


@pytest.mark.parametrize("loss", [0, 0.3])
def test_a_review_never_settles_into_one_row_or_one_open_card(loss):
    mastery, dealt = Mastery(RULE_BOOK), []
    for hand in range(20):
        dealt.append(mastery.next_topic(NOW + hand * 5, dealt))
        mastery.answer(dealt[-1], loss, NOW + hand * 5)
    cells = [topic for topic in dealt if topic]
    assert max(Counter(cell[:2] for cell in cells).values()) <= 5
    assert max(Counter(cell[2] for cell in cells).values()) <= 10
