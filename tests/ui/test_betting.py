import pytest
from PySide6.QtCore import QPoint, Qt

from tests.ui.helpers import (
    CHIPS,
    cents,
    faces,
    fields,
    middle,
    notice,
    place_stake,
    stop_clock,
    taps,
    touch,
    wait_until,
)


def test_d10_d11_a_new_table(blackjack_table):
    table = blackjack_table(language="en")
    assert fields(table) == (100_000, 0, 0)
    assert table.item("chip-5").property("selected")
    assert table.text("play-money") == "Play money"
    assert notice(table) == ""


def test_r19_the_arrow_stands_under_the_selected_chip(open_game):
    table = open_game()
    for name in CHIPS:
        table.tap(f"chip-{name}")
        chip, arrow = middle(table, f"chip-{name}"), middle(table, "chip-arrow")
        assert abs(chip.x() - arrow.x()) <= 1
        assert arrow.y() > chip.y()


def test_r20_r21_d8_chips_mix_and_come_back(open_game):
    table = open_game()
    taps(table, "spot chip-0.50 spot chip-20 spot")
    assert fields(table) == (7450, 2550, 0)
    table.tap("undo")
    assert fields(table) == (9450, 550, 0)
    table.tap("clear")
    assert fields(table) == (10000, 0, 0)
    assert not any(map(table.available, ("undo", "clear", "deal", "repeat")))


def test_r22_d6_the_result_stays_until_a_chip_or_repeat(open_game):
    table = open_game("6 9 5 10 9  10 9 10 8")
    taps(table, "chip-10 spot deal double chip-1")
    assert fields(table) == (12000, 2000, 4000)
    table.tap("spot")
    assert fields(table) == (11900, 100, 0)
    assert faces(table) == []
    assert not table.available("repeat")
    taps(table, "undo repeat")
    assert fields(table) == (11000, 1000, 0)  # The initial stake, not the doubled one.
    assert len(faces(table)) == 4


@pytest.mark.parametrize(
    ("purse", "cards", "before", "control", "reason"),
    [
        ("15", "", "", "chip-20", "not enough"),
        ("15", "", "chip-10 spot", "spot", "not enough"),
        ("15", "6 9 5 10", "chip-10 spot deal", "double", "not enough"),
        ("15", "8 9 8 10", "chip-10 spot deal", "split", "not enough"),
        ("12", "8 A 9 5", "chip-10 spot deal", "yes", "not enough"),
        ("15", "10 10 7 9", "chip-10 spot deal stand", "repeat", "not enough"),
        ("100", "10 9 7 9", "spot deal", "double", "9, 10 or 11"),
        ("100", "10 9 7 9", "spot deal", "split", "same value"),
        ("100", "10 9 7 9", "spot deal", "spot", "Finish this round"),
        ("100", "10 9 7 9", "spot deal", "top-up", "Finish this round"),
        ("100", "", "", "deal", "green spot"),
    ],
)
def test_d9_what_is_unavailable_says_why(open_game, purse, cards, before, control, reason):
    table = open_game(cards, purse=purse)
    taps(table, before)
    held = fields(table)
    assert not table.available(control)
    table.tap(control, force=True)
    assert reason in notice(table)
    assert fields(table) == held


def test_d9_the_table_maximum(open_game):
    table = open_game(purse="5000")
    place_stake(table, 199_950)
    assert [name for name in CHIPS if table.available(f"chip-{name}")] == ["0.50"]
    table.tap("chip-1", force=True)
    assert notice(table) == "The table maximum is €2,000.00."


def test_d10_a_top_up_is_suggested_only_below_the_minimum_and_is_no_win(open_game):
    table = open_game("10 10 7 9  10 10 7 9", purse="1")
    taps(table, "chip-0.50 spot deal stand")
    assert notice(table) == ""
    taps(table, "repeat stand")
    assert "below the minimum" in notice(table)
    assert fields(table) == (0, 50, 0)
    table.tap("top-up")
    assert fields(table) == (100_000, 50, 0)
    assert table.text("sitting").endswith("−€1.00")


def test_a_purse_beyond_32_bits_is_exact(open_game):
    table = open_game("A 9 K 7", purse="30000000.25")
    taps(table, "spot deal")
    assert table.text("purse") == "€30,000,007.75"


def test_d11_a_held_finger_adds_chips_slowly_until_it_lifts(open_game):
    table = open_game(purse="1000")
    stop_clock(table)
    spot, stakes = middle(table, "spot"), []
    touch(table, ("press", 0, spot))
    for seconds in (0.55, 0.1, 0.4, 2):
        table.advance(seconds)
        stakes.append(cents(table, "stake"))
    touch(table, ("release", 0, spot))
    table.advance(5)
    assert (stakes, cents(table, "stake")) == ([500, 1000, 1500, 4000], 4000)


def test_d11_a_held_finger_stops_at_the_purse(open_game):
    table = open_game(purse="17")
    touch(table, ("press", 0, middle(table, "spot")))
    wait_until(lambda: "not enough" in notice(table))
    assert fields(table) == (200, 1500, 0)
    touch(table, ("release", 0, middle(table, "spot")))


@pytest.mark.parametrize(("miss", "stake"), [(QPoint(0, 0), 2000), (QPoint(-250, -60), 0)])
def test_d11_a_chip_can_be_dragged_to_the_spot(open_game, miss, stake):
    table = open_game()
    start, end = middle(table, "chip-20"), middle(table, "spot") + miss
    touch(table, ("press", 0, start))
    for step in range(1, 11):
        touch(table, ("move", 0, start + (end - start) * (step / 10)))
    touch(table, ("release", 0, end))
    table.settle()
    assert cents(table, "stake") == stake


def test_overlapping_fingers_on_the_spot_all_count(open_game):
    table = open_game(speed="normal")
    one, two = middle(table, "spot") - QPoint(0, 15), middle(table, "spot") + QPoint(0, 15)
    for _ in range(3):
        touch(table, ("press", 0, one))
        touch(table, ("stationary", 0, one), ("press", 1, two))
        touch(table, ("release", 0, one), ("stationary", 1, two))
        touch(table, ("release", 1, two))
    assert cents(table, "stake") == 3000


def test_the_plus_key_picks_the_first_chip_as_in_the_release(open_game):
    table = open_game()
    table.key(Qt.Key_Plus)
    table.tap("spot")
    assert fields(table)[1] == 50
