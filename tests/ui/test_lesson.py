import re

import pytest
from PySide6.QtCore import Qt

from blackjack_mania.journal.check import check
from tests.ui.helpers import backend, fields, notice, taps
from tests.ui.learning import LESSON, practice, read_chapter, right_move
from tests.ui.test_accessibility import announced, names, press


def test_only_a_new_player_is_invited_and_only_until_they_answer(open_game, tmp_path):
    table = open_game("10 9 10 8", data_dir=tmp_path / "plays")
    taps(table, "spot")
    assert table.available("invitation-start")
    taps(table, "deal stand spot")
    assert not table.available("invitation-start")
    with_an_answer = open_game(data_dir=tmp_path / "declines")
    with_an_answer.tap("invitation-dismiss")
    assert not with_an_answer.available("invitation-start")
    assert '"offer_lesson": false' in backend(with_an_answer).session.value("settings")


def test_the_lesson_by_touch_teaches_everything_and_touches_nothing(open_game, tmp_path):
    table = open_game("10 9 10 8", data_dir=tmp_path)
    table.tap("invitation-start")
    before, read, purses = check(tmp_path), [], []
    for step in LESSON:
        read.append(table.text("lesson-text"))
        table.tap(step)
        purses.append(table.text("purse"))
    # A win, two losses, a win, and 3:2.
    assert {"€105.00", "€95.00", "€107.50"} <= set(purses)
    text = " ".join(read)
    for point in ("closer to 21", "counts 10", "11 or 1", "stop from 17", "€5.00 wins €7.50"):
        assert point in text
    assert all(word in text for word in ("Double", "Split", "insurance", "push", "box", "bust"))
    assert len(" ".join(dict.fromkeys(read)).split()) < 600  # Three minutes of reading.
    assert "would you like a coach" in table.text("lesson-text")
    table.tap("lesson-coach")
    assert (check(tmp_path), fields(table)) == (before, (10_000, 0, 0))
    assert not table.available("invitation-start")
    taps(table, "spot deal hint")
    assert notice(table).startswith("Best to stand: ")


@pytest.mark.parametrize("size", [(1280, 1024), (1100, 1000), (1024, 1280), (1920, 1080)])
def test_on_a_large_screen_the_lessons_words_are_large_and_fit(unpainted, open_game, size):
    table = open_game(language="sk", size=size)
    for step in ("invitation-start", *LESSON):
        table.tap(step)
        words = table.item("lesson-text")
        lines, down = words.property("lineCount"), words.property("contentHeight")
        assert lines * 18 <= down <= words.height() + 1, table.text("lesson-text")


def test_the_learner_may_choose_badly_and_sees_what_comes_of_it(open_game):
    table = open_game()
    taps(table, "learn lesson spot deal")
    table.key(Qt.Key_H)  # The goal is read first.
    taps(table, "lesson-next hit")
    assert table.text("lesson-text").startswith("29 is over 21.")
    taps(table, "lesson-words close close")
    assert (table.state["mode"], table.text("purse")) == ("live", "€100.00")


def test_the_lessons_words_wait_for_the_cards(open_game):
    table = open_game(speed="fast")
    taps(table, "invitation-start spot deal lesson-next")
    table.tap("stand", wait=False)
    assert table.text("lesson-text").startswith("The dealer’s second card")
    table.settle()
    assert "19 beats 17" in table.text("lesson-text")


def test_the_lesson_and_a_review_by_keyboard_and_the_accessibility_interface(open_game):
    table = open_game()
    table.key(Qt.Key_F5)
    table.item("next-step").forceActiveFocus()
    table.key(Qt.Key_Space)
    keys = {"hit": Qt.Key_H, "stand": Qt.Key_S, "double": Qt.Key_D, "split": Qt.Key_P}
    keys |= {"no": Qt.Key_N, "lesson-next": Qt.Key_Return}
    keys |= {"spot": Qt.Key_Space, "deal": Qt.Key_Return, "repeat": Qt.Key_R}
    for step in LESSON:
        words = table.item("lesson-text").property("text")
        assert words in announced(table)
        assert words in names(table)
        table.key(keys[step])
    while table.window.activeFocusItem().objectName() != "lesson-done":
        table.key(Qt.Key_Tab)
    table.key(Qt.Key_Space)
    assert not table.available("hint")
    table.key(Qt.Key_F5)
    press(table, "Review")
    table.key(keys[right_move(table)])
    while not practice(table).finished:
        assert re.match(r"Last hand: right.+You have", announced(table)), announced(table)
        table.key(keys[right_move(table)])
    assert "20 of 20 right" in names(table)
    press(table, "Done")
    assert "Your choices, per 100 staked: 0.00" in names(table)


def test_a_question_a_verdict_and_its_rule_of_thumb_are_spoken(open_game):
    table = open_game(seed=1)
    taps(table, "learn chapter-5")
    assert read_chapter(table)[0].startswith("Insurance does nothing")
    assert "Would you like" in announced(table)
    taps(table, "yes no")
    assert "better to say no: " in announced(table)
    assert "Rule of thumb: Never insure" in announced(table)


@pytest.mark.parametrize("coach", [True, False])
def test_each_visitor_can_take_the_lesson(terminal, coach):
    table = terminal("10 6 10 10 K", config=f"coach = {str(coach).lower()}")
    taps(table, "begin invitation-dismiss learn")
    assert table.available("review") == table.available("tab-chart") == coach
    taps(table, "lesson " + " ".join(LESSON))
    assert table.available("lesson-coach") == coach
    taps(table, "lesson-done spot deal hit end-visit leave begin")
    assert table.available("invitation-start")


def test_a_tap_on_a_hand_explains_its_words(open_game):
    table = open_game("A 9 6 8  8 A 8 7 10 10")
    taps(table, "spot deal box-1")
    assert notice(table).startswith("A soft total counts an ace as 11.")
    taps(table, "stand box-1-stamp")
    assert notice(table).startswith("A push is a tie")
    taps(table, "repeat question-title")
    assert notice(table).startswith("Insurance is a side bet")
    taps(table, "no split box-2")
    assert notice(table).startswith("A box is one of your hands")
    taps(table, "settings coach-always close")
    table.key(Qt.Key_E)
    assert any(name.startswith("Chips won or lost") for name in names(table))
