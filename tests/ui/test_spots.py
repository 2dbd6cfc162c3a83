"""Three spots, through every way of staking and every page that tells of a round."""

import csv
import json

from PySide6.QtCore import Qt

from tests.ui.helpers import cents, fields, notice, shown, taps
from tests.ui.test_accessibility import heard

# A blackjack, 16 and 11 against a 9.
DEAL = "As 10h 6d 9c Kh 6c 5s 8d 9h 9s"


def stakes(table):
    return [table.text(spot) for spot in ("spot-1", "spot-2", "spot-3")]


def test_only_the_rule_books_table_has_one_spot(open_game):
    table = open_game()
    assert [table.available(spot) for spot in ("spot-1", "spot-2", "spot-3")] == [0, 1, 0]
    taps(table, "lobby table-european spot-1 spot spot-3 lobby table-mania")
    assert (fields(table), shown(table, "spot-1")) == ((9500, 500, 0), [])


def test_chips_go_on_any_spot_by_tap_hold_drag_pad_keys_and_the_driver(open_game):
    table = open_game(table="strip")
    table.hold("spot-1", 1.1)
    table.drag("chip-20", "spot-3")
    taps(table, "chip-1 spot")
    assert stakes(table) == ["€15.00", "€1.00", "€20.00"]
    taps(table, "stake pad-spot-3 pad-7 pad-ok")
    for key in (Qt.Key_Left, Qt.Key_Left, Qt.Key_1, Qt.Key_Space):
        table.key(key)
    table.stake("2.50", spot=2)
    assert (stakes(table), fields(table)) == (["€15.50", "€2.50", "€7.00"], (7500, 2500, 0))
    table.tap("clear")
    assert (stakes(table), fields(table)) == (["", "", ""], (10000, 0, 0))


def test_a_keyboard_player_hears_each_spot_in_turn(open_game):
    table = open_game(DEAL, table="strip")
    for key in ["Space", "Left", "Space", "Right", "Right", "Space"]:
        table.key(getattr(Qt, f"Key_{key}"))
    said = [heard(table, key) for key in (Qt.Key_Return, Qt.Key_H, Qt.Key_D)]
    assert said[0].startswith(
        "Left spot: ace of spades, king of hearts. You have blackjack! Middle"
    )
    assert said[1].startswith(
        "9 of hearts. 25 is too many. Right spot: 6 of diamonds, 5 of spades."
    )
    assert "You win €12.50" in said[2]


def test_the_coach_the_statistics_the_history_and_the_exports_follow(open_game, tmp_path):
    table = open_game(DEAL, table="strip", data_dir=tmp_path)
    taps(table, "settings coach-mistakes close chip-10 spot-1 chip-5 spot chip-20 spot-3 deal hit")
    assert notice(table)  # Surrender was better.
    table.tap("double")
    settled = table.state["boxes"]
    assert [(box["spot"], box["returned"]) for box in settled] == [
        (1, "25.00"),
        (2, "0.00"),
        (3, "80.00"),
    ]
    assert [cents(table, f"box-{box}-amount") for box in (1, 2, 3)] == [1500, -500, 4000]
    assert table.item("dealer-line").property("words").endswith("+€50.00")
    table.tap("statistics")
    assert (cents(table, "net"), table.text("accuracy")) == (5000, "50.0%")
    taps(table, "close history export-csv export-json round-1 replay-next replay-next")
    assert (table.state["mode"], table.state["boxes"]) == ("replay", settled)
    (row,) = csv.DictReader(next(tmp_path.glob("*.csv")).read_text("utf-8").splitlines())
    assert (row["spots"], row["spot stakes"], row["box 3"]) == (
        "1 2 3",
        "10.00 5.00 20.00",
        "6d 5s 9s",
    )
    (entry,) = json.loads(next(tmp_path.glob("*-20*.json")).read_text("utf-8"))
    assert (entry["stakes"], entry["boxes"]) == (["10.00", "5.00", "20.00"], settled)
