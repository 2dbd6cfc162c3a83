"""The lobby: our tables, the player's own, and what each costs."""

from contextlib import closing

from PySide6.QtCore import Qt

from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TableName
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players.own_tables import KEY, MOST_TABLES, LobbyTable, OwnTables
from blackjack_mania.testing import open_table
from tests.ui.helpers import fields, notice, shown, taps


def give_name(table, name):
    table.item("name").setProperty("text", name)
    table.tap("name-ok")


def own_tables(table):
    cards = [item for item in shown(table) if item.objectName().startswith("table-own-")]
    return [card.property("text").split(". ")[0] for card in cards]


def test_each_card_says_how_it_differs_and_what_that_costs(open_game, tmp_path):
    with open_table(data_dir=tmp_path, language="en", strict=True) as table:
        taps(table, "spot lobby")
        assert table.checked("table-mania")
        assert table.text("table-mania").endswith("Costs about 0.55 for every 100 staked.")
        assert table.text("table-european") == (
            "European. No hidden card, which helps the house. 0.11 worse than now. "
            "Costs about 0.66 for every 100 staked."
        )
        taps(table, "table-single-deck settings tables")
        assert table.text("table-mania").startswith("Mania. Blackjack pays 3:2, which helps you. 6")
        assert "1.29 better than now" in table.text("table-mania")
        assert fields(table)[1] == 500
    table = open_game("A 9 K 7", data_dir=tmp_path)
    taps(table, "spot deal")
    assert fields(table)[2] == 1100


def test_each_table_has_a_cloth_of_its_own_and_none_is_a_replays(open_game):
    table = open_game("A 9 K 7")
    taps(table, "spot deal history round-1")
    cloths = [table.item("felt").property("address")]
    taps(table, "close close")
    for choice in [*(f"table-{name}" for name in TableName), "tab-rules rule-decks-2 play-rules"]:
        taps(table, f"lobby {choice}")
        cloths.append(table.item("felt").property("address"))
    assert len(set(cloths)) == len(TableName) + 2


def test_each_rule_shows_what_it_would_do_and_changes_nothing_else(open_game):
    table = open_game()
    taps(table, "settings tables tab-rules")
    assert table.text("rule-blackjack_pays-6:5") == "6:5\n−1.36%"
    taps(table, "rule-double-any rule-boxes-4 rule-surrender-yes rule-hole_card-no")
    assert table.text("draft-cost").startswith("Returns 99.74%.")  # These are bratislava's rules.
    table.item("rule-hole_card-yes").forceActiveFocus()
    table.key(Qt.Key_Space)
    assert table.item("rule-hole_card-yes").hasActiveFocus()
    assert table.checked("rule-surrender-yes")
    taps(table, "play-rules lobby")
    assert (table.state["table"], own_tables(table)) == ("strip", [])


def test_rules_that_were_only_played_are_still_there_after_another_table(open_game):
    table = open_game()
    taps(table, "lobby tab-rules rule-decks-2 play-rules lobby tab-rules rule-decks-1 play-rules")
    taps(table, "lobby table-strip lobby tab-rules rule-boxes-3 play-rules lobby table-mania lobby")
    assert own_tables(table) == ["My table 1", "My table 2"]
    assert table.text("table-own-1").startswith("My table 1. 1 deck, which helps you. 0.")


def test_a_table_is_saved_changed_copied_and_removed(open_game, tmp_path):
    name = "<b>Dunaj %1"
    with open_table(cards="A 9 K 7", data_dir=tmp_path, language="en", strict=True) as table:
        taps(table, "lobby tab-rules rule-blackjack_pays-6:5 cloth-teal save-table close")
        assert table.checked("cloth-teal")  # Leaving the name's page loses nothing.
        table.tap("save-table")
        give_name(table, f" {name} ")
        assert (own_tables(table), table.state["table"]) == ([name], "mania")
        taps(table, "table-own-1 spot deal settings")
        assert (table.text("tables"), fields(table)[2]) == (f"Table: {name} · Change", 1100)
        teal = table.item("felt").property("address")
    table = open_game("A 9 K 7", data_dir=tmp_path)
    assert table.item("felt").property("address") == teal
    taps(table, "lobby change-own-1 copy-table name-table")
    table.item("name").setProperty("text", name.upper())
    assert table.text("name-reason") == "One of your tables has that name already"
    taps(table, "close tab-tables")
    assert table.text("tab-rules") == "Build your own"
    taps(table, "change-own-1 rule-blackjack_pays-3:2 cloth-wine save-table")
    assert own_tables(table) == [name, f"{name} (2)"]
    taps(table, "close repeat lobby change-own-1 remove-table remove-table-cancel remove-table")
    assert fields(table)[2] == 1250
    table.tap("remove-table-confirm")
    assert (own_tables(table), table.checked("table-mania")) == ([f"{name} (2)"], True)
    taps(table, "close history round-1")
    assert table.text("mode") == f"Replay · {name} (2)"


def test_a_saved_table_keeps_a_new_name_without_save(open_game):
    table = open_game()
    taps(table, "lobby tab-rules rule-decks-2 play-rules lobby change-own-1 name-table")
    give_name(table, "Dunaj")
    taps(table, "close lobby")
    assert own_tables(table) == ["Dunaj"]


def test_in_a_round_a_table_can_be_built_but_not_moved_to(open_game):
    table = open_game("10 9 6 9")
    taps(table, "lobby tab-rules rule-decks-2 play-rules spot deal lobby change-own-1 cloth-wine")
    taps(table, "save-table change-own-1 rule-decks-4")
    assert not (table.available("save-table") or table.available("play-rules"))
    taps(table, "!save-table")
    assert notice(table) == "Finish this round first."
    taps(table, "copy-table tab-tables")
    assert (table.checked("table-own-1"), table.available("table-own-2")) == (True, False)


def test_a_full_list_says_so_and_new_rules_can_still_be_played(open_game, tmp_path):
    tables = tuple(LobbyTable(RULE_BOOK, number=n + 1) for n in range(MOST_TABLES))
    with closing(Journal.open(tmp_path)) as journal:
        journal.save_value(KEY, OwnTables(tables).to_json())
    table = open_game(data_dir=tmp_path)
    taps(table, "lobby tab-rules rule-decks-2")
    assert ("is full" in table.text("lobby-status"), table.available("save-table")) == (True, False)
    taps(table, "play-rules lobby")
    assert own_tables(table)[-2:] == ["My table 24", "Your own rules"]


def test_on_a_full_disk_the_player_stays_and_is_told(open_game, monkeypatch):
    def full(*_):
        raise WriteFailedError(WriteFault.DISK_FULL, "full")

    table = open_game()
    table.tap("lobby")
    monkeypatch.setattr(Journal, "save_value", full)
    for choice in ("table-strip", "tab-rules rule-decks-2 play-rules"):
        taps(table, choice)
        assert notice(table).startswith("The disk is full")
        assert (table.state["page"], table.state["table"]) == ("lobby", "mania")
