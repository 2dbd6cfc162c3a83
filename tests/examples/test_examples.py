"""Examples of the UI driver. They use only what docs/automation.md describes."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage


@pytest.fixture
def dealt(blackjack_table):
    """A table in English with a purse of 100, where a stake of 10 has just been dealt."""

    def deal(cards, **options):
        table = blackjack_table(cards=cards, purse=100, language="en", **options)
        table.stake("10")
        table.tap("deal")
        return table

    return deal


def test_cards_and_totals(dealt):
    table = dealt("Ah 9c 6d Ks")
    assert [table.text(f"box-1-card-{n}") for n in (1, 2)] == ["Ah", "6d"]
    assert table.text("box-1") == "7 / 17"
    assert table.text("dealer-card-2") == ""  # It is face down.
    assert table.state["dealer"] == {"cards": ["9c"], "total": 9}


def test_a_blackjack_pays_three_to_two(dealt):
    table = dealt("A 9 K 7")
    assert table.state["boxes"][0]["outcome"] == "blackjack"
    assert table.game.purse == 11500


def test_a_split(dealt):
    table = dealt("8 9 8 10 K 10")
    table.play("split stand stand")
    assert [box["total"] for box in table.state["boxes"]] == [18, 18]
    assert [box["outcome"] for box in table.state["boxes"]] == ["lose", "lose"]
    assert table.text("box-2-amount") == "−€10.00"


def test_insurance(dealt):
    table = dealt("10 A 9 K")
    assert (table.state["phase"], table.state["legal"]) == ("insurance", ["yes", "no"])
    table.play("yes")
    assert table.text("insurance-amount") == "+€10.00"
    assert table.text("purse") == "€100.00"


def test_a_refusal_says_why(dealt, qtbot):
    table = dealt("10 9 7 9")
    assert not table.available("split")
    with qtbot.waitSignal(table.game.refused) as refusal:
        table.tap("split", force=True)
    assert refusal.args == ["not-a-pair"]
    assert "same value" in table.state["notice"]


def test_strict_mode_catches_a_slip(dealt):
    table = dealt("10 9 7 9")
    with pytest.raises(AssertionError, match="'double' is greyed out"):
        table.tap("double")
    with pytest.raises(LookupError, match="did you mean 'double'"):
        table.available("dobule")


def test_waiting_for_a_round_to_be_played_out(dealt, qtbot):
    table = dealt("10 9 10 8", speed="fast")
    with qtbot.waitSignal(table.game.roundFinished, timeout=60_000):
        table.tap("stand", wait=False)
    assert (table.game.phase, table.game.win) == ("finished", 2000)


def test_a_dragged_chip(blackjack_table, qtbot):
    table = blackjack_table()
    with qtbot.waitSignal(table.game.stakeChanged):
        table.drag("chip-20", "spot")
    assert table.game.stake == 2000


def test_the_stake_pad(blackjack_table):
    table = blackjack_table(language="sk")
    for name in ("stake", "pad-7", "pad-point", "pad-5", "pad-ok"):
        table.tap(name)
    assert table.text("stake") == "7,50 €"


def test_the_keyboard(dealt):
    table = dealt("5 9 6 8 K")
    table.key(Qt.Key.Key_D)
    assert table.state["staked"] == "20.00"


def test_a_replay(dealt):
    table = dealt("10 9 6 8 K")
    table.play("hit")
    table.tap("history")
    table.tap("round-1")
    assert table.state["boxes"][0]["total"] == 16
    table.tap("replay-next")
    assert table.state["boxes"][0]["outcome"] == "bust"


def test_the_coach_counts_a_mistake(dealt):
    table = dealt("10 6 10 10 K")
    for name in ("settings", "coach-mistakes", "close"):
        table.tap(name)
    table.play("hit")
    assert "Stand" in table.state["notice"]
    table.tap("statistics")
    assert table.text("mistakes").startswith("−€")


def test_another_table(dealt):
    table = dealt("10 10 6 9", table="strip", rules={"decks": 2})
    table.play("surrender")
    assert table.state["returned"] == "5.00"


def test_the_operators_menu(blackjack_table, tmp_path):
    set_pin = [sys.executable, "-m", "blackjack_mania", "set-pin", "--data-dir", tmp_path]
    subprocess.run(set_pin, input=b"2468\n", check=True)
    config = tmp_path / "terminal.toml"
    config.write_text('language = "en"\nstarting_purse = 50')
    table = blackjack_table(cards="A 9 K 7", terminal=config, data_dir=tmp_path)
    table.tap("begin")
    table.stake("5")
    table.tap("deal")
    table.hold("operator-corner", 3)
    for key in (*"2468", "enter"):
        table.tap(f"pin-{key}")
    assert table.text("meter-staked") == "€5.00"


def test_comparing_pictures(dealt, tmp_path):
    for speed in ("instant", "fast"):
        dealt("A 9 K 7", speed=speed).screenshot(tmp_path / f"{speed}.png")
    assert QImage(tmp_path / "instant.png") == QImage(tmp_path / "fast.png")
