import random

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QSignalSpy, QTest

from blackjack_mania.journal.reader import Reader
from blackjack_mania.terminal.pin import PIN_FILE
from blackjack_mania.testing import open_table
from tests.ui.helpers import (
    PIN,
    backend,
    enter_pin,
    faces,
    fields,
    hold_corner,
    middle,
    notice,
    open_menu,
    shown,
    stop_clock,
    taps,
    touch,
    wait_until,
)
from tests.ui.monkey import random_input, seeded_cards

WIN = "10 9 10 8 "


def test_each_visitor_starts_anew_and_sees_only_their_own(terminal):
    table = terminal(WIN * 2)
    assert shown(table, "attract")
    taps(table, "language-sk settings setting-music close chip-10 spot deal stand")
    assert table.text("purse") == "60,00 €"
    taps(table, "end-visit leave !spot")
    assert (table.text("purse"), faces(table)) == ("€50.00", [])
    assert not table.available("repeat")
    assert table.text("sitting") == "0 min · net €0.00"
    table.tap("settings")
    assert table.item("setting-music").property("checked")
    assert not table.available("limit-20")
    taps(table, "close spot deal stand history")
    assert table.text("history-count") == "1 round"
    assert not table.available("export-csv")
    table.tap("round-1")
    assert fields(table)[1] == 500
    assert not table.available("replay-copy")
    table.tap("statistics")
    assert table.text("net") == "+€5.00"
    assert not table.available("tab-all")


def test_an_abandoned_round_is_finished_recorded_and_cleared(terminal, tmp_path):
    table = terminal("10 A 9 7")
    taps(table, "language-en spot deal info")
    assert any("declining insurance" in str(item.property("text")) for item in shown(table))
    table.advance(55)
    assert not table.available("stay")
    table.advance(5)
    assert table.text("prompt") in {
        f"The table will be reset in {n} seconds." for n in range(15, 21)
    }
    table.advance(20)
    assert shown(table, "attract")
    with Reader(tmp_path) as reader:
        assert [(row.record.moves, row.returned) for row in reader.rounds()] == [
            (("no", "stand"), 1000)
        ]
    table.tap("language-en")
    assert table.available("spot")


def test_a_touch_answers_the_warning_and_makes_no_move(terminal):
    table = terminal(WIN)
    taps(table, "language-en spot deal")
    table.advance(70)
    stop_clock(table)
    table.tap("hit", wait=False, force=True)
    table.tap("hit", force=True)
    table.advance(50)
    assert len(faces(table)) == 4
    assert table.available("hit")


def test_a_resting_finger_does_not_make_a_player_look_idle(terminal):
    table = terminal()
    table.tap("language-en")
    rest, tap = middle(table, "felt"), middle(table, "purse")
    touch(table, ("press", 0, rest))
    for _ in range(3):
        table.advance(40)
        touch(table, ("stationary", 0, rest), ("press", 1, tap))
        touch(table, ("stationary", 0, rest), ("release", 1, tap))
        assert table.available("spot")
    touch(table, ("release", 0, rest))


def test_a_double_tap_on_leaving_starts_no_visit(terminal):
    table = terminal()
    taps(table, "language-en end-visit")
    stop_clock(table)
    table.tap("leave", wait=False)
    table.tap("begin", force=True)
    assert shown(table, "attract")


def test_a_power_cut_resumes_the_visit(terminal, terminal_options):
    with open_table(cards=WIN + "8s 9h 7d 5c", **terminal_options()) as table:
        taps(table, "language-sk spot deal stand repeat")
    table = terminal()
    assert (faces(table), table.text("purse")) == (["8s", "9h", "7d", ""], "50,00 €")
    assert table.text("sitting").endswith("+5,00 €")


def test_a_round_takes_its_least_time(terminal):
    table = terminal(WIN, "min_round_seconds = 30")
    taps(table, "language-en spot deal stand !repeat")
    assert "One moment" in notice(table)
    table.advance(30)
    assert table.available("repeat")


def test_the_coach_can_be_withheld(terminal):
    table = terminal("10 6 10 10 K", "coach = false")
    taps(table, "language-en spot deal hit history round-1 replay-next")
    assert notice(table) == ""
    taps(table, "close close settings")
    assert not table.available("coach-always")
    taps(table, "close statistics")
    assert not table.available("tab-strategy")
    assert not table.available("practise-mistakes")


