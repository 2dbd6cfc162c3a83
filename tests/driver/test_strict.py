"""Each kind of strict failure, and what a table does without `strict`."""

import pytest

from blackjack_mania.testing import open_table
from tests.ui.helpers import moves_made, stop_clock, taps

ACTS = {
    "tap": lambda table, name: table.tap(name),
    "click": lambda table, name: table.click(name),
    "hold": lambda table, name: table.hold(name, 1),
    "drag": lambda table, name: table.drag(name, "spot"),
}


def message(kind, act, *arguments):
    with pytest.raises(kind) as caught:
        act(*arguments)
    return str(caught.value)


def test_each_obstacle_has_its_reason_whatever_the_action(open_game):
    table = open_game("10 9 7 9", purse="15")

    def reasons(name):
        return {message(AssertionError, act, table, name) for act in ACTS.values()}

    assert reasons("deal") == {"'deal' is greyed out: the game would refuse it as 'spot-empty'"}
    assert reasons("chip-20") == {"'chip-20' is greyed out: the game would refuse it as 'no-funds'"}
    assert reasons("hit") == {"'hit' is hidden in phase 'betting'"}
    assert reasons("pad-1") == {"'pad-1' is hidden in phase 'betting'"}
    table.tap("settings")
    assert reasons("spot") == {"'spot' is covered by the settings page"}
    assert reasons("round-1") == {"'round-1' is hidden: the settings page is open"}
    table.tap("close")
    table.item("info").setX(table.item("settings").x())
    assert reasons("settings") == {"'settings' is covered by 'info'"}
    table.item("history").setY(-500)
    assert reasons("history") == {"'history' is hidden: it lies outside the window"}
    assert (table.game.stake, table.state["notice"]) == (0, "")


def test_a_name_that_the_game_never_has(open_game):
    table = open_game()
    for act in (table.available, table.text, table.item, table.tap, table.click):
        assert message(LookupError, act, "dobule").startswith(
            "the game has nothing named 'dobule': did you mean 'double'"
        )
    assert "'spot'" in message(LookupError, table.drag, "chip-5", "sopt")
    for never in ("box-13", "round-0", "round-N", "chip-2", "pin-10", "limit-7", "Hit", ""):
        assert "has nothing named" in message(LookupError, table.available, never)
    for later in ("box-12-card-11", "round-9000", "pin-0", "rule-decks-2", "table-strip"):
        assert not table.available(later)
        assert message(LookupError, table.text, later).endswith(f"no item named {later!r} now")


@pytest.mark.parametrize("wait", [True, False])
def test_one_card_too_few(open_game, wait):
    table = open_game("10s 9h 6d 7c")
    taps(table, "spot deal")
    assert message(AssertionError, table.tap, "stand", wait) == (
        "too few cards: all 4 in `cards` are used, and the round needs more "
        "(its cards so far: 10s 9h 6d 7c)"
    )


def test_without_cards_a_strict_table_deals_at_random(open_game):
    table = open_game(None)
    taps(table, "spot deal")
    assert len(table.state["boxes"][0]["cards"]) == 2


def test_a_strict_action_waits_for_its_control(open_game):
    table = open_game("8 6 8 10 3 2 4", speed="fast")
    taps(table, "spot deal")
    for move in ("split", "stand", "stand"):
        table.tap(move, wait=False)
    assert moves_made(table) == "split stand stand"


def test_the_shorthands_fail_with_the_reason(open_game):
    table = open_game("10 9 7 9", purse="15")
    assert "'no-funds'" in message(AssertionError, table.stake, "16")
    assert "off-step" in message(ValueError, table.stake, "1.20")
    assert "over-maximum" in message(ValueError, table.stake, 2001)
    table.stake("12,50")
    assert table.game.stake == 1250
    assert message(AssertionError, table.play, "stand") == "'stand' is hidden in phase 'betting'"
    table.tap("deal")
    assert "'round-in-progress'" in message(AssertionError, table.stake, "1")
    assert message(ValueError, table.play, "stand fold").startswith("moves: 'fold' is not a move")
    assert moves_made(table) == ""


def test_without_strict_nothing_raises(open_game):
    table = open_game("10 9 6", strict=False)
    assert not table.available("dobule")
    taps(table, "hit deal")
    assert "green spot" in table.state["notice"]
    taps(table, "spot deal settings stand")
    assert len(table.state["boxes"][0]["cards"]) == 2


@pytest.mark.parametrize("strict", [True, False])
@pytest.mark.parametrize(
    ("before", "first", "then"),
    [("spot deal", "stand", "repeat"), ("", "history", "close"), ("settings", "close", "spot")],
)
def test_what_is_available_can_be_tapped(open_game, qtbot, strict, before, first, then):
    table = open_game("10 9 10 8 " * 2, strict=strict)
    taps(table, before)
    table.tap(first, wait=False)
    qtbot.waitUntil(lambda: table.available(then), timeout=60_000)
    seen = table.state, table.available("close")
    table.tap(then)
    assert (table.state, table.available("close")) != seen


def test_a_control_under_the_finger_that_opened_its_page_is_not_available_yet(open_game):
    table = open_game(size=(480, 320))
    table.tap("settings")
    close = table.item("close").mapToScene(table.item("close").position() * 0)
    table.tap("close")
    table.item("settings").setPosition(
        table.item("settings").property("parent").mapFromScene(close)
    )
    stop_clock(table)
    table.tap("settings", wait=False)
    assert not table.available("close")
    table.settle()
    assert table.available("close")


def test_a_visit_that_has_just_ended_leaves_nothing_available(terminal):
    table = terminal()
    taps(table, "begin end-visit")
    stop_clock(table)
    table.tap("leave", wait=False)
    assert not table.available("begin")
    table.tap("begin")
    assert table.available("spot")


def test_on_the_attract_screen_any_tap_starts_a_visit(blackjack_table, terminal_options):
    table = blackjack_table(**terminal_options(), strict=False)
    assert (table.text("purse"), table.game.purse) == ("€50.00", 5000)
    table.tap("hit")
    assert table.available("end-visit")


def test_a_closed_table_says_so(qapp):
    with open_table() as table:
        game = table.game
    for act in (lambda: table.tap("spot"), table.settle, lambda: table.state, lambda: table.window):
        assert message(RuntimeError, act).startswith("this table is closed")
    assert game.purse == 100_000
