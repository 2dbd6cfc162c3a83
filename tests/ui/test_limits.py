from PySide6.QtCore import Qt

from blackjack_mania.journal.check import check
from blackjack_mania.testing import open_table
from tests.ui.helpers import backend, fields, notice, taps

LOSS = "10 10 7 9 "
HOUR = 3600


def test_time_and_result_are_on_the_table(open_game):
    table = open_game(LOSS)
    table.advance(125)
    table.tap("chip-5")
    assert table.text("sitting").startswith("2 min")
    taps(table, "spot deal stand")
    assert table.text("sitting") == "2 min · net −€5.00"


def test_the_reminder_waits_for_the_round_and_must_be_acknowledged(open_game):
    table = open_game(LOSS * 2)
    taps(table, "settings reminder-15 close spot deal")
    table.advance(15 * 60)
    assert not table.available("acknowledge")
    table.tap("stand")
    assert table.text("prompt") == "You have played for 15 minutes. Your net result is −€5.00."
    for key in (Qt.Key_Escape, Qt.Key_R, Qt.Key_Return):
        table.key(key)
    table.tap("repeat", force=True)
    assert fields(table) == (9500, 500, 0)
    taps(table, "acknowledge repeat stand")
    assert not table.available("acknowledge")
    table.advance(15 * 60)
    assert table.available("acknowledge")


def test_a_loss_limit_needs_confirming_and_then_holds(open_game):
    table = open_game(LOSS + "6 9 5 10")
    taps(table, "settings limit-20 close chip-20 spot")
    assert table.available("chip-20")
    taps(
        table, "clear settings limit-20 limit-confirm close chip-10 spot deal stand repeat !double"
    )
    assert "daily loss limit" in notice(table)
    table.tap("stand")
    assert fields(table)[0] == 8000
    assert not any(map(table.available, ("repeat", "chip-0.50", "spot")))
    assert notice(table).endswith("Play can go on in 24 hours.")


def test_a_limit_set_in_mid_round_holds_at_once(open_game, tmp_path):
    with open_table(cards="6 9 5 10", data_dir=tmp_path) as table:
        taps(table, "chip-20 spot deal")
        assert table.available("double")
        taps(table, "settings limit-20 limit-confirm close")
        assert not table.available("double")
    table = open_game(data_dir=tmp_path)
    assert not table.available("double")
    table.tap("stand")
    assert check(tmp_path).ok


def test_a_limit_loosens_only_after_a_day_whatever_the_calendar_says(open_game, tmp_path):
    with open_table(cards=LOSS, data_dir=tmp_path, language="en") as table:
        taps(table, "settings limit-20 limit-confirm close chip-20 spot deal stand")
        taps(table, "settings limit-0 limit-confirm")
        assert "In 24 hours: No limit." in table.text("limit-status")
    table = open_game(data_dir=tmp_path)
    for error in (48 * HOUR, -48 * HOUR, 0):
        backend(table).session.clock.calendar_error = error
        table.advance(7 * HOUR)
        assert not table.available("repeat")
    table.advance(3 * HOUR + 60)
    assert table.available("repeat")
