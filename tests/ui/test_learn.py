import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.journal.check import check
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.testing import open_table
from tests.benchmarks.journal import make_journal
from tests.ui.geometry import area
from tests.ui.helpers import backend, faces, notice, shown, taps, wait_until
from tests.ui.learning import (
    amounts_shown,
    answer_all,
    answer_wrongly,
    known,
    practice,
    read_chapter,
    right_move,
    wrong_move,
)

DAY = 24 * 3600


def standing(table):
    wait_until(lambda: not backend(table).pages.pupil.counting)
    return backend(table).pages.overview.state.standing


def grasps(table):
    """Of the squares on show that are not unseen, by row and column."""
    standing(table)
    chart = backend(table).pages.chart.state
    return {
        (row.lowest, column): grasp
        for row, marks in zip(chart.sheet.parts[0].rows, chart.marks[0].rows, strict=True)
        for column, grasp in enumerate(marks.grasps)
        if grasp is not Grasp.UNSEEN
    }


def test_a_chapter_shows_deals_and_says_what_it_saves(open_game):
    table = open_game(seed=1)
    taps(table, "learn chapter-1")
    assert "busts about four times in ten, so a 6 is a weak card" in read_chapter(table)[1]
    answer_wrongly(table)
    missed = faces(table)
    table.tap("practice-next")
    answer_all(table, hands=9)
    assert table.text("recap-score") == "9 of 10 right"
    assert "about €5.62 of every €100 staked. With it, about €2.72" in table.text("recap-saving")
    assert len(shown(table, "recap-idea")) == 1
    assert "bust" in table.text("recap-cause")
    table.tap("recap-again")
    assert faces(table) == missed
    taps(table, f"{right_move(table)} recap-chapter")
    assert table.text("chapter-text").startswith("To double is")
    table.tap("close")
    assert table.text("next-step") == "Double when ahead"
    table.tap("close")
    assert shown(table, "review-due")


def test_the_whole_chart_is_seen_at_once_on_a_large_screen(unpainted, open_game):
    table = open_game(size=(1920, 1080), table="strip")
    taps(table, "learn tab-chart")
    view = area(shown(table, "scroller")[0])
    for name in (
        "drill-hard-4",
        "drill-hard-17",
        "drill-soft-12",
        "drill-pair-10",
        "chart-warning",
    ):
        assert view.contains(area(table.item(name))), name


def test_a_review_by_touch_with_a_second_try_and_a_hint(open_game, tmp_path, monkeypatch):
    table = open_game(data_dir=tmp_path, seed=1)
    # On a slow machine, real time would make the missed hand due again within the review.
    clock = backend(table).session.clock
    monkeypatch.setattr(clock, "now", lambda: 1_800_000_000 + clock.skipped)
    before = check(tmp_path)
    taps(table, "learn review")
    hand, wrong = faces(table), wrong_move(table)
    table.tap(wrong)
    assert (notice(table), faces(table)) == ("There is a better move. Have another try.", hand)
    assert not table.available(wrong)
    table.tap(right_move(table))
    assert notice(table).startswith("Yes, better to")
    assert faces(table) == hand  # No card is drawn, and the dealer does not play.
    assert table.available("coach-card")
    taps(table, "practice-next hint")
    assert amounts_shown(table) == []
    table.tap(right_move(table))
    assert notice(table).startswith("Last hand: right, but hinted, so not scored.")
    assert table.text("mode-detail").startswith("0 of 1 right")
    answer_all(table, hands=18)
    assert table.text("mode-detail") == "Finished: 18 of 19 right."
    table.tap("practice-next")
    assert float(table.text("choices-cost")) > 0
    assert table.text("table-cost") == "0.55"
    assert table.text("trend").startswith("Your choices")
    assert check(tmp_path) == before
    table.advance(DAY)
    taps(table, "close learn")
    assert table.text("review-detail") == "1 hand is due."


def test_a_flash_card_of_a_split_shows_no_total_before_its_cards_land(open_game):
    table = open_game("8 6 8 10 10 9 K 5", speed="fast")
    taps(table, "spot deal split hit stand history round-1")
    table.tap("replay-retry", wait=False)
    assert not shown(table, "box-1")
    table.settle()
    assert (table.text("box-1"), table.text("box-2")) == ("18", "17")


