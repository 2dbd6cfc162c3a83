"""The counting chapters: their claims against the solver, their questions, and the index review."""

from contextlib import closing
from fractions import Fraction
from math import floor
from random import Random

import pytest

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.flash_cards import Exercise, FlashCards, PracticeState
from blackjack_mania.coaching.by_count import Turn, count_move, deciding_turn, taught_indices
from blackjack_mania.coaching.causes import Cause
from blackjack_mania.coaching.ideas import WEAK_CARDS
from blackjack_mania.coaching.learn.counting.chapters import COUNT_SLIDES, CountChapter, CountPoint
from blackjack_mania.coaching.learn.counting.index_hands import chapter_cards, index_card
from blackjack_mania.coaching.learn.counting.questions import QUESTIONS, questions
from blackjack_mania.coaching.learn.counting.quiz import Quiz, QuizStep
from blackjack_mania.coaching.learn.daily_test import daily_test
from blackjack_mania.coaching.learn.exercises import REVIEW_LENGTH, review
from blackjack_mania.coaching.learn.standing import standing_of
from blackjack_mania.coaching.practice import FlashCard
from blackjack_mania.coaching.verdict import verdict_on
from blackjack_mania.engine.count import USUAL_RAMP, running_count
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.shoe import StackedShoe, full_shoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds import library
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.system.clock import local_time
from tests.coaching.daily import DAY, START
from tests.coaching.test_mastery import STIFF, answer_rightly, progress_at
from tests.journal.playing import SetClock
from tests.rounds import stated
from tests.unseen import begun

VEGAS = TABLES["vegas"]
_TAGS = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0)


@pytest.fixture
def journal(tmp_path):
    with closing(Journal.open(tmp_path)) as opened:
        yield opened


def tags(cards):
    return sum(_TAGS.get(card.rank, -1) for card in cards)


def test_with_many_tens_left_each_weak_card_busts_more_often():
    fresh, rich = (0, *[24] * 9, 96), (0, 27, *[21] * 5, 24, 24, 24, 108)
    for up in WEAK_CARDS:
        assert sum(final_totals(up, rich, VEGAS).values()) < sum(
            final_totals(up, fresh, VEGAS).values()
        )


def test_the_slides_sums_are_those_that_their_words_give():
    slides = {slide.point: slide for chapter in COUNT_SLIDES.values() for slide in chapter}
    assert set(slides) == set(CountPoint)
    assert [tags(parse_cards(it)) for it in slides[CountPoint.CARRY_ON].groups] == [1, 2]
    assert [it[2:5] for it in slides[CountPoint.SHARE_IT_OUT].shoes] == [(5, 10, 1), (5, 2, 5)]
    assert [it.true_count for it in slides[CountPoint.ROUND_DOWN].shoes] == [2, -1]


@pytest.mark.parametrize("decks", [1, 2, 4, 6, 8])
@pytest.mark.parametrize("ramp", [USUAL_RAMP, (1,), (1, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20)])
def test_every_question_offers_its_true_answer(decks, ramp):
    for seed in range(5):
        for chapter in [*CountChapter][:-1]:
            asked, seen = questions(chapter, decks, ramp, Random(seed)), []
            assert len(asked) == QUESTIONS
            for it in asked:
                seen += it.cards
                left = max(1, round(Fraction(it.shoe.decks * 52 - it.shoe.discards, 26)))
                true = floor(Fraction(2 * it.shoe.running, left))
                expected = {
                    CountChapter.HIGH_CARDS: max(-1, min(1, tags(it.cards))),
                    CountChapter.RUNNING_COUNT: tags(seen),
                    CountChapter.TRAY: left,
                    CountChapter.TRUE_COUNT: true,
                    CountChapter.STAKE: ramp[max(0, min(true, len(ramp) - 1))],
                }
                assert it.answer == expected[chapter]
                assert it.options.count(it.answer) == 1
                assert len(it.options) <= 6
            if chapter is CountChapter.RUNNING_COUNT:
                assert max(map(seen.count, seen)) <= it.shoe.decks


def test_the_place_of_an_option_gives_no_answer_away():
    asked = [
        it for seed in range(30) for it in questions(CountChapter.TRUE_COUNT, 6, (1,), Random(seed))
    ]
    places = [it.options.index(it.answer) for it in asked]
    assert all(25 <= places.count(place) <= 55 for place in range(6))


def test_cards_that_go_by_are_hidden_until_the_answer_is_given():
    quiz, watched = Quiz(questions(CountChapter.RUNNING_COUNT, 6, USUAL_RAMP, Random(1))), []
    while quiz.step is QuizStep.WATCHING:
        quiz.answer(quiz.question.answer)  # Too soon.
        watched += quiz.cards_on_show
        quiz.go_on()
    quiz.go_on()  # A question cannot be skipped.
    assert (quiz.step, quiz.cards_on_show, quiz.marks) == (QuizStep.ASKED, [], [])
    quiz.answer(running_count(watched))
    quiz.answer(quiz.question.options[0])
    assert (quiz.cards_on_show, quiz.marks) == (watched, [True])


