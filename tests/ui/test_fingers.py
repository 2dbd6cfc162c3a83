"""Resting fingers, late events, the wheel, and when a press counts."""

import time

import pytest
from PySide6.QtCore import QCoreApplication, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest

from tests.ui.helpers import (
    backend,
    cents,
    fields,
    hold_corner,
    middle,
    moves_made,
    notice,
    shown,
    stop_clock,
    taps,
    touch,
)

PAIR = "8 6 8 10 3 2 4 5 6"


def tap_beside_a_resting_finger(table, resting, tapped):
    rest, point = middle(table, resting) + QPoint(6, 6), middle(table, tapped)
    touch(table, ("press", 0, rest))
    table.advance(0.4)
    touch(table, ("stationary", 0, rest), ("press", 1, point))
    touch(table, ("stationary", 0, rest), ("release", 1, point))
    table.settle()
    touch(table, ("release", 0, rest))
    table.settle()


@pytest.mark.parametrize(
    "resting", ["felt", "hit", "stand", "split", "double", "chip-20", "stake", "top-up", "info"]
)
def test_a_finger_resting_on_the_table_blocks_no_move_and_makes_none(open_game, resting):
    table = open_game(PAIR)
    taps(table, "spot deal")
    tap_beside_a_resting_finger(table, resting, "hit")
    assert (moves_made(table), notice(table)) == ("hit", "")
    assert table.available("stand")


@pytest.mark.parametrize(
    "resting",
    [
        "felt",
        "board",
        "scroller",
        "close",
        "setting-voice",
        "setting-music",
        "volume-sound",
        "language-sk",
        "scroll-bar",
    ],
)
def test_a_finger_resting_on_a_panel_blocks_no_tap_and_makes_none(open_game, resting):
    table = open_game(size=(1000, 480))
    table.tap("settings")
    before = backend(table).preferences.state
    if resting == "felt":  # Under the panel's dark surround.
        table.item("felt").setWidth(8)
    tap_beside_a_resting_finger(table, resting, "setting-voice")
    assert backend(table).preferences.state == before._replace(voice=False)
    assert table.available("close")


def test_a_finger_resting_in_the_history_or_on_the_pad(open_game):
    table = open_game("A 9 K 7 " * 2)
    taps(table, "spot deal repeat stake")
    tap_beside_a_resting_finger(table, "pad-9", "pad-1")
    assert table.text("pad-amount") == "€1"
    taps(table, "close history")
    tap_beside_a_resting_finger(table, "round-2", "round-1")
    assert backend(table).pages.replay.state.round_id == 1


@pytest.mark.parametrize("resting", ["attract", "begin", "language-sk"])
@pytest.mark.parametrize("tapped", ["attract", "language-en"])
def test_a_thumb_on_the_attract_screen(terminal, resting, tapped):
    table = terminal()
    if tapped == "attract":
        table.item("wanderer").setVisible(False)
    tap_beside_a_resting_finger(table, resting, tapped)
    assert table.text("purse") == "€50.00"
    assert table.available("spot")


def test_a_finger_resting_on_a_terminals_prompts(terminal):
    table = terminal()
    table.tap("language-en")
    table.advance(61)
    tap_beside_a_resting_finger(table, "prompt", "stay")
    table.tap("end-visit")
    tap_beside_a_resting_finger(table, "leave", "stay")
    assert table.available("spot")
    hold_corner(table)
    tap_beside_a_resting_finger(table, "pin-9", "pin-1")
    assert table.text("pin-status") == "•"


@pytest.mark.parametrize(("seconds", "moves"), [(1, "hit"), (2, "")])
def test_a_lone_finger_that_stays_down_is_no_tap(open_game, seconds, moves):
    table = open_game(PAIR)
    taps(table, "spot deal")
    touch(table, ("press", 0, middle(table, "hit")))
    table.advance(seconds)
    touch(table, ("release", 0, middle(table, "hit")))
    assert moves_made(table) == moves


def test_a_palm_that_lands_during_a_tap_does_not_block_it(open_game):
    table = open_game(PAIR)
    taps(table, "spot deal")
    hit, palm = middle(table, "hit"), middle(table, "felt")
    touch(table, ("press", 0, hit))
    touch(table, ("stationary", 0, hit), ("press", 1, palm))
    touch(table, ("release", 0, hit), ("stationary", 1, palm))
    touch(table, ("release", 1, palm))
    assert moves_made(table) == "hit"


def test_a_tap_on_the_spot_is_one_chip_however_long_the_program_stalls(open_game):
    table = open_game()
    touch(table, ("press", 0, middle(table, "spot")))
    time.sleep(1.1)  # Long enough for a held finger's third chip.
    QCoreApplication.processEvents()  # The timers run before the lift is seen.
    touch(table, ("release", 0, middle(table, "spot")))
    table.advance(2)
    assert cents(table, "stake") == 500


def scrolled(table):
    return next(view for view in shown(table, "scroller")).property("contentY")


