"""No interface is kept while the table moves on: see the PySide6 traps in docs/developing.md."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tests.ui.helpers import middle, shown, taps
from tests.ui.states import all_states


def tree(node):
    for index in range(node.childCount()):
        child = node.child(index)
        if not child.state().invisible:
            yield child
            yield from tree(child)


def nodes(table):
    return list(tree(QAccessible.queryAccessibleInterface(table.window)))


def names(table):
    return [node.text(QAccessible.Name) for node in nodes(table)]


def button(table, name):
    (node,) = [node for node in nodes(table) if node.text(QAccessible.Name) == name]
    assert node.role() in (QAccessible.Button, QAccessible.RadioButton, QAccessible.CheckBox)
    return node


def press(table, name):
    button(table, name).actionInterface().doAction("Press")
    table.settle()


def has_name_and_action(item):
    node = QAccessible.queryAccessibleInterface(item)
    return bool(node and node.text(QAccessible.Name) and node.actionInterface().actionNames())


def announced(table):
    return table.item("announcer").property("announced")


def test_a_split_round_through_the_accessibility_interface_alone(open_game):
    table = open_game("8s 6h 8d 10c 3c Kh Qs 9d")
    for name in ("Chip €10.00", "Add €10.00 to the stake", "Deal"):
        press(table, name)
    assert "Dealer: 6 of hearts. Total 6." in names(table)
    assert "Your hand: 8 of spades, 8 of diamonds. Total 16." in names(table)
    assert "10 of clubs" not in str(names(table))
    press(table, "Split")
    press(table, "Double")
    press(table, "Stand")
    assert "Box 2: 8 of diamonds, king of hearts. Total 18. Win +€10.00" in names(table)
    assert {"PURSE €130.00", "STAKE €30.00", "WIN €60.00"} <= set(names(table))
    assert announced(table).startswith(
        "Dealer: 10 of clubs, 9 of diamonds. The dealer busts with 25. Box 1: Win. Box 2: Win. "
        "You win €30.00. Purse €130.00."
    )


def heard(table, key):
    table.item("announcer").setProperty("announced", "")
    table.key(key)
    return announced(table)


def test_a_keyboard_player_hears_what_is_new_and_what_to_press(open_game):
    table = open_game("10s Ah 2d 6c 4c")
    assert announced(table).startswith("Purse €100.00. Keys 1 to 5 choose a chip, and Space")
    keys = ("4", "Space", "Return", "H", "H", "Y", "H", "S", "Return")
    assert [heard(table, getattr(Qt, f"Key_{key}")) for key in keys] == [
        "Chip €10.00.",
        "Stake €10.00. Press Enter to deal.",
        "Your hand: 10 of spades, 2 of diamonds. You have 12. The dealer’s card: ace of hearts. "
        "Would you like insurance? It costs €5.00, and pays 2 to 1. Press Y for yes, N for no.",
        "Answer the dealer’s question first.",
        "Answer the dealer’s question first.",
        "The dealer has no blackjack. Your insurance is lost. You have 12. "
        "Press H to hit, S to stand.",
        "4 of clubs. You have 16. Press H to hit, S to stand.",
        "Dealer: 6 of clubs. The dealer has 17. Your hand: Loss. You lose €15.00. Purse €85.00. "
        "Press R to play the same stake again.",
        "Nothing is staked yet. Press R for the same stake again, or Space to place a chip.",
    ]
    table.item("announcer").setProperty("announced", "")
    table.advance(20)  # The refusal goes away, which is no news.
    assert announced(table) == ""
    assert "10 of spades, 2 of diamonds, 4 of clubs" in heard(table, Qt.Key_L)


def test_a_touch_player_is_told_no_keys(open_game):
    table = open_game("10s 9h 2d 6c")
    table.tap("deal", force=True)
    assert announced(table) == "Tap the green spot to place a chip."
    taps(table, "spot deal")
    assert announced(table).endswith("You have 12. The dealer’s card: 9 of hearts.")


def test_a_greyed_button_is_disabled_and_still_says_why(open_game):
    table = open_game("10 9 2 6")
    taps(table, "spot deal")
    assert [bool(button(table, it).state().disabled) for it in ("Hit", "Split")] == [False, True]
    table.tap("split", force=True)
    assert announced(table) == "You can split only two cards of the same value."


def test_arrows_choose_among_the_chips(open_game):
    table = open_game()
    table.key(Qt.Key_Tab)
    chosen = []
    for key in (Qt.Key_Right, Qt.Key_End, Qt.Key_Right, Qt.Key_Left, Qt.Key_Home):
        table.key(key)
        chosen.append(table.window.activeFocusItem().objectName())
        assert table.checked(chosen[-1])
    assert chosen == ["chip-1", "chip-20", "chip-20", "chip-10", "chip-0.50"]


def test_the_down_arrow_reads_a_page_to_its_end(open_game):
    table = open_game(size=(844, 390))
    table.key(Qt.Key_F1)
    stops = []
    while not stops or stops[-1] != "About and licences":
        table.key(Qt.Key_Down)
        node = QAccessible.queryAccessibleInterface(table.window.activeFocusItem())
        stops.append(node.text(QAccessible.Name))
        assert len(stops) < 150
    del node
    assert stops[:2] == ["Keys", "Choose a chip: 1 – 5"]
    assert middle(table, "about").y() < 390


def test_ctrl_plus_and_minus_change_the_text_size_within_its_limits(open_game):
    table = open_game()
    table.tap("settings")
    usual = table.item("speed-fast").property("size")
    sizes = []
    for key in (Qt.Key_Minus, *[Qt.Key_Plus] * 4, Qt.Key_Equal):
        QTest.keyClick(table.window, key, Qt.ControlModifier)
        table.settle()
        sizes.append(table.text("notice"))
    assert sizes == [f"Text size {size}%." for size in (100, 125, 150, 175, 200, 200)]
    assert table.item("speed-fast").property("size") == usual * 2
    table.resize(800, 560)
    assert table.text("notice") == "Text size 200%. This window has room for only 100%."


def test_a_visitors_text_size_ends_with_the_visit(terminal):
    table = terminal()
    taps(table, "begin settings text-size-200 close end-visit leave begin settings")
    assert table.checked("text-size-100")


def test_a_panel_hides_the_table_and_its_switches_tell_their_state(open_game):
    table = open_game()
    press(table, "Settings")
    assert "Deal" not in names(table)
    press(table, "Music")
    states = {node.text(QAccessible.Name): node.state().checked for node in nodes(table)}
    assert (states["Music"], states["Voice"], states["Language: English"]) == (0, 1, 1)


def test_every_control_has_a_name_and_nothing_covered_is_read(unpainted, tmp_path):
    for state, table in all_states("sk", tmp_path):
        for item in shown(table):
            if item.activeFocusOnTab() and item.isEnabled():
                assert has_name_and_action(item), (state, item.objectName())
        if table.state["page"]:
            table_item = table.item("table")
            beneath = [node.object() for node in nodes(table)]
            assert not [it for it in beneath if it and table_item.isAncestorOf(it)], state
        # Orca reads every label aloud whenever the focus enters what holds them.
        labels = [it for it in nodes(table) if it.role() == QAccessible.StaticText]
        assert [it.text(QAccessible.Name) for it in labels] == [], state


def tab_order(table):
    order = []
    while True:
        table.key(Qt.Key_Tab)
        focused = table.window.activeFocusItem()
        if focused.objectName() in order:
            return order
        assert len(shown(table, "focus-ring")) == 1
        order.append(focused.objectName())


def test_tab_goes_through_the_table_in_the_order_of_play(open_game):
    assert " ".join(tab_order(open_game())) == (
        "chip-0.50 chip-1 chip-5 chip-10 chip-20 spot stake top-up "
        "settings info history statistics learn lobby invitation-start invitation-dismiss"
    )


def test_hit_is_the_first_stop_in_a_round(open_game):
    table = open_game("5 9 5 6")
    taps(table, "spot deal")
    assert tab_order(table)[:5] == ["hit", "stand", "double", "split", "settings"]


def test_tab_stays_in_a_panel_and_scrolls_it(open_game):
    table = open_game(size=(844, 390))
    table.key(Qt.Key_F2)
    order = tab_order(table)
    assert {"close", "setting-sound", "language-sk", "limit-500"} <= set(order)
    assert "deal" not in order
    while table.window.activeFocusItem().objectName() != "coach-always":
        table.key(Qt.Key_Tab)
    assert middle(table, "coach-always").y() < 390 - 24
    table.key(Qt.Key_Space)
    assert table.item("coach-always").property("lit")


def test_the_focus_returns_to_the_button_that_opened_a_panel(open_game):
    table = open_game()
    while table.window.activeFocusItem().objectName() != "info":
        table.key(Qt.Key_Tab)
    table.key(Qt.Key_Enter)
    assert table.available("about")
    table.key(Qt.Key_Escape)
    assert table.window.activeFocusItem().objectName() == "info"


def test_the_focus_never_lands_on_a_button_that_has_just_appeared(open_game):
    table = open_game("10 9 7 9")
    taps(table, "spot")
    while table.window.activeFocusItem().objectName() != "deal":
        table.key(Qt.Key_Tab)
    table.key(Qt.Key_Return)
    assert table.window.activeFocusItem().objectName() == "table"
    table.key(Qt.Key_S)
    assert table.available("repeat")
