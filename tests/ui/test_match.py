"""Matches at the real table."""

import re
import shutil

import pytest
from PySide6.QtCore import Qt

from blackjack_mania.cli.main import main
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.journal import Journal
from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import open_table
from tests.ui.helpers import PIN, faces, notice, open_menu, taps
from tests.ui.matches import PEOPLE_WIN, chips, next_press, play_match

PHONE, UPRIGHT = (390, 844), (1080, 1920)
FRIENDS = {1: "", 2: "seat-1-person", 3: "seat-1-person seat-3-person"}


def start(table, choices=""):
    taps(table, f"lobby match {choices} match-start")
    return table


def test_the_defaults_are_one_person_against_two_rivals_with_three_spots(open_game):
    table = open_game()
    assert table.state["match"] is None
    start(table)
    names = ("Robot Oto", "Player 1", "Robot Rex")
    seats = [{"name": name, "chips": "200.00"} for name in names]
    assert table.state["match"] == {"round": 1, "rounds": 20, "finished": False, "seats": seats}
    assert (table.state["mode"], table.state["table"]) == ("match", "mania")
    table.stake(15)
    assert (table.text("purse"), table.text("stake")) == ("185", "15")
    assert table.text("mode-detail") == "Player 1, stake 5 to 100"


@pytest.mark.parametrize(
    ("people", "size", "language", "by_keys"),
    [
        (1, PHONE, "sk", False),
        (1, UPRIGHT, "en", True),
        (2, PHONE, "en", True),
        (2, UPRIGHT, "sk", False),
        (3, PHONE, "en", False),
        (3, UPRIGHT, "sk", True),
    ],
)
def test_a_whole_match_changes_no_purse_or_history(
    unpainted, open_game, people, size, language, by_keys
):
    table = open_game(PEOPLE_WIN * 10, size=size, language=language)
    play_match(start(table, f"match-rounds-10 {FRIENDS[people]}"), by_keys=by_keys)
    assert (table.state["page"], table.state["match"]["round"]) == ("match-result", 10)
    assert chips(table).count("250.00") == people
    first = table.state["match"]["seats"][1]["name"]
    assert first in table.text("best-choices")
    assert (first in table.text("most-chips")) is (people == 3)
    table.tap("rematch")
    assert (table.state["match"]["round"], chips(table)) == (1, ["200.00"] * 3)
    taps(table, "close match-leave")
    assert (table.state["match"], table.state["purse"]) == (None, "100.00")
    table.tap("history")
    assert not table.available("export-csv")


def test_a_kill_at_any_step_resumes_to_the_same_chips_and_cards(unpainted, tmp_path):
    cards = "8 10 6 A  8 9 5 7  3 K  9  10 " + PEOPLE_WIN
    seen = []
    with open_table(cards=cards, data_dir=tmp_path / "0", language="en", seed=1) as table:
        start(table, "seat-3-person")
        while table.state["match"]["round"] < 2:
            table.tap(name := next_press(table))
            if name != "spot":  # Chips that are not confirmed yet are not saved.
                seen.append((table.state["match"], table.state["boxes"], faces(table)))
                shutil.copytree(tmp_path / "0", tmp_path / str(len(seen)))
    assert len(seen) == 6
    for number, (match, boxes, cards) in enumerate(seen, 1):
        with open_table(data_dir=tmp_path / str(number), language="en") as table:
            assert (table.state["match"], table.state["boxes"]) == (match, boxes)
            assert not boxes or faces(table) == cards
            assert notice(table) == "Your match is back, just as you left it."


def test_stakes_are_held_to_the_matchs_limits(open_game):
    table = start(open_game())
    taps(table, "chip-1 spot !deal")
    assert notice(table) == "The table minimum is 5."
    taps(table, "clear stake pad-1 pad-0 pad-0 pad-ok !spot")
    assert (notice(table), table.text("stake")) == ("The table maximum is 100.", "100")
    taps(table, "undo")
    assert (table.text("stake"), table.available("undo")) == ("0", False)


