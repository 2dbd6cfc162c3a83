"""`state`, `game`, held fingers and pictures."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLineEdit

from blackjack_mania.engine.money import parse_amount
from blackjack_mania.engine.notation import round_as_json
from blackjack_mania.engine.tables import TABLES
from tests.rounds import stated
from tests.ui.helpers import backend, middle, taps, touch

ROUNDS = {
    "mania": ["8 6 8 10 K 3 5 9 2: split hit double", "6 A 5 7 K: yes double", "A A K 7: yes"],
    "strip": ["8 6 8 10 8 K 2 3 4 9: split split stand stand stand", "10 10 6 9: surrender"],
    "european": ["5 A 6 9 K: yes double"],
}


@pytest.mark.parametrize("name", ROUNDS)
def test_the_state_is_what_the_round_command_prints_after_every_move(open_game, name):
    rounds = [line.split(": ") for line in ROUNDS[name]]
    table = open_game(" ".join(cards for cards, _ in rounds), table=name)
    assert (table.state["phase"], table.state["boxes"]) == ("betting", [])
    for _, moves in rounds:
        purse = table.game.purse
        table.stake("10")
        table.tap("deal")
        for move in [None, *moves.split()]:
            if move:
                table.play(move)
            played = backend(table).game.seat.round
            cards = " ".join(map(str, played.cards))
            expected = stated(cards, " ".join(played.moves), 1000, purse, rules=TABLES[name])
            state = table.state
            assert state.pop("phase") == table.game.phase == expected.phase
            assert state.pop("dealer_line") == table.text("dealer-line") != ""
            assert state.pop("notice") == ""
            assert state.items() >= round_as_json(expected).items()
            assert table.game.purse == parse_amount(state["purse"])
        assert state["finished"]


def record(table):
    seen = []
    for name in ("phase", "purse", "stake", "win"):
        getattr(table.game, f"{name}Changed").connect(lambda new, n=name: seen.append((n, new)))
    table.game.settled.connect(lambda: seen.append("settled"))
    table.game.roundFinished.connect(lambda: seen.append("roundFinished"))
    return seen


def test_the_game_tells_a_result_only_after_the_cards(open_game):
    table = open_game("10 9 10 8", speed="fast")
    taps(table, "spot deal")
    seen, dealer_at_payout = record(table), []
    table.game.winChanged.connect(lambda: dealer_at_payout.append(table.text("dealer-total")))
    table.tap("stand", wait=False)
    state = table.state
    assert (state["finished"], state["returned"], state["legal"]) == (False, "0.00", [])
    assert (state["boxes"][0]["outcome"], table.game.win) == (None, 0)
    table.settle()
    assert dealer_at_payout == ["17"]
    assert seen == [
        ("phase", "dealing"),
        ("purse", 10500),
        ("win", 1000),
        ("phase", "finished"),
        "roundFinished",
        "settled",
    ]


def test_only_a_real_round_finishes_and_each_once(open_game):
    table = open_game("A 9 K 7 " * 2)
    seen = record(table)
    taps(table, "spot deal repeat history round-1 close close settings close")
    assert seen.count("roundFinished") == 2


def test_every_kind_of_action_settles_once(open_game):
    table = open_game("10 9 10 8")
    seen = record(table)
    keys = [lambda key=key: table.key(key) for key in (Qt.Key.Key_F1, Qt.Key.Key_Escape)]
    touches = [lambda n=n: table.tap(n) for n in ("spot", "info", "close", "deal", "stand")]
    silent = [lambda: table.tap("chip-10"), lambda: table.tap("deal", force=True)]
    for count, act in enumerate([*keys, *silent, *touches], 1):
        act()
        assert seen.count("settled") == count


def test_what_has_left_the_felt_has_no_text(open_game):
    table = open_game("K 9 Q 8")
    taps(table, "spot deal stand")
    assert (table.text("dealer-card-1"), table.text("insurance-amount")) == ("9h", "")
    table.stake(5)
    assert {table.text(name) for name in ("dealer-card-1", "box-1", "dealer-total")} == {""}


def test_keys_reach_a_table_whichever_window_opened_last(open_game, qtbot):
    first, second = open_game(), open_game()
    qtbot.addWidget(field := QLineEdit())
    field.show()
    for table in (first, second, first):
        table.key(int(Qt.Key.Key_Space))
    assert (first.game.stake, second.game.stake, field.text()) == (1000, 500, "")


def test_resizing_leaves_full_screen(open_game):
    table = open_game()
    table.key(Qt.Key.Key_F11)
    table._table.geometry._settled()
    table.resize(700, 500)
    table._table.geometry._settled()
    assert table.window.size().toTuple() == (700, 500)


def test_the_game_is_read_only(open_game):
    game = open_game().game
    with pytest.raises(AttributeError):
        game.purse = 5
    assert not game.setProperty("purse", 5)
    assert game.property("purse") == 10_000


def test_a_hold_takes_the_driven_clock(open_game):
    table = open_game()
    for seconds, chips in [(0, 1), (0.59, 1), (0.6, 2), (0.99, 2), (1, 3), (3, 8)]:
        table.hold("spot", seconds)
        assert table.game.stake == chips * 500, seconds
        table.tap("clear")


def test_time_passes_for_a_finger_that_a_test_keeps_down(terminal):
    table = terminal()
    table.hold("operator-corner", 2)
    assert not table.available("pin-1")
    touch(table, ("press", 0, middle(table, "operator-corner")))
    table.advance(4)
    assert table.available("pin-1")
    touch(table, ("release", 0, middle(table, "operator-corner")))


def test_a_settled_picture_is_the_same_at_every_speed(open_game, tmp_path):
    pictures = {}
    for speed in ("instant", "fast", "normal"):
        table = open_game("8 9 8 9 K A", size=(800, 600))
        taps(table, f"settings effects-high speed-{speed} close")
        for step, names in enumerate(("chip-10 spot deal split", "stand stand")):
            taps(table, names)
            table.screenshot(file := tmp_path / f"{speed}-{step}.png")
            assert QImage(file) == pictures.setdefault(step, QImage(file)), (speed, step)
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize(
    ("before", "name"), [("history", "round-1"), ("history round-1 replay-next", "replay-back")]
)
def test_a_replay_settles_when_it_opens_and_when_it_steps_back(open_game, qtbot, before, name):
    table = open_game("K 10 6 K")
    for step in f"spot deal stand {before}".split():
        table.tap(step)
    with qtbot.waitSignal(table.game.settled):
        table.tap(name, wait=False)
