"""No interface is kept while the table moves on: see the PySide6 traps in docs/developing.md."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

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
    return table.item("screen").property("announced")


def test_a_split_round_through_the_accessibility_interface_alone(open_game):
    table = open_game("8s 6h 8d 10c 3c Kh Qs 9d")
    for name in ("Chip €10.00", "Add €10.00 to the stake", "Deal"):
        press(table, name)
    assert "Dealer: 6 of hearts. Total 6." in names(table)
    assert "Your hand: 8 of spades, 8 of diamonds. Total 16." in names(table)
    assert "10 of clubs" not in str(names(table))
    assert "Total 16" in announced(table)
    press(table, "Split")
    assert "Playing box 1" in announced(table)
    press(table, "Double")
    assert "Playing box 2" in announced(table)
    press(table, "Stand")
    assert "Box 2: 8 of diamonds, king of hearts. Total 18. Win +€10.00" in names(table)
    assert {"PURSE €130.00", "STAKE €30.00", "WIN €60.00"} <= set(names(table))
    for part in ("10 of clubs", "Total 25", "Win +€20.00", "you win", "PURSE €130.00"):
        assert part in announced(table)


def test_stakes_questions_and_refusals_are_announced(open_game):
    table = open_game("10 A 9 5")
    table.key(Qt.Key_Space)
    assert "STAKE €5.00" in announced(table)
    table.key(Qt.Key_Return)
    assert "insurance" in announced(table)
    table.key(Qt.Key_H)
    assert "Answer the dealer’s question first." in announced(table)


def test_a_panel_hides_the_table_and_its_switches_tell_their_state(open_game):
    table = open_game()
    press(table, "Settings")
    assert "Deal" not in names(table)
    press(table, "Music")
    states = {node.text(QAccessible.Name): node.state().checked for node in nodes(table)}
    assert (states["Music"], states["Voice"], states["Language: English"]) == (0, 1, 1)


def test_every_control_has_a_role_and_a_name(unpainted, tmp_path):
    for state, table in all_states("sk", tmp_path):
        for item in shown(table):
            if item.activeFocusOnTab() and item.isEnabled():
                assert has_name_and_action(item), (state, item.objectName())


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
        "chip-0.50 chip-1 chip-5 chip-10 chip-20 spot clear undo deal repeat stake top-up "
        "settings info history statistics learn invitation-start invitation-dismiss"
    )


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