def test_there_are_no_hints_and_leaving_asks_first(open_game):
    table = open_game("10 10 10 7 K 6 K 10")
    taps(table, "settings coach-always close")
    taps(start(table), "spot deal")
    table.key(Qt.Key.Key_C)
    assert (table.available("hint"), notice(table)) == (False, "")
    for way_out in (lambda: table.key(Qt.Key.Key_Escape), lambda: table.tap("learn")):
        way_out()
        assert table.state["page"] == "leave-match"
        table.tap("match-stay")
    assert table.state["legal"] == ["hit", "stand"]
    taps(table, "statistics match-leave")
    assert (table.state["page"], table.state["mode"]) == ("statistics", "live")


def test_a_match_waits_for_the_round_in_play(open_game):
    table = open_game("10 7 6 10")
    taps(table, "spot deal lobby match !match-start")
    assert (table.state["match"], notice(table)) == (None, "Finish this round first.")


def test_the_costliest_choice_is_shown_with_the_coach_and_the_best_result_is_kept(
    unpainted, tmp_path
):
    cards = "10 10 7 K 2 K " + "10 6 7 K 5 K " + "10 10 7 K K K " * 8
    with open_table(cards=cards, data_dir=tmp_path, language="en") as table:
        play_match(start(table, "seat-3-nobody match-rounds-10"))
        assert table.text("seat-2-choices").startswith("2 moves off the chart, which on ave")
        assert table.text("best-choices") == "Robot Oto"
        table.tap("seat-2-costliest")
        assert (table.state["page"], table.state["boxes"][1]["total"]) == (None, 11)
        assert table.text("coach-card").startswith("Doubling is much better")
        taps(table, "coach-card close match-result")
        assert table.state["page"] == "match-result"
        taps(table, "close lobby match")
        assert table.text("best-1") == "230"
    backup, elsewhere = str(tmp_path / "me.bjmania"), tmp_path / "elsewhere"
    assert main(["backup", backup, "--data-dir", str(tmp_path)]) == 0
    assert main(["restore", backup, "--player", "Eva", "--data-dir", str(elsewhere)]) == 0
    with open_table(data_dir=elsewhere, language="en") as table:
        taps(table, "lobby match match-rounds-10")
        assert (table.state["match"], table.text("best-1")) == (None, "230")


def test_its_time_counts_toward_the_reminder_which_waits_for_the_rounds_end(open_game):
    table = open_game(PEOPLE_WIN)
    taps(table, "settings reminder-15 close")
    taps(start(table), "spot deal")
    table.advance(16 * 60)
    assert table.state["page"] is None
    table.tap("stand")
    assert table.state["page"] == "reminder"
    table.tap("acknowledge")
    assert table.state["match"]["round"] == 2


def test_the_standings_wait_for_the_cards(open_game):
    table = open_game(PEOPLE_WIN)
    taps(start(table, "seat-1-person seat-3-person"), "spot deal " * 3 + "stand stand")
    taps(table, "settings speed-fast close")
    table.tap("stand", wait=False)
    assert chips(table) == ["200.00"] * 3
    table.settle()
    assert chips(table) == ["205.00"] * 3


def test_a_result_stays_on_the_felt_while_rivals_stake(open_game):
    table = start(open_game(PEOPLE_WIN * 2, seed=1))
    play_match(table, until=3)
    assert [box["outcome"] for box in table.state["boxes"]] == ["win"] * 3
    assert (table.text("seat-1-stake"), table.text("seat-3-stake")) == ("10", "35")
    assert (table.text("mode-detail"), table.text("match-round")) == (
        "Player 1, you stake last",
        "3/20",
    )
    taps(table, "settings language-sk close")
    assert table.state["match"]["seats"][1]["name"] == "Hráč 1"


def test_on_a_full_disk_nothing_moves_and_no_card_is_lost(open_game, monkeypatch):
    def full(*_):
        raise WriteFailedError(WriteFault.DISK_FULL, "full")

    table = start(open_game("10 10 10 7 K 2 K 10 9", seed=1))
    taps(table, "spot deal")
    before = table.state["boxes"]
    with monkeypatch.context() as disk:
        disk.setattr(Journal, "save_value", full)
        table.tap("hit")
        assert (table.state["boxes"], notice(table)[:16]) == (before, "The disk is full")
    table.tap("hit")
    assert table.state["boxes"][1]["total"] == 21
    monkeypatch.setattr(Journal, "save_value", full)
    taps(table, "close match-leave")
    assert (table.state["match"], notice(table)[:16]) == (None, "The disk is full")