def test_a_bounce_does_not_answer_the_next_hand(open_game):
    table = open_game()
    taps(table, "learn tab-chart drill-hard-17")
    backend(table).session.clock.stop()
    table.tap("stand", wait=False)
    table.tap("stand", wait=False, force=True)
    assert practice(table).made == 1


def test_the_daily_test_goes_on_where_it_was_left_and_keeps_its_score(qapp, tmp_path):
    def start(table):
        # Noon, so that the date cannot change during the test.
        clock = backend(table).session.clock
        clock.calendar_error = 1_800_014_400 - clock.now()
        taps(table, "learn daily-test")

    with open_table(language="en", data_dir=tmp_path) as table:
        start(table)
        assert not table.available("hint")
        answer_all(table, wrong=2, hands=5)
        sixth = faces(table)
    with open_table(language="en", data_dir=tmp_path) as table:
        start(table)
        assert faces(table) == sixth
        answer_all(table, hands=15)
        table.tap("practice-next")
        assert table.text("daily-test-detail") == "Today: 18 of 20 right."
        table.tap("daily-test", force=True)
        assert not shown(table, "mode")
        table.advance(DAY)
        assert table.available("daily-test")
        assert [test.property("text") for test in shown(table, "past-test")] == ["18 / 20"]


def test_real_rounds_feed_the_map_unless_the_coach_showed_the_move(open_game):
    table = open_game("10 2 3 10 K  10 7 6 10 2  10 5 4 10 K")
    taps(table, "settings coach-mistakes close spot deal hit repeat hit stand repeat hint stand")
    taps(table, "learn tab-chart")
    assert grasps(table) == {(13, 0): Grasp.SHAKY, (16, 5): Grasp.KNOWN, (17, 5): Grasp.KNOWN}
    marks = {it.property("name") for it in shown(table) if it.property("grasp") is not None}
    marks.discard(None)  # A square has a grasp too, but no picture of its own.
    assert marks == {"icons/known", "icons/shaky"}


def test_a_right_hit_where_no_double_was_open_earns_no_tick_for_doubling(open_game):
    table = open_game("2 6 4 10 5 9 10")
    taps(table, "spot deal hit hit stand learn tab-chart")
    assert {total for total, _ in grasps(table)} == {4, 17}


