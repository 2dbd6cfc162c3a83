"""Nothing makes a move that the player did not mean."""

import random

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest

from blackjack_mania.journal.check import check
from blackjack_mania.journal.reader import Reader
from tests.ui.helpers import (
    backend,
    faces,
    fields,
    middle,
    moves_made,
    shown,
    stop_clock,
    taps,
    touch,
    wait_until,
)
from tests.ui.monkey import random_input, seeded_cards
from tests.ui.states import SIZES

SPLIT = "8 6 8 10 3 2 4 5 6"


@pytest.mark.parametrize("speed", ["instant", "fast"])
@pytest.mark.parametrize("device", ["tap", "click"])
@pytest.mark.parametrize(
    ("cards", "before", "control", "moves"),
    [
        (SPLIT, "split", "stand", "split stand"),
        ("2 6 3 10 2 2 2", "", "hit", "hit"),
        ("6 9 5 10 9", "", "double", "double"),  # Repeat appears in its place.
        ("6 A 5 5 9", "", "yes", "yes"),  # Double appears in its place.
    ],
)
def test_a_double_tap_is_one_move(open_game, speed, device, cards, before, control, moves):
    table = open_game(cards, speed=speed)
    taps(table, f"spot deal {before}")
    stop_clock(table)
    getattr(table, device)(control, wait=False)
    getattr(table, device)(control, force=True)
    assert moves_made(table) == moves


def test_a_key_pressed_twice_is_one_move(open_game):
    table = open_game(SPLIT)
    taps(table, "spot deal split")
    stop_clock(table)
    table.key(Qt.Key_S, wait=False)
    table.key(Qt.Key_S)
    assert moves_made(table) == "split stand"


def test_a_double_tap_on_top_up_adds_once(open_game):
    table = open_game()
    stop_clock(table)
    table.tap("top-up", wait=False)
    table.tap("top-up", force=True)
    assert fields(table)[0] == 110_000


def test_a_double_tap_that_closes_a_panel_does_not_reach_the_table(open_game):
    table = open_game("10 6 10 10 K")
    taps(table, "spot deal settings")
    stop_clock(table)
    table.key(Qt.Key_Escape, wait=False)
    assert not table.available("hit")
    table.tap("hit", force=True)
    assert moves_made(table) == ""
    taps(table, "stand settings")
    table.tap("close", wait=False)
    table.tap("spot", force=True)
    assert len(faces(table)) == 5  # A chip on the spot would have swept them away.


def test_the_driver_leaves_a_hidden_control_alone_and_raises_the_games_errors(open_game):
    table = open_game("6 9 5 10", strict=False)
    taps(table, "spot deal repeat")  # Double is in its place.
    assert moves_made(table) == ""
    backend(table).stage.settled.connect(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.tap("stand")


def test_a_held_key_is_one_move(open_game):
    table = open_game("2 6 3 10 2 2 2")
    taps(table, "spot deal")
    QTest.keyPress(table.window, Qt.Key_H)
    for _ in range(3):
        table.settle()
        again = QKeyEvent(QEvent.KeyPress, Qt.Key_H, Qt.NoModifier, "h", True)
        QCoreApplication.sendEvent(table.window, again)
    QTest.keyRelease(table.window, Qt.Key_H)
    assert moves_made(table) == "hit"


@pytest.mark.parametrize("together", [True, False])
def test_two_fingers_on_two_buttons_make_no_move(open_game, together):
    table = open_game(SPLIT)
    taps(table, "spot deal")
    hit, stand = middle(table, "hit"), middle(table, "stand")
    if together:
        touch(table, ("press", 0, hit), ("press", 1, stand))
        touch(table, ("release", 0, hit), ("release", 1, stand))
    else:
        touch(table, ("press", 0, hit))
        touch(table, ("stationary", 0, hit), ("press", 1, stand))
        touch(table, ("release", 0, hit), ("stationary", 1, stand))
        table.settle()
        touch(table, ("release", 1, stand))
    table.settle()
    assert moves_made(table) == ""
    table.tap("split")
    assert moves_made(table) == "split"


def test_a_finger_that_slides_off_makes_no_move(open_game):
    table = open_game(SPLIT)
    taps(table, "spot deal")
    away = middle(table, "hit") - QPoint(0, 200)
    touch(table, ("press", 0, middle(table, "hit")))
    touch(table, ("move", 0, away))
    touch(table, ("release", 0, away))
    assert moves_made(table) == ""


def test_input_during_playback_is_dropped_not_queued(open_game):
    table = open_game("10 9 6 8 K", speed="fast")
    taps(table, "spot deal")
    table.tap("hit", wait=False)
    backend(table).session.clock.skipped += 5  # Past the double-tap guard: only playback is left.
    backend(table).tick()
    assert backend(table).stage.playing
    table.tap("repeat", wait=False, force=True)
    table.tap("spot", wait=False, force=True)
    table.key(Qt.Key_R)
    assert fields(table) == (9500, 500, 0)


def test_a_press_that_began_during_playback_is_dropped(open_game):
    table = open_game(SPLIT, speed="fast")
    taps(table, "spot deal split")
    table.tap("stand", wait=False)
    touch(table, ("press", 0, middle(table, "stand")))
    table.settle()
    touch(table, ("release", 0, middle(table, "stand")))
    assert moves_made(table) == "split stand"


def test_a_press_shows_at_once(open_game):
    table = open_game()
    table.tap("spot")
    before = table.window.grabWindow()
    touch(table, ("press", 0, middle(table, "deal")))
    assert table.window.grabWindow() != before
    touch(table, ("release", 0, middle(table, "deal")))


@pytest.mark.parametrize(("seed", "speed", "count"), [(1, "instant", 2500), (2, "fast", 700)])
def test_random_input_leaves_the_right_purse(unpainted, open_game, tmp_path, seed, speed, count):
    chance = random.Random(seed)
    table = open_game(seeded_cards(chance, 3000), purse="5000", data_dir=tmp_path, speed=speed)
    for step in range(count):
        if step % 60 == 59:
            table.resize(*chance.choice(SIZES[1:]))
        elif step % 100 == 50:
            backend(table).preferences.edit("language", chance.choice(("sk", "en")))
            backend(table).preferences.edit("speed", speed)
        random_input(table, chance, wait=speed == "instant" or step % 25 == 0)
    wait_until(lambda: not backend(table).stage.playing)
    while shown(table, "close"):
        table.tap("close")
    table.advance(1)
    spot = backend(table).session.sitting.seat.stake
    result = check(tmp_path)
    with Reader(tmp_path) as reader:
        net = sum(row.returned - row.staked for row in reader.rounds())
    in_play = fields(table)[1] if table.available("stand") or table.available("no") else 0
    assert result.ok
    assert result.rounds >= (40 if speed == "instant" else 2)
    assert fields(table)[0] == result.purse - spot
    assert (result.purse + in_play - net - 500_000) % 100_000 == 0  # The rest is top-ups.
