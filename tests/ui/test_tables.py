"""Play under other tables' rules."""

import json
import shlex
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from blackjack_mania.cli.main import main
from blackjack_mania.journal.check import check
from blackjack_mania.odds import cache, library
from blackjack_mania.testing import open_table
from tests.ui.helpers import (
    backend,
    cents,
    faces,
    fields,
    middle,
    notice,
    shown,
    taps,
    touch,
    wait_until,
)

FOUR_BOXES = "8s 6h 8h 10c  8d 10s  8c Qs  3s 2s  9s  2h 7h  Kh  3d"


def words(table):
    return {item.property("text") for item in shown(table)}


def test_t8_the_table_changes_only_between_rounds(open_game, tmp_path):
    with open_table(cards="10 10 6 9", table="strip", data_dir=tmp_path, language="en") as table:
        taps(table, "spot deal settings tables")
        assert not table.available("table-mania")
        for change in ("press", "release"):
            touch(table, (change, 0, middle(table, "table-mania")))
        assert notice(table) == "Finish this round first."
    table = open_game("10 10 6 9", data_dir=tmp_path)
    table.tap("surrender")  # The resumed round keeps its rules, and the next is the rule book's.
    assert (fields(table)[2], table.text("dealer-line")) == (250, "Half of your stake comes back.")
    table.tap("repeat")
    assert not shown(table, "surrender")
    assert check(tmp_path).ok


