import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy

from blackjack_mania.engine.rules import MAXIMUM_STAKE, MINIMUM_STAKE, STAKE_STEP
from blackjack_mania.play.typed_amount import TypedAmount
from tests.ui.helpers import backend, faces, fields, middle, notice, taps, touch

WIN = "10 9 10 8 "


def keys_for(cents):
    euros, half = divmod(cents, 100)
    return [*str(euros or ""), *(["point", "5"] if half else [])]


def test_any_stake_takes_at_most_eight_taps(open_game):
    stakes = range(MINIMUM_STAKE, MAXIMUM_STAKE + 1, STAKE_STEP)
    for cents in stakes:
        typed = TypedAmount()
        for key in keys_for(cents):
            typed = typed.with_point() if key == "point" else typed.with_digit(int(key))
        assert typed.cents == cents
    longest = max(stakes, key=lambda cents: len(keys_for(cents)))
    pressed = ["stake", *(f"pad-{key}" for key in keys_for(longest)), "pad-ok"]
    table = open_game(purse="5000")
    taps(table, " ".join(pressed))
    assert (len(pressed), fields(table)[1], faces(table)) == (8, longest, [])


@pytest.mark.parametrize(
    ("keys", "stake"),
    [
        ("twice", 2500),
        ("last", 1250),
        ("half", 600),
        ("twice twice", 5000),
        ("half half half half half half", 50),
        ("twice 7", 700),
        ("4 twice", 800),
        ("last back back back 0", 12000),
    ],
)
def test_the_last_stake_twice_and_half(open_game, keys, stake):
    table = open_game(WIN, purse="500")
    taps(table, "stake pad-1 pad-2 pad-point pad-5 pad-ok deal stand")
    taps(table, " ".join(["stake", *(f"pad-{key}" for key in keys.split()), "pad-ok"]))
    assert (fields(table)[1], faces(table)) == (stake, [])


@pytest.mark.parametrize("mark", [Qt.Key_Period, Qt.Key_Comma])
def test_digits_can_be_typed(open_game, mark):
    table = open_game()
    for key in (Qt.Key_B, Qt.Key_1, Qt.Key_9, Qt.Key_Backspace, Qt.Key_2, mark, Qt.Key_5):
        table.key(key)
    table.key(Qt.Key_Return)
    assert fields(table) == (8750, 1250, 0)


@pytest.mark.parametrize(
    ("purse", "keys", "reason"),
    [
        ("5000", "1 point 2", "Stakes go in steps of €0.50."),
        ("5000", "1 point 0 0 0", "Type thousands with no point or comma."),
        ("5000", "0", "The table minimum is €0.50."),
        ("5000", "2 0 0 0 point 5", "The table maximum is €2,000.00."),
        ("5000", "1 0 0 0 0 0 0 0", "The table maximum is €2,000.00."),
        ("100", "1 0 1", "There is not enough in your purse."),
        ("100", "2 1", "That could take you past your daily loss limit."),
    ],
)
def test_an_amount_that_cannot_be_staked_says_why(open_game, purse, keys, reason):
    table = open_game(purse=purse)
    taps(table, "settings limit-20 limit-confirm close" if "limit" in reason else "")
    taps(table, "spot stake " + " ".join(f"pad-{key}" for key in keys.split()))
    assert not table.available("pad-ok")
    table.key(Qt.Key_Return)
    assert table.text("pad-reason") == reason
    table.tap("close")
    assert fields(table)[1] == 500


def test_undo_takes_the_whole_entry_back(open_game):
    table = open_game(purse="1000")
    taps(table, "spot stake pad-5 pad-0 pad-0 pad-ok chip-20 spot")
    stakes = [fields(table)[1]]
    for _ in range(3):
        table.tap("undo")
        stakes.append(fields(table)[1])
    assert stakes == [52000, 50000, 500, 0]


def test_the_pad_opens_only_between_real_rounds(open_game):
    table = open_game(WIN + "10 9 7 9")
    taps(table, "spot deal stand repeat")
    table.key(Qt.Key_B)
    assert (notice(table), table.available("pad-1")) == ("Finish this round first.", False)
    taps(table, "stand history round-1")
    table.key(Qt.Key_B)
    assert not table.available("pad-1")


def test_a_double_tap_that_opens_the_pad_types_nothing(open_game):
    table = open_game(size=(480, 320))
    point = middle(table, "stake")
    backend(table).session.clock.stop()
    for _ in range(2):
        touch(table, ("press", 0, point))
        touch(table, ("release", 0, point))
    assert table.text("pad-amount") == "€0.00"
    assert table.available("pad-1")


def test_a_player_who_keeps_tapping_a_chip_is_shown_the_spot(open_game):
    table = open_game()
    pointed = QSignalSpy(backend(table).staking.pointed)
    taps(table, "chip-5 chip-10")
    assert notice(table) == ""
    table.tap("chip-10")
    assert (notice(table), pointed.count()) == ("Tap the green spot to place a chip.", 1)
    taps(table, "spot chip-10 chip-10")
    assert (notice(table), pointed.count()) == ("", 1)


def test_a_slip_of_the_finger_adds_no_money(open_game):
    table = open_game()
    point = middle(table, "top-up")
    for _ in range(2):
        touch(table, ("press", 0, point))
        touch(table, ("release", 0, point))
        table.settle()
    assert fields(table)[0] == 10_000
    table.tap("top-up")
    assert fields(table)[0] == 110_000


def test_a_stake_of_the_whole_purse_can_be_halved_from_what_the_pad_shows(open_game):
    table = open_game("10 9 9 10")
    taps(table, "spot deal stand")
    table.stake(100)
    taps(table, "stake pad-half pad-ok")
    assert table.game.stake == 5000
