"""What an operator decides: the venue's words, limits, hours, volume and rotation."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QSignalSpy

from blackjack_mania.journal.reader import Reader
from blackjack_mania.terminal.beacon import look_at
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.testing import arguments, open_table
from tests.ui.geometry import area
from tests.ui.helpers import backend, fields, notice, open_menu, set_calendar, shown, taps

WIN, LOSS = "10 9 10 8 ", "10 10 8 10 "
HOURS = 'open_hours = "8:00-22:00"'


def levels(table):
    return tuple(round(level, 3) for level in backend(table).speaker._levels[:3])


def is_black(table):
    picture = table.window.grabWindow()
    black = picture.copy()
    black.fill(Qt.black)
    return picture == black


def logged(table):
    return [entry.kind for entry in backend(table).session.journal.log_entries(50)]


def test_the_venues_words_are_plain_text_and_its_logo_shows(terminal, tmp_path):
    logo = QImage(60, 30, QImage.Format.Format_RGB32)
    logo.fill(0xFF00FF)
    logo.save(str(tmp_path / "a #1%.png"))
    words = 'welcome.en = "<b>Hi</b>"\nwelcome.sk = "Ahoj"\ncontact.sk = "18+"\nname = "Bar"\n'
    table = terminal(config=words + 'logo = "a #1%.png"')
    assert (table.text("welcome"), table.text("contact")) == ("<b>Hi</b>", "18+")
    item = table.item("logo")
    middle = item.mapToScene(item.boundingRect().center()).toPoint()
    assert table.window.grabWindow().pixelColor(middle).name() == "#ff00ff"
    assert look_at(tmp_path).name == "Bar"


@pytest.mark.parametrize("rotation", [0, 90])
def test_a_venues_longest_words_stay_on_the_screen_as_they_wander(terminal, rotation):
    keys = ("welcome.sk", "welcome.en", "contact.sk", "contact.en")
    config = "".join(f'{key} = "{key}{" Wide" * 46}"\n' for key in keys)
    table = terminal(config=f"{config}rotation = {rotation}")
    for size in ((640, 360), (480, 320), (360, 560), (800, 600), (1024, 768)):
        table.resize(*size)
        window = QRectF(-1, -1, size[0] + 2, size[1] + 2)
        for step in range(8):
            table.item("attract").setProperty("step", step)
            assert window.contains(area(table.item("wanderer"))), (size, step)


def test_each_visit_starts_with_the_operators_language_and_settings(blackjack_table, tmp_path):
    config = tmp_path / "terminal.toml"
    config.write_text('language = "sk"\n[settings]\nmusic = false\nvoice_volume = 30')
    table = blackjack_table(terminal=config)
    for _ in range(2):
        table.tap("begin")
        assert (table.text("purse"), levels(table)) == ("1 000,00 €", (0.8, 0.3, 0))
        taps(table, "settings setting-music language-en close")
        assert levels(table) == (0.8, 0.3, 0.5)
        taps(table, "end-visit leave")


def test_without_top_ups_an_empty_purse_ends_in_a_summary(terminal):
    table = terminal("10 10 6 10 " + LOSS, "top_up = false\ncoach = false")
    table.tap("begin")
    table.key(Qt.Key_T)
    assert (table.available("top-up"), fields(table)[0]) == (False, 5000)
    for stake in ("10", "40"):
        table.stake(stake)
        taps(table, "deal stand")
    table.key(Qt.Key_Plus)
    assert (fields(table)[0], notice(table), shown(table, "summary")) == (0, "", [])
    table.advance(3)
    assert table.text("summary-reason") == "Your play money has run out.\nYou played 2 rounds."
    assert table.text("summary-net") == table.text("net") == "−€50.00"
    assert table.text("luck").lstrip("−") + " less" in table.text("summary-luck")
    assert table.text("summary-choices") == "Right choices: 1 of 2."
    table.key(Qt.Key_Escape)
    taps(table, "summary-done begin")
    assert fields(table)[0] == 5000


def test_time_is_called_and_ends_a_visit_between_rounds(terminal):
    table = terminal(WIN * 2, "visit_minutes = 2")
    taps(table, "begin spot deal stand")
    table.advance(45)
    taps(table, "repeat")
    assert notice(table) == ""
    set_calendar(table, "2020-01-01 12:00")  # Setting the clock back wins no time.
    table.advance(45)
    assert notice(table) == "Your visit ends in less than a minute."
    taps(table, "purse")
    table.advance(45)
    assert notice(table) == "Your time is up, so this is your last round."
    taps(table, "stand settings close !repeat !top-up")
    assert fields(table)[0] == 6000
    table.advance(3)
    assert (table.text("summary-net"), table.text("summary-choices")[:5]) == ("+€10.00", "Every")
    table.advance(30)
    table.tap("begin")
    table.advance(55)
    taps(table, "purse")
    table.advance(55)
    taps(table, "purse")
    table.advance(10)
    assert (table.text("summary-reason"), shown(table, "summary-net")) == ("Your time is up.", [])


def test_at_closing_time_the_round_finishes_and_the_screen_goes_black(terminal, tmp_path):
    table = terminal(WIN, HOURS)
    set_calendar(table, "2026-06-01 21:59:20")
    taps(table, "begin spot deal")
    assert notice(table) == "We close in less than a minute."
    table.advance(45)
    assert (notice(table), look_at(tmp_path).state) == (
        "We are closing, so this is the last round.",
        "in-service",
    )
    taps(table, "stand !repeat")
    assert fields(table) == (5500, 500, 1000)
    table.advance(3)
    assert is_black(table)
    taps(table, "closed")
    assert table.text("opens-at") == "We open tomorrow at 8:00."
    for key in (Qt.Key_Space, Qt.Key_Return, Qt.Key_Escape, Qt.Key_F2):
        table.key(key)
    table.advance(11)
    assert (is_black(table), levels(table), look_at(tmp_path).state) == (True, (0, 0, 0), "closed")
    open_menu(table)
    assert (table.text("meter-visits"), table.text("meter-rounds")) == ("1", "1")
    assert "Outside the opening hours" in table.text("terminal-clock")
    table.tap("close")
    table.advance(10 * 3600)
    assert (table.available("begin"), look_at(tmp_path).state) == (True, "in-service")


def test_the_closed_switch_asks_during_a_visit_and_outlasts_a_restart(
    terminal, terminal_options, tmp_path
):
    with open_table(cards=WIN, **terminal_options()) as table:
        taps(table, "begin spot deal")
        open_menu(table)
        taps(table, "closed-switch cancel")
        assert not table.item("closed-switch").property("checked")
        taps(table, "closed-switch confirm close stand")
        table.advance(3)
        assert is_black(table)
    table = terminal()
    assert (is_black(table), look_at(tmp_path).state) == (True, "closed-by-operator")
    open_menu(table)
    taps(table, "closed-switch close begin")
    assert logged(table)[:5] == ["opened", "menu", "start", "closed", "menu"]


def test_visitors_cannot_pass_the_greatest_volume(terminal, terminal_options):
    options = terminal_options("max_volume = 20")
    with open_table(**options) as table:
        taps(table, "begin settings")
        table.drag("volume-music", "close")
        assert levels(table) == (0.16, 0.16, 0.2)
        open_menu(table)
        taps(table, "max-volume close")
        assert levels(table) == (0.4, 0.4, 0.5)
    with open_table(**options) as table:
        assert levels(table) == (0.4, 0.4, 0.5)
    assert levels(terminal(config="max_volume = 10")) == (0.08, 0.08, 0.1)


@pytest.mark.parametrize(("name", "status"), [("restart", 10), ("shut-down", 11), ("exit", 0)])
def test_anything_drastic_asks_first(terminal, name, status):
    table = terminal()
    exits = QSignalSpy(backend(table).operator.exit_asked)
    open_menu(table)
    taps(table, f"{name} cancel {name}")
    table.key(Qt.Key_Return)
    table.advance(121)
    assert (exits.count(), table.available("begin")) == (0, True)
    open_menu(table)
    taps(table, f"{name} confirm")
    assert (exits.count(), exits.at(0), logged(table)[0]) == (1, [status], name)


def test_meters_by_day(terminal):
    table = terminal(WIN + LOSS + WIN)
    for day in ("05-31", "06-01", "06-03"):
        set_calendar(table, f"2026-{day} 12:00")
        taps(table, "begin spot deal stand end-visit leave")
    open_menu(table)
    table.tap("meters-by-day")
    assert [table.text(name) for name in ("month", "month-total", "day-1")] == [
        "June 2026",
        "Total | 2 | 2 | €10.00 | €10.00",
        "Mon 1 | 1 | 1 | €5.00 | €0.00",
    ]
    table.tap("earlier-month")
    assert table.text("day-31") == "Sun 31 | 1 | 1 | €5.00 | €10.00"
    assert not table.available("earlier-month")


@pytest.mark.parametrize(
    ("rotation", "corner"), [(90, (1280, 800)), (180, (0, 800)), (270, (0, 0))]
)
def test_touch_follows_a_turned_picture(terminal, rotation, corner):
    table = terminal(WIN, f"rotation = {rotation}")
    screen = table.item("screen")
    assert screen.mapRectToScene(screen.boundingRect()).getRect() == (0, 0, 1280, 800)
    assert screen.mapToScene(screen.boundingRect().topRight()).toTuple() == corner
    table.tap("begin")
    table.drag("chip-10", "spot")
    taps(table, "deal stand")
    assert fields(table) == (6000, 1000, 2000)
    open_menu(table)
    assert table.text("meter-rounds") == "1"


def test_a_bad_configuration_is_on_the_screen_in_both_languages(terminal, monkeypatch, tmp_path):
    config = TerminalConfig("en", problem="rotation cannot be '45'", may_exit=False)
    monkeypatch.setattr(arguments, "terminal", lambda *_: config)
    table = terminal()
    table.advance(11)
    words = {item.property("text") for item in shown(table)}
    assert {"Out of service", "Mimo prevádzky", config.problem} <= words
    assert look_at(tmp_path)[1::2] == ("out-of-service", config.problem)
    open_menu(table)
    assert (table.available("shut-down"), table.available("exit")) == (True, False)


def test_out_of_service_a_visitor_is_not_told_of_a_round_that_waits(terminal_options, monkeypatch):
    with open_table(cards=WIN, **terminal_options()) as table:
        taps(table, "begin spot deal")
    config = TerminalConfig("en", problem="rotation cannot be '45'")
    with monkeypatch.context() as spoilt:
        spoilt.setattr(arguments, "terminal", lambda *_: config)
        with open_table(**terminal_options()) as table:
            assert (table.text("problem"), notice(table)) == (config.problem, "")
    with open_table(**terminal_options()) as table:
        assert notice(table) == "Your unfinished round is back, just as you left it."


def test_a_run_that_did_not_end_well_is_logged(terminal, terminal_options, tmp_path):
    with open_table(**terminal_options()):
        as_if_killed = (tmp_path / "terminal.state").read_bytes()
    with open_table(**terminal_options()) as table:
        assert logged(table) == ["start", "start"]
    (tmp_path / "terminal.state").write_bytes(as_if_killed)
    open_menu(table := terminal())
    assert any("did not end well" in str(item.property("text")) for item in shown(table))
    with Reader(tmp_path) as reader:
        assert [entry.kind for entry in reader.log_entries(3)] == ["menu", "start", "bad-end"]


@pytest.mark.parametrize("elsewhere", ["learn lesson", "learn review", "history"])
def test_the_last_call_reaches_a_visitor_who_is_not_at_the_table(terminal, elsewhere):
    table = terminal(config="visit_minutes = 1")
    taps(table, f"begin {elsewhere}")
    table.advance(31)
    assert notice(table) == "Your visit ends in less than a minute."
    assert table.item("notice").isVisible()


def test_an_unfinished_round_cannot_keep_a_visit_going(terminal):
    table = terminal("10 9 7 9", config="visit_minutes = 1")
    taps(table, "begin spot deal learn review")
    for _ in range(2):
        table.advance(31)
        table.key(Qt.Key.Key_Shift)
    assert not shown(table, "mode")
    table.tap("close")  # Practice leads back to the page that started it.
    for _ in range(7):
        assert table.available("stand")
        table.advance(55)
        table.key(Qt.Key.Key_Shift)
    assert table.available("begin")


def test_the_last_call_comes_before_the_coachs_hints_and_ends_staking(terminal):
    table = terminal("K 10 6 K", 'visit_minutes = 2\nsettings.coach = "always"')
    taps(table, "begin spot deal")
    for _ in range(2):
        table.advance(31)
        table.tap("chip-5", force=True)
    table.advance(9)
    assert notice(table) == "Your visit ends in less than a minute."
    table.advance(50)
    assert notice(table) == "Your time is up, so this is your last round."
    table.tap("stand")
    table.tap("spot", force=True)
    assert (table.state["phase"], table.available("stake")) == ("finished", False)