@pytest.mark.parametrize("by_keys", [False, True])
def test_four_boxes_and_their_replay_and_command(open_game, capsys, by_keys):
    table = open_game(FOUR_BOXES, table="strip")
    taps(table, "spot deal")
    keys = {"split": Qt.Key_P, "double": Qt.Key_D, "hit": Qt.Key_H, "stand": Qt.Key_S}
    for move in ["split", "split", "split", "double", "hit", "hit", "stand", "hit", "stand"]:
        table.key(keys[move]) if by_keys else table.tap(move)
    assert [table.text(f"box-{n}") for n in (1, 2, 3, 4)] == ["20", "19", "28", "18"]
    assert [table.text(f"box-{n}-card-1") for n in (1, 2, 3, 4)] == ["8s", "8c", "8d", "8h"]
    table.key(Qt.Key_L)
    assert "Box 3: 8 of diamonds, queen of spades" in table.item("announcer").property("announced")
    taps(table, "settings tables table-mania history round-1")
    assert table.text("mode-detail").endswith("Move 4 of 9: Double")  # Just before the mistake.
    taps(table, "replay-next " * 5 + "replay-copy")
    assert table.text("box-4") == "18"
    assert main([*shlex.split(QGuiApplication.clipboard().text())[1:], "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["boxes"]) == 4


def test_t5_t7_the_deal_without_a_hole_card(open_game):
    table = open_game("5s Ah 6d 9c Ks", table="european", speed="fast")
    taps(table, "chip-10 spot deal")
    assert faces(table) == ["5s", "Ah", "6d"]
    taps(table, "yes double")
    assert [cents(table, f"{name}-amount") for name in ("box-1", "insurance")] == [-2000, 1000]
    assert table.text("dealer-stamp") == "Blackjack"


@pytest.mark.parametrize(
    ("name", "language", "printed", "told"),
    [
        ("single-deck", "en", "6%20TO%205", {"Double down on 10, 11", "No even money"}),
        ("downtown", "en", "soft%2017", {"Split to 4 boxes", "2 decks, shuffled every round"}),
        (
            "vegas",
            "en",
            "soft%2017",
            {"Two cards of the same value split, and may split again, aces too."},
        ),
        (
            "bratislava",
            "en",
            "3%20TO%202",
            {"The dealer has no hidden card", "Surrender returns half"},
        ),
        ("strip", "sk", "3%3A2", {"Ak sa vzdáte, vráti sa polovica vkladu"}),
        ("european", "sk", "3%3A2", {"Krupiér nemá zakrytú kartu"}),
    ],
)
def test_the_print_and_the_information_follow_the_rules(open_game, name, language, printed, told):
    table = open_game(table=name, language=language)
    assert printed in table.item("lettering").property("address")
    table.tap("info")
    assert told <= words(table)


@pytest.mark.parametrize(
    ("name", "cards", "before", "key", "reason"),
    [
        ("single-deck", "5 6 4 10", "", Qt.Key_D, "only on 10 or 11"),
        ("single-deck", "8 6 8 10 3 2", "split", Qt.Key_D, "no double after a split"),
        ("strip", "8 6 8 10 8 2 8 3 8 4", "split split split", Qt.Key_P, "at most 4 boxes"),
        ("strip", "2 6 3 10 2", "hit", Qt.Key_U, "only as your first move"),
        ("bratislava", "10 A 6", "no", Qt.Key_U, "against an ace"),
        ("vegas", "A 6 A 9 A 2", "split", Qt.Key_H, "only one card"),
        ("mania", "10 10 6 9", "", Qt.Key_U, "no surrender"),
    ],
)
def test_refusals_follow_the_rules(open_game, name, cards, before, key, reason):
    table = open_game(cards, table=name)
    taps(table, f"spot deal {before}")
    table.key(key)
    assert reason in notice(table)


def test_the_table_is_playable_while_it_is_solved(open_game, monkeypatch, tmp_path):
    solve, may_finish = library.solve, threading.Event()
    monkeypatch.setattr(library, "_loaded", {})
    monkeypatch.setattr(cache, "load", lambda shoe: None)
    monkeypatch.setattr(library, "solve", lambda *given: (may_finish.wait(60), solve(*given)))
    table = open_game("A 4 6 10 A", table="downtown")
    monkeypatch.setattr(type(backend(table).solver), "running", False)  # Or the driver would wait.
    taps(table, "settings coach-always close spot deal hint")
    assert "still working" in notice(table)
    table.tap("hit")
    assert table.text("box-1") == "8 / 18"
    may_finish.set()
    wait_until(lambda: shown(table, "best-move"))


def test_a_terminal_plays_the_operators_table(terminal):
    table = terminal("10 10 6 9", 'table = "strip"')
    taps(table, "language-en spot deal surrender settings")
    assert not shown(table, "tables")


@pytest.mark.parametrize(
    ("name", "cards", "moves", "win", "printed"),
    [
        ("bratislava", "10 K 6", "surrender", 250, "No hidden card · Surrender allowed"),
        ("vegas", "A 7 A 10 A K 9 9", "split split", 3000, "Aces may split again"),
    ],
)
def test_t10_t11_on_a_terminal_with_the_coach(terminal, name, cards, moves, win, printed):
    table = terminal(cards, f'table = "{name}"\nsettings.coach = "always"')
    table.tap("begin")
    assert table.text("house-rules") == printed
    table.tap("lobby")  # It holds only the match.
    assert shown(table, "tab-tables") == shown(table, "table-mania") == []
    table.tap("close")
    taps(table, f"spot deal {moves}")
    assert fields(table)[2] == win


def test_after_a_round_resumed_elsewhere_the_next_table_is_named(qapp, tmp_path):
    with open_table(cards="10 9 10 9", data_dir=tmp_path) as table:
        taps(table, "spot deal")
    with open_table(cards="10 9 10 9", language="en", data_dir=tmp_path, table="strip") as table:
        taps(table, "stand")
        assert notice(table) == "The next round is played at another table: Strip."
        taps(table, "settings")
        assert table.text("tables") == "Table: Strip · Change"
        taps(table, "close repeat stand")
        assert notice(table) == ""
        taps(table, "history round-1 settings")
        assert (table.text("tables"), backend(table).stage.state.felt.table) == (
            "Table: Strip · Change",
            "mania",
        )


def test_a_table_for_one_run_outlasts_a_fresh_start_and_is_kept_once_chosen(qapp, tmp_path):
    with open_table(data_dir=tmp_path, table="strip") as table:
        taps(table, "settings players afresh set-aside-confirm")
        assert backend(table).game.state.table == "strip"
        taps(table, "settings tables table-strip")
    with open_table(data_dir=tmp_path) as table:
        assert backend(table).game.state.table == "strip"