def test_the_attract_screen_moves(terminal):
    table = terminal()
    places = set()
    table.item("attract").findChild(QObject, "wander-timer").setProperty("interval", 5)
    wait_until(lambda: places.add(table.item("wanderer").position().toTuple()) or len(places) > 20)
    assert all(max(side) - min(side) > 100 for side in zip(*places, strict=True))


def test_a_short_press_or_a_missing_pin_opens_nothing(terminal, tmp_path):
    table = terminal()
    table.tap("language-en")
    stop_clock(table)
    corner = middle(table, "operator-corner")
    touch(table, ("press", 0, corner))
    table.advance(2.7)
    touch(table, ("release", 0, corner))
    table.advance(5)
    assert not table.available("pin-1")
    (tmp_path / PIN_FILE).unlink()
    hold_corner(table)
    assert not table.available("pin-1")
    assert notice(table) == "No operator PIN is set."


def test_the_menu(terminal):
    table = terminal(WIN + "10 10 7 9")
    taps(table, "language-en spot deal stand end-visit leave language-en chip-10 spot deal stand")
    hold_corner(table)
    enter_pin(table, "1111")
    assert table.text("pin-status") == "Wrong PIN"
    enter_pin(table, PIN)
    names = ("visits", "rounds", "staked", "returned", "actual", "theoretical")
    meters = [table.text(f"meter-{name}") for name in names]
    assert meters == ["2", "2", "€15.00", "€10.00", "66.67%", "99.45%"]
    log = " ".join(str(item.property("text")) for item in table.item("event-log").childItems())
    assert all(event in log for event in ("Started", "Wrong PIN", "Menu opened"))
    table.tap("check")
    assert table.text("check") == "The journal is sound: 2 rounds"
    taps(table, "recall round-1 replay-next")
    assert fields(table) == (5500, 500, 1000)
    taps(table, "close close device-test tile-0")
    assert table.item("tile-0").property("color") != table.item("tile-1").property("color")
    taps(table, "sound-test close")
    exits = QSignalSpy(backend(table).operator.exit_asked)
    taps(table, "exit confirm")
    assert exits.count() == 1


def test_a_menu_left_open_closes_with_its_replay(terminal):
    table = terminal(WIN)
    taps(table, "language-en spot deal stand end-visit leave")
    open_menu(table)
    taps(table, "recall round-1")
    table.advance(121)
    assert shown(table, "attract")
    table.tap("language-en")
    assert not shown(table, "mode")
    assert table.available("spot")


def test_a_lock_out_survives_a_restart_and_the_calendar(terminal, terminal_options):
    with open_table(**terminal_options()) as table:
        hold_corner(table)
        while table.available("pin-1"):
            enter_pin(table, "1111")
    table = terminal()
    for error in (1e6, -1e6):
        backend(table).session.clock.calendar_error = error
        hold_corner(table)
        taps(table, " ".join(f"!pin-{key}" for key in (*PIN, "enter")))
        assert table.text("pin-status").startswith("Locked")
        table.tap("close")
    table.advance(3600)
    open_menu(table)
    assert table.available("exit")


def test_no_input_leaves_the_game_or_opens_the_menu(unpainted, terminal, tmp_path):
    chance = random.Random(6)
    table = terminal(seeded_cards(chance, 2000))
    operator, shown_as = backend(table).operator, table.window.visibility()
    exits, states = QSignalSpy(operator.exit_asked), set()
    operator.changed.connect(lambda: states.add(operator.state.access.name))
    QGuiApplication.clipboard().setText("untouched")
    modifiers = [Qt.NoModifier, Qt.ControlModifier, Qt.AltModifier, Qt.MetaModifier]
    keys = [Qt.Key_Q, Qt.Key_W, Qt.Key_C, Qt.Key_F, Qt.Key_F4, Qt.Key_F11, Qt.Key_Escape]
    for step in range(1200):
        if step % 10 == 0:
            QTest.keyClick(table.window, chance.choice(keys), chance.choice(modifiers))
        if step % 150 == 0:
            if shown(table, "operator-corner"):
                hold_corner(table)
            table.window.close()
        if step % 400 == 399:
            table.advance(100)
        random_input(table, chance, wait=True)
        assert table.window.visibility() == shown_as
    assert states == {"PIN", "CLOSED"}
    assert exits.count() == 0
    assert QGuiApplication.clipboard().text() == "untouched"
    assert not [*tmp_path.glob("*.csv"), *tmp_path.glob("*.json")]