@pytest.mark.parametrize("table", ["mania", "vegas", "bratislava"])
def test_each_taught_index_is_dealt_and_explained_on_both_sides(table):
    rules, random = TABLES[table], Random(1)
    library.solve(rules.with_lasting_shoe)
    for index in taught_indices(rules):
        for is_high in (False, True) * 3:
            card = index_card(index, is_high, rules, random)
            played, right = card.seat.round, index.at_or_above if is_high else index.below
            assert count_move(played, card.true_count) is card.right_move is right
            wrong = index.below if is_high else index.at_or_above
            it = verdict_on(played, wrong, card.true_count)
            assert (it.cause, it.turn) == (Cause.COUNT, Turn.of(index))
            assert (it.better.move, it.worse.move) == (right, wrong)


def test_far_from_an_index_the_charts_own_cause_is_given():
    played = stated("10 6 5 9", rules=VEGAS)
    assert deciding_turn(played, 0, Move.HIT) is None
    assert verdict_on(played, Move.HIT, 0).cause is Cause.DEALERS_RISK


def test_a_move_that_is_wrong_at_any_count_keeps_its_own_cause():
    it = verdict_on(stated("6 A 5 9", "no", rules=RULE_BOOK), Move.STAND, 1)
    assert (it.cause, it.better.move) == (Cause.FREE_CARD, Move.DOUBLE)


def counted(cards, gone):
    left = full_shoe(6).without(parse_cards(gone))
    return Round([1000], 10**5, StackedShoe(parse_cards(cards)), VEGAS, left=left, ramp_stake=1000)


def test_a_counted_round_is_explained_by_its_own_count():
    it = verdict_on(counted("10 K 6 9", "2 3 4 5 6 " * 3), Move.HIT)
    assert (it.cause, it.true_count, it.better.move) == (Cause.COUNT, 2, Move.STAND)


def test_a_flash_card_is_scored_by_its_count_and_comes_again_with_it():
    first, *later = chapter_cards(taught_indices(VEGAS), VEGAS, Random(1))
    assert (
        len({(it.turn, it.seat.round.dealer[0].points, it.right_move) for it in (first, *later)})
        == 10
    )
    cards = begun(
        FlashCards(PracticeState(Exercise.INDICES, 10), first, iter(later), lambda *_: None)
    )
    cards.act(Action(first.turn.sides(first.true_count)[1]))
    cards.act(Action(first.right_move))
    assert (cards.state.right, cards.pinned.verdict.true_count) == (0, first.true_count)
    assert cards.misses[0].again()[1:] == first[1:]


def reviewed(progress, time):
    indices = progress.indices.for_review(progress.reviewed_indices, time, Random(1))
    hands = [*review(progress.mastery, (), VEGAS, SetClock(time), Random(1), indices)]
    assert len(hands) == REVIEW_LENGTH
    return [it for it in hands if isinstance(it, FlashCard)]


def test_indices_join_the_review_once_taught_and_a_missed_one_is_due(journal):
    progress = progress_at(journal, VEGAS)
    assert reviewed(progress, START) == []
    progress.finish(CountChapter.INDICES)
    by_turn = {it.turn.below: it for it in reviewed(progress, START)}
    insurance, sixteen = by_turn[Move.NO], by_turn[Move.HIT]
    progress.answer_index(insurance, insurance.right_move)
    progress.answer_index(sixteen, sixteen.turn.sides(sixteen.true_count)[1])
    later = progress_at(journal, VEGAS, START + DAY)
    turns = [it.turn for it in reviewed(later, START + DAY)]
    assert (turns[0], len(turns)) == (sixteen.turn, 5)
    assert turns.count(insurance.turn) == 1  # One side of an index does not prove the other.
    assert later.course.is_due(START + DAY)
    assert standing_of(later, None, START + DAY, local_time(START).date()).due == 1
    assert later.mastery.memories == {}
    later.review_indices(False)
    assert (reviewed(later, START + DAY), later.course.is_due(START + DAY)) == ([], False)


def test_moving_the_cut_card_changes_neither_progress_nor_the_daily_test(journal):
    today = local_time(START).date()
    progress = progress_at(journal)
    answer_rightly(progress, STIFF)
    progress.answer(stated("10 6 3 5"), Move.STAND, today)
    lasting = progress_at(journal, RULE_BOOK.with_lasting_shoe)
    assert (set(lasting.mastery.memories), lasting.tests) == (set(STIFF), {today: [True]})
    tests = (daily_test(today, rules) for rules in (RULE_BOOK, lasting.rules))
    one, other = ([seat.round.cards for seat in test] for test in tests)
    assert one == other
