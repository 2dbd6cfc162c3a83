"""Small things about the table's look, each of which was once wrong."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from blackjack_mania.playback.chips import stack
from tests.ui.helpers import middle, shown, taps, touch, wait_until


def tip(table):
    return [words.property("text") for it in shown(table, "tip") for words in it.childItems()]


def test_a_top_icon_is_named_on_hover_on_a_long_press_and_on_focus(open_game):
    table = open_game()
    QTest.mouseMove(table.window, middle(table, "history"))
    wait_until(lambda: tip(table) == ["History"], 10)
    QTest.mouseMove(table.window, middle(table, "deal"))
    touch(table, ("press", 0, middle(table, "settings")))
    wait_until(lambda: tip(table) == ["Settings"], 10)
    touch(table, ("move", 0, middle(table, "deal")))
    touch(table, ("release", 0, middle(table, "deal")))
    while table.window.activeFocusItem().objectName() != "statistics":
        table.key(Qt.Key_Tab)
    assert tip(table) == ["Statistics"]


def test_no_tip_shows_by_itself(open_game):
    table = open_game(size=(360, 560))
    table.resize(390, 844)
    assert not any(it.property("hovered") for it in shown(table))


def test_the_arrow_calms_down_once_the_player_has_staked(open_game):
    table = open_game("A 9 K 7")
    loud = table.item("spot-arrow").opacity()
    taps(table, "spot deal")
    assert (loud, [arrow.opacity() for arrow in shown(table, "spot-arrow")]) == (1, [0.5])


def test_only_numbers_have_tabular_figures(open_game):
    texts = {it.property("text"): it.property("tabular") for it in shown(open_game())}
    assert (texts["€100.00"], texts["Take the three-minute lesson"]) == (True, False)


def test_a_large_stake_stands_tall():
    assert [len(stack(euros * 100)) for euros in (5, 100, 500, 2000)] == [1, 5, 9, 10]


def test_a_doubled_card_keeps_its_index_upright(open_game):
    table = open_game("6 9 5 10 9")
    taps(table, "spot deal double")
    card = table.item("box-1-card-3")
    faces = [it for it in shown(table) if card.isAncestorOf(it) and it.property("rank")]
    assert [face.property("sideways") for face in faces] == [True]