def test_a_click_counts_at_once_after_the_wheel_reaches_the_end(open_game):
    table = open_game(size=(900, 500))
    table.tap("info")
    place = QPointF(450, 300)
    for _ in range(40):
        wheel = (QPoint(), QPoint(0, -120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
        QCoreApplication.sendEvent(table.window, QWheelEvent(place, place, *wheel))
    QTest.mouseClick(table.window, Qt.LeftButton, pos=middle(table, "about"))
    table.settle()
    assert table.text("version").startswith("Blackjack Mania")


@pytest.mark.parametrize("device", ["mouse", "finger"])
def test_the_scroll_bar_can_be_dragged(open_game, device):
    table = open_game(size=(900, 500))
    table.tap("info")
    top = table.item("scroll-bar").mapToScene(QPointF(5, 20)).toPoint()
    path = [top + QPoint(0, step * 30) for step in range(1, 6)]
    if device == "mouse":
        QTest.mousePress(table.window, Qt.LeftButton, pos=top)
        for point in path:
            QTest.mouseMove(table.window, point)
        QTest.mouseRelease(table.window, Qt.LeftButton, pos=path[-1])
    else:
        for change in [("press", top), *(("move", p) for p in path), ("release", path[-1])]:
            touch(table, (change[0], 0, change[1]))
    assert scrolled(table) > 300


@pytest.mark.parametrize(
    ("cards", "first", "second", "ready_after"),
    [
        ("2 6 3 10 2 2 2", "hit", "hit", 0.25),
        ("2 6 3 10 2 2 2", "hit", "stand", 0.25),
        (PAIR, "split", "stand", 0.5),  # It is another box's Stand now.
        ("6 9 5 10 9  2 2 2 2", "double", "repeat", 0.5),
    ],
)
def test_a_button_looks_ready_exactly_when_a_press_counts(
    open_game, cards, first, second, ready_after
):
    table = open_game(cards)
    taps(table, "spot deal")
    stop_clock(table)
    table.tap(first, wait=False)
    clock, point = backend(table).session.clock, middle(table, second)
    for seconds, ready in ((ready_after - 0.02, False), (0.04, True)):
        clock.skipped += seconds
        backend(table).tick()
        before = moves_made(table)
        assert table.item(second).property("available") == ready
        touch(table, ("press", 0, point))
        touch(table, ("release", 0, point))
        assert (moves_made(table) != before) == ready


@pytest.mark.parametrize("way_back", ["escape", "click", "touch"])
def test_escape_or_a_press_gives_the_keys_back_to_the_table(open_game, way_back):
    table = open_game("10 9 7 9")
    table.key(Qt.Key_Tab)
    assert table.window.activeFocusItem().objectName() == "chip-0.50"
    if way_back == "escape":
        table.key(Qt.Key_Escape)
    else:
        (table.click if way_back == "click" else table.tap)("chip-10")
    table.key(Qt.Key_Space)
    table.key(Qt.Key_Return)
    assert table.available("stand")
    assert fields(table)[1] == (500 if way_back == "escape" else 1000)


def test_a_panel_closed_by_a_click_leaves_the_keys_with_the_table(open_game):
    table = open_game()
    while table.window.activeFocusItem().objectName() != "info":
        table.key(Qt.Key_Tab)
    table.key(Qt.Key_Return)
    table.click("close")
    assert table.window.activeFocusItem().objectName() == "table"


@pytest.mark.parametrize("language", ["sk", "en"])
@pytest.mark.parametrize(
    ("cards", "move"),
    [
        ("8 6 8 10 3 2", "split"),
        ("6 6 5 10 9 9", "double"),
        ("10 9 2 10 2", "hit"),
        ("10 6 10 10 9", "stand"),
        ("10 10 6 9", "surrender"),
    ],
)
def test_the_charts_letters_are_keys(open_game, language, cards, move):
    table = open_game(cards, language=language, table="strip")
    taps(table, "spot deal statistics tab-strategy")
    letter = table.text("current-cell")[0]
    table.tap("close")
    table.key(getattr(Qt.Key, f"Key_{letter}"))
    assert moves_made(table) == move


@pytest.mark.parametrize(("tapped", "back"), [("stand", "repeat"), ("info", "close")])
def test_a_control_hidden_under_a_resting_finger_takes_the_next_tap(open_game, tapped, back):
    table = open_game("2 9 3 8 2 9 3 8 2 2 2")
    taps(table, "spot deal")
    tap_beside_a_resting_finger(table, "hit", tapped)
    table.tap(back)
    assert not table.item("hit").property("down")
    table.tap("hit")
    assert moves_made(table) == "hit"


def test_a_spot_covered_under_a_resting_finger_takes_the_next_chip(open_game):
    table = open_game()
    tap_beside_a_resting_finger(table, "spot", "info")
    taps(table, "close clear spot")
    assert fields(table)[1] == 500
