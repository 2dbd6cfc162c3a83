"""Time at the table, and loss limits across other features."""

from blackjack_mania.system.clock import Clock
from tests.ui.helpers import backend, cents, notice, taps

HOUR = 3600
LOSS = "10 10 7 9 "


def test_a_night_asleep_is_no_time_at_the_table(open_game, monkeypatch):
    table = open_game(LOSS * 2)
    taps(table, "settings reminder-30 close spot deal stand")
    steady = Clock.monotonic
    monkeypatch.setattr(Clock, "monotonic", lambda clock: steady(clock) + 1.5 * HOUR)
    table.advance(120)
    taps(table, "repeat stand")
    assert table.text("sitting").startswith("2 min")


def test_a_table_left_open_overnight_counts_no_time(open_game):
    table = open_game(LOSS * 2)
    taps(table, "settings reminder-30 close spot deal stand")
    table.advance(10 * 60)
    table.tap("chip-10")
    table.advance(31 * 60)
    assert table.available("acknowledge")
    table.advance(8 * HOUR)
    assert not table.available("acknowledge")
    taps(table, "repeat stand")
    assert table.text("sitting").startswith("10 min")


def test_a_move_is_judged_as_things_stood_when_it_was_made(open_game):
    table = open_game("6 6 5 10 9 10", purse="1000")
    taps(table, "stake pad-1 pad-0 pad-0 pad-ok deal hit settings limit-20 limit-confirm close")
    taps(table, "stand statistics")
    assert cents(table, "mistakes") == -3413


def test_a_limit_confirmed_during_a_replay_shows(open_game):
    table = open_game(LOSS)
    taps(table, "spot deal stand history round-1 settings limit-50 limit-confirm")
    assert table.item("limit-50").property("lit")
    assert "Lost today: €5.00." in table.text("limit-status")


def test_the_wait_is_until_a_raise_if_that_comes_before_the_new_day(open_game):
    table = open_game(LOSS)
    taps(table, "settings limit-20 limit-confirm limit-50 limit-confirm close")
    table.advance(23 * HOUR + 60)
    taps(table, "chip-20 spot deal stand")
    assert notice(table).endswith("Play can go on in 1 hour.")
    table.advance(HOUR)
    assert (notice(table), table.available("repeat")) == ("", True)


def test_the_settings_never_tell_a_loss_before_the_cards_do(open_game):
    table = open_game(LOSS, speed="fast")
    taps(table, "settings limit-50 limit-confirm close spot deal")
    table.tap("stand", wait=False)
    backend(table).limits.refresh()
    assert (backend(table).stage.playing, backend(table).limits.state.loss.lost) == (True, 0)
    table.settle()
    assert backend(table).limits.state.loss.lost == 500
