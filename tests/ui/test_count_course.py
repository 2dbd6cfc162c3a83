"""Learning to count, on the shipped scene."""

from PySide6.QtCore import Qt

from blackjack_mania.coaching.learn.counting.quiz import QuizStep
from tests.ui.helpers import backend, notice, shown, taps
from tests.ui.learning import answer_all, answer_question, counting, finish_quiz, right_move
from tests.ui.test_accessibility import announced, heard


def test_counting_is_one_stop_until_it_is_begun_and_says_where_it_gains_nothing(open_game):
    table = open_game(seed=1)
    table.tap("learn")
    assert not shown(table, "count-chapter-2")
    taps(table, "tab-chart")
    assert not table.available("chart-indices")
    taps(table, "tab-progress count-chapter-1" + " chapter-next" * 3)
    assert "counting gains nothing here" in table.text("chapter-text")
    finish_quiz(table)
    assert table.text("recap-score") == "8 of 8 right"
    assert table.text("count-parting") == "Mastered: High cards help you"
    taps(table, "close count-chapter-3")
    answer_question(table, rightly=False)
    assert table.text("count-reason").endswith("of the 6, and the rest is still in the shoe.")
    taps(table, "close tab-chart chart-indices")
    assert "Hard 16 against a 10: stand from 0 up, else hit." in table.text("chart-index-list")


def test_against_the_clock_the_cards_move_on_by_themselves(open_game):
    table = open_game(seed=1)
    taps(table, "learn count-chapter-1")
    finish_quiz(table)
    taps(table, "chapter-next chapter-next chapter-next pace-steady chapter-next")
    table.advance(2.5)
    assert (counting(table).step, counting(table).quiz.flash) == (QuizStep.WATCHING, 1)
    table.advance(2.5)
    assert table.text("count-question") == "What is the running count now?"
    assert counting(table).quiz.cards == ()


def test_a_question_by_keys_and_by_ear(open_game):
    table = open_game(seed=1, table="vegas")
    taps(table, "learn count-chapter-1")
    assert "Played cards wait in a tray" in announced(table)
    for _ in range(5):
        said = heard(table, Qt.Key_Return)
    assert said.partition(".")[0].count(", ") == 3
    assert said.endswith("better for you, or worse? Choose with the right arrow.")
    table.key(Qt.Key_Return)  # One too many.
    for _ in range(counting(table).quiz.answer + 2):
        table.key(Qt.Key_Right)
    assert heard(table, Qt.Key_Return).startswith("Right: ")
    table.key(Qt.Key_Return)
    assert (counting(table).quiz.number, counting(table).step) == (1, QuizStep.ASKED)


def test_the_indices_are_dealt_explained_and_then_reviewed(open_game):
    table = open_game(seed=1, table="vegas")
    taps(table, "learn count-chapter-1")
    finish_quiz(table)
    taps(table, "close count-chapter-6 chapter-next chapter-next chapter-next")
    count = table.text("practice-note")
    assert count.startswith("True count +")
    assert count in announced(table)
    table.tap("hint")
    assert notice(table).startswith(f"By the count, best to say {right_move(table)}: ")
    table.tap("coach-card")
    assert table.text("rule-of-thumb") == "Insurance: say yes from +3 up, else say no."
    taps(table, "close")
    answer_all(table, hands=10)
    assert table.text("recap-score") == "9 of 9 right"
    taps(table, "practice-next review")
    assert table.text("practice-note").startswith("True count")
    taps(table, "close review-indices review")
    assert not shown(table, "practice-note")


def test_the_stake_chapter_asks_for_the_players_own_ramp_and_leads_to_the_honest_page(open_game):
    table = open_game(seed=1, table="vegas")
    backend(table).preferences.edit("ramp", (1, 3, 5))
    taps(table, "learn count-chapter-1")
    finish_quiz(table)
    taps(table, "close count-chapter-5")
    finish_quiz(table)
    assert counting(table).quiz.options == (1, 3, 5)
    table.tap("count-outlook")
    assert table.state["page"] == "outlook"