def test_the_releases_rounds_count(open_game, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data/release-1.0.0/desktop", tmp_path / "data")
    table = open_game(data_dir=tmp_path / "data")
    table.tap("learn")
    assert known(table) > 0


def test_after_a_change_of_table_the_next_step_is_what_differs(open_game):
    table = open_game(seed=1)
    taps(table, "learn tab-chart drill-hard-17 stand stand close chart-soft")
    assert "Soft 13 against 5 and 6: double." in table.text("chart-warning")
    taps(table, "close lobby table-european learn")
    assert known(table) == 2
    assert table.text("next-step-detail").startswith("4 hands are played differently")
    table.tap("next-step")
    answer_all(table, hands=4)
    table.tap("practice-next")
    assert not table.available("differences")


def test_learn_waits_for_a_table_that_is_not_solved(open_game, nothing_solved):
    table = open_game(table="downtown")
    table.tap("learn", wait=False)
    assert (table.available("review"), table.text("next-step")) == (
        False,
        "Working out this table…",
    )
    table.settle()
    assert table.available("review")


def test_hidden_totals_are_not_spoken_either(open_game):
    table = open_game("10 9 7 9")
    taps(table, "spot deal learn setting-hide-totals tab-chart drill-hard-13")
    assert (table.text("box-1"), table.text("dealer-line")) == ("?", "")
    assert "13" not in table.item("announcer").property("announced")
    taps(table, "close close")
    assert table.text("box-1") == "17"


def test_an_answer_that_cannot_be_saved_says_so(open_game, monkeypatch):
    def refuse(*_):
        raise WriteFailedError(WriteFault.DISK_FULL, "the disk is full")

    table = open_game()
    taps(table, "learn review")
    monkeypatch.setattr(backend(table).session.journal, "save_value", refuse)
    table.tap(right_move(table))
    assert notice(table).startswith("The disk is full")


def test_a_terminal_keeps_progress_for_one_visit(terminal):
    table = terminal("10 9 10 8")
    taps(table, "begin spot deal stand learn drill-hard")
    answer_all(table, hands=2)
    table.tap("close")
    assert known(table) == 3
    taps(table, "tab-chart")
    assert not table.available("chart-print")
    taps(table, "close end-visit leave begin learn")
    assert known(table) == 0


def test_without_a_coach_no_page_tells_the_right_move(terminal):
    table = terminal("10 6 10 10 K", config="coach = false")
    taps(table, "begin spot deal hit")
    for steps in ("statistics", "close history", "round-1 replay-next", "close close learn"):
        taps(table, steps)
        words = " ".join(str(item.property("text")) for item in shown(table))
        assert "“Stand”" not in words
        for name in (
            "practise-mistakes",
            "tab-strategy",
            "only-mistakes",
            "replay-retry",
            "review",
        ):
            assert not table.available(name)


def test_the_history_marks_and_filters_mistakes_and_gives_another_try(open_game, tmp_path):
    table = open_game("5 6 3 10 10 K  10 9 10 8", data_dir=tmp_path)
    taps(table, "spot deal hit hit repeat stand history")
    before = check(tmp_path)
    assert "A mistake: “Hit” instead of “Stand”" in table.text("round-1")
    assert "mistake" not in table.text("round-2")
    table.tap("only-mistakes")
    assert (table.text("history-count"), table.available("round-2")) == ("1 round", False)
    table.tap("round-1")
    assert (table.text("box-1"), notice(table)[:14]) == ("18", "Here you had a")
    taps(table, "replay-retry")
    assert (table.text("mode"), table.text("box-1")) == ("Another try", "18")
    taps(table, "stand practice-next")
    assert (table.available("round-1"), table.available("round-2")) == (True, False)
    assert check(tmp_path) == before


def test_a_long_history_is_searched_to_its_first_round(open_game, tmp_path):
    make_journal(tmp_path, 200)
    table = open_game(data_dir=tmp_path)
    taps(table, "history only-mistakes")
    history = backend(table).pages.history
    wait_until(lambda: not history.state.searching)
    rows = [history.rounds.data(history.rounds.index(n)).state for n in range(history.state.total)]
    assert 100 < len({row.round_id for row in rows}) == len(rows) < 200
    assert all(row.mistakes for row in rows)
    assert rows[-1].round_id < 10


def test_the_verdict_in_full_and_the_side_note(open_game):
    table = open_game("J 4 2 9 5  K 6 K 9 9 9 9")
    taps(table, "settings coach-mistakes close spot deal stand")
    assert notice(table).startswith("Right by the chart, yet a shade better to hit")
    table.key(Qt.Key_E)
    assert table.text("side-note").endswith("counts as house edge.")
    taps(table, "close repeat split notice")
    assert "only 21 can beat that" in table.text("explanation")
    assert table.text("rule-of-thumb") == "Never split tens or fives."


def test_the_window_prints_the_chart(open_game, tmp_path):
    table = open_game(data_dir=tmp_path)
    taps(table, "learn tab-chart chart-print")
    (file,) = tmp_path.glob("*.pdf")
    assert file.name in notice(table)
    assert file.read_bytes().count(b"/Type /Page\n") == 1


def test_the_first_frame_needs_no_learning_code():
    probe = "import sys, blackjack_mania.gui.game_window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert "blackjack_mania.bridge.table.coach" in loaded
    unwanted = ("fsrs", "numpy", "blackjack_mania.coaching", "blackjack_mania.bridge.learn")
    assert [name for name in loaded if name.startswith(unwanted)] == []


def test_the_history_does_not_call_a_close_call_a_mistake(open_game):
    table = open_game("10 K 6 9")
    taps(table, "spot deal stand history")
    assert "A close call: “Stand” instead of “Hit”" in table.text("round-1")
    assert "mistake" not in table.text("round-1")


@pytest.mark.skipif(os.name == "nt", reason="its time zone cannot be set for one process")
def test_a_change_of_time_zone_brings_the_new_days_test_at_once(open_game):
    table = open_game(now="2027-03-01 11:00+00:00")
    taps(table, "learn daily-test")
    answer_all(table, hands=1)
    table.tap("close")
    assert table.text("daily-test-detail") == "Go on from hand 2."
    table.tap("close")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "Pacific/Kiritimati")
        table.tap("learn")
        assert table.text("daily-test-detail").startswith("Twenty choices")


def test_learn_says_its_next_step_when_it_opens(open_game):
    table = open_game()
    table.tap("learn")
    assert "Next step: First lesson. Stake, deal" in table.item("announcer").property("announced")