def test_each_seats_news_is_told_by_its_name_and_in_order(open_game):
    def heard(key):
        table.item("announcer").setProperty("announced", "")
        table.key(key)
        return table.item("announcer").property("announced")

    cards = "As 10h 9d Ac Ks 9h Kd 7c " + PEOPLE_WIN * 9
    table = start(open_game(cards, seed=1), "match-rounds-10")
    assert heard(Qt.Key.Key_Space) == "Stake 5. Press Enter to confirm."
    dealt = heard(Qt.Key.Key_Return)
    assert dealt.startswith("Player 1 stakes 5. Robot Rex stakes 25. Robot Oto: ace of spades")
    assert (dealt.count("insurance"), "You have" in dealt) == (1, False)
    assert "Player 1, would you like insurance? It costs 2.50" in dealt
    assert "would you like" not in heard(Qt.Key.Key_N)
    assert heard(Qt.Key.Key_S).endswith("Round 2 of 10. Player 1, your stake.")
    play_match(table, until=10)
    table.key(Qt.Key.Key_R)
    assert re.search("Player 1: Win.*Most chips.*Player 1: 250", heard(Qt.Key.Key_S))
    assert "Win" not in heard(Qt.Key.Key_Escape)


def at_terminal(folder, config="", **options):
    set_pin(folder, PIN)
    (folder / "terminal.toml").write_text(f'language = "en"\n{config}')
    config_file = folder / "terminal.toml"
    return open_table(cards=PEOPLE_WIN * 10, data_dir=folder, terminal=config_file, **options)


def test_a_good_result_goes_on_the_board_which_the_operator_keeps(unpainted, tmp_path):
    sunday = {"now": "2026-06-07 23:58", "size": UPRIGHT}
    with at_terminal(tmp_path, "visit_minutes = 3\nidle_seconds = 600", **sunday) as table:
        table.tap("begin")
        play_match(start(table, "match-rounds-10 seat-1-person"))
        table.advance(200)  # Neither a new week nor the visit's end takes the place on the board.
        taps(table, "seat-2-sign key-e key-v key-a key-x")
        assert not table.available("name-ok")
        taps(table, "key-erase name-ok seat-1-sign key-j name-ok")
        assert not table.available("seat-2-sign")
        taps(table, "close")
        table.advance(1)
        table.tap("summary-done")
        assert table.text("board-day") == table.text("board-week") == "EVA 250, J 250"
        open_menu(table)
        meters = [table.text(f"meter-{name}") for name in ("matches", "rounds", "staked")]
        assert meters == ["1", "0", "€0.00"]
        taps(table, "match-board board-remove-1 board-remove-1 board-confirm close close")
        assert table.text("board-day") == "J 250"
        open_menu(table)
        taps(table, "match-board board-clear board-confirm")
        assert table.text("board-status") == "Nobody is on the board this week."


def test_a_visitors_match_outlasts_the_menu_and_a_restart_but_not_the_visit(unpainted, tmp_path):
    with at_terminal(tmp_path, "visit_minutes = 5\nidle_seconds = 600") as table:
        table.tap("begin")
        taps(start(table), "spot deal")
        before = table.state["match"], table.state["boxes"]
        open_menu(table)
        table.tap("close")
        assert (table.state["match"], table.state["boxes"]) == before
    with at_terminal(tmp_path, "visit_minutes = 5\nidle_seconds = 600") as table:
        assert (table.state["match"], table.state["boxes"]) == before
        table.advance(301)
        assert table.state["match"] == before[0]  # The round in play may be finished.
        table.tap("stand")
        table.advance(1)
        assert (table.state["page"], table.state["match"]) == ("summary", None)
        taps(table, "summary-done begin")
        assert table.state["match"] is None


def test_the_operator_can_switch_the_board_or_matches_off(unpainted, tmp_path):
    with at_terminal(tmp_path, "match_board = false") as table:
        table.tap("begin")
        play_match(start(table, "match-rounds-10"))
        assert (table.state["page"], table.available("seat-2-sign")) == ("match-result", False)
    with at_terminal(tmp_path, "matches = false") as table:
        assert (table.state["match"], table.available("lobby")) == (None, False)
