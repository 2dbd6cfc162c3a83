"""The lasting shoe and counting, in the shipped scene."""

import random
import re
from threading import Event

import pytest
from PySide6.QtCore import Qt

from blackjack_mania.engine.count import Count, running_count
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import exact
from blackjack_mania.testing import open_table
from tests.ui.helpers import backend, cents, notice, shown, taps, wait_until
from tests.ui.states import COUNTED_SHOE, ONE_DECK

pytestmark = pytest.mark.usefixtures("unpainted")
COUNT = "settings counting setting-counting close"


def signed(count):
    return f"{count:+}".replace("-", "−") if count else "0"


def test_mania_shows_nothing_of_it(open_game):
    table = open_game("10 9 10 9")
    taps(table, "spot deal stand settings")
    assert table.state["shoe"] is None
    assert [shown(table, name) for name in ("shoe-gauge", "count", "counting")] == [[], [], []]


def test_a_player_who_does_not_count_sees_only_the_shoe_go_down(open_game):
    table = open_game(COUNTED_SHOE + "A 9 K 7", **ONE_DECK)
    assert table.state["shoe"] == {"unseen": 52, "running": 0, "true": 0}
    taps(table, "spot deal")
    assert table.state["shoe"] == {"unseen": 49, "running": 3, "true": 3}  # Not the hidden 2.
    taps(table, "stand" + " repeat stand" * 3)
    assert (shown(table, "cut-card"), table.item("shoe-gauge").property("cards")) == ([], 15)
    taps(table, "repeat stand")
    assert (len(shown(table, "cut-card")), shown(table, "count")) == (1, [])
    taps(table, "spot")
    assert (table.state["shoe"]["unseen"], table.item("shoe-gauge").property("cards")) == (26, 26)
    taps(table, "deal")
    assert (table.state["shoe"]["unseen"], table.state["page"]) == (48, None)
    assert (shown(table, "cut-card"), table.item("shoe-gauge").property("cards")) == ([], 0)


def test_the_shoe_outlasts_a_restart_a_replay_and_practice(qapp, tmp_path):
    place = {"data_dir": tmp_path, "table": "vegas"}
    with open_table(cards="10 9 10 9  5 6 4 2", **place) as table:
        taps(table, "spot deal stand repeat")
        before = table.state["shoe"]
    assert before == {"unseen": 305, "running": 1, "true": 0}
    with open_table(cards="K", **place) as table:
        assert table.state["shoe"] == before
        taps(table, "history round-1 replay-next")
        assert (table.state["shoe"], shown(table, "shoe-gauge")) == (before, [])
        taps(table, "learn tab-chart drill-hard-12")
        assert (table.state["mode"] != "live", table.state["shoe"]) == (True, before)
        taps(table, "history close stand")
    with open_table(**place) as table:
        assert table.state["shoe"] == {"unseen": 303, "running": 1, "true": 0}


def test_the_count_on_screen_is_that_of_the_cards_shown_at_every_step(open_game):
    deck = [f"{rank}{suit}" for rank in "A23456789TJQK" for suit in "shdc"]
    source = random.Random(3)
    table = open_game(source.sample(deck, 52), speed="fast", **ONE_DECK)
    taps(table, COUNT)
    backend(table).stage.set_pace(0.01)
    earlier, looks = [], []

    def on_felt():
        hands = [table.state["dealer"], *table.state["boxes"]]
        return parse_cards(" ".join(card for hand in hands for card in hand["cards"]))

    def look():
        if seen := on_felt():
            count = Count(running_count(earlier + seen), 52 - len(earlier + seen))
            wanted = f"Running count {signed(count.running)}, true count {signed(count.true)}."
            looks.append(table.item("count").property("text").startswith(wanted))

    while table.state["shoe"]["unseen"] > 36:
        taps(table, "spot-1 spot-3")
        backend(table).stage.cued.connect(look)
        taps(table, "deal")
        while legal := table.state["legal"]:
            table.tap(source.choice(legal))
        backend(table).stage.cued.disconnect(look)
        earlier += on_felt()
    assert len(looks) > 25 and all(looks)


def test_stakes_and_moves_are_judged_by_the_count_and_priced_exactly(open_game):
    table = open_game("5 6 4 2 3 6  10 3 2 9 K  9 3 3 8 2 Q", **ONE_DECK)
    taps(table, f"{COUNT} chip-1 spot deal")
    assert notice(table) == ""
    taps(table, "stand")
    assert table.text("count").endswith("true count +6. Your ramp calls for €12.00.")
    taps(table, "repeat")
    assert notice(table) == "The true count was +6, so your ramp called for €12.00."
    taps(table, "stand")  # The chart hits 12 against a 3.
    assert backend(table).notices.state.notice is None
    taps(table, "repeat hit")
    assert table.text("coach-card").startswith("By the count, better to stand")
    taps(table, "coach-card")
    cost = re.search(r"your move cost €([\d.]+)", table.text("exact-note"))[1]
    taps(table, "close stand statistics")
    parts = [cents(table, name) for name in ("house-edge", "counting-part", "mistakes", "luck")]
    assert sum(parts) == cents(table, "net") and parts[1] > 0 and -parts[2] > float(cost) * 100 > 0


def test_a_peek_lasts_a_moment(open_game):
    table = open_game("5 6 4 2", **ONE_DECK)
    taps(table, "settings counting setting-counting count-peeked close spot deal")
    assert table.text("count") == "Peek at the count"
    table.key(Qt.Key_O)
    assert table.text("count") == "Running count +3, true count +3."
    table.advance(6)
    assert table.text("count") == "Peek at the count"


def test_the_shoe_ends_with_the_question_and_the_report(open_game):
    table = open_game(COUNTED_SHOE + "A 9 K 7", **ONE_DECK)
    taps(table, "settings counting setting-counting count-asked close spot deal stand")
    taps(table, "repeat stand " * 3 + "repeat")
    assert (table.state["page"], table.state["shoe"]["running"]) == ("count-check", 8)
    for key in Qt.Key_8, Qt.Key_Return:
        table.key(key)
    assert table.text("guess-verdict") == "Right, it is +8."
    taps(table, "guess-done repeat stand")
    assert table.text("count") == "What is the count?"
    taps(table, "count guess-less guess-ok")  # It starts from the last count told.
    assert table.text("guess-verdict") == "You said +7. It is +8."
    taps(table, "guess-done")
    assert table.text("shoe-lost-1") == "In round 5. It was +8, and you said +7."
    rows = ("shoe-stakes-1", "shoe-stakes-2", "shoe-error-1")
    assert [table.item(row).property("name") for row in rows] == [
        "Staked too little in 4 rounds. The first: Round 2, true count +6: staked €5.00 instead"
        " of €12.00",
        "Round 1, true count 0: staked €5.00 instead of €1.00",
        "Round 1, true count +3. Hard 9 against a 6: “Stand” instead of “Double”",
    ]
    cost = -sum(cents(table, row) for row in rows)
    assert table.text("shoe-verdict") == f"You made 6 errors, at a cost of €{cost / 100:.2f}."
    taps(table, "shoe-done repeat")
    assert (table.state["page"], table.state["shoe"]["unseen"]) == (None, 48)


def test_the_ramp_is_saved_and_the_outlook_follows_it(qapp, tmp_path):
    place = {"data_dir": tmp_path, "table": "bratislava", "language": "en"}
    with open_table(**place) as table:
        taps(table, "settings counting unit-more ramp-2-less ramp-5-more")
    with open_table(**place) as table:
        table.key(Qt.Key_O)
        assert [table.text(name) for name in ("unit", "ramp-2", "ramp-5")] == [
            "€2.00",
            "1 unit",
            "14 units",
        ]
        taps(table, "outlook")
        assert re.search(r"wins about €5\.\d\d in 100 rounds", table.text("outlook-verdict"))
        risk = table.text("outlook-ramp")
        taps(table, "outlook-purse-less")
        assert table.text("outlook-ramp") != risk and "…" not in table.text("outlook-doubling")
        taps(table, "close" + " ramp-5-less" * 13 + " outlook")
        assert "your ramp loses" in table.text("outlook-verdict")


def test_play_never_waits_and_a_late_answer_serves_only_its_own_hand(open_game, monkeypatch):
    release, work_out = Event(), exact.work_out
    monkeypatch.setattr(exact, "_answers", {})
    monkeypatch.setattr(exact, "work_out", lambda *job: release.wait() and work_out(*job))
    table = open_game("2 10 3 7 10", table="vegas")
    taps(table, "settings coach-always counting setting-counting close chip-1 spot")
    coach, game = backend(table).coach, backend(table).game
    try:
        table.tap("deal", wait=False)
        wait_until(lambda: game.takes_presses)
        table.tap("hit", wait=False)
        wait_until(lambda: game.takes_presses)
        assert (table.state["boxes"][0]["total"], coach.state.worths) == (15, ())
    finally:
        release.set()
    table.settle()
    assert {it.action.value: it.cents for it in coach.state.worths} == {"hit": -50, "stand": -54}


def test_the_solver_stays_warm_only_at_a_lasting_shoe(open_game):
    table = open_game("10 9 10 9", table="vegas")
    taps(table, f"{COUNT} chip-1 spot deal stand")
    solver = backend(table).solver._exact._solver
    table.advance(60)
    assert solver.is_running and backend(table).game.seat.rules == TABLES["vegas"]
    taps(table, "lobby table-mania")
    assert (solver.is_running, table.state["shoe"]) == (False, None)


def test_after_a_restart_the_report_is_there_and_the_count_is_of_the_new_shoe(qapp, tmp_path):
    place = {"data_dir": tmp_path, "language": "en", **ONE_DECK}
    with open_table(cards=COUNTED_SHOE, **place) as table:
        taps(table, f"{COUNT} spot deal stand count")
        assert table.state["staked"] == "12.00"  # A tap on the count lays the ramp's stake.
        taps(table, "deal stand" + " repeat stand" * 3)
    with open_table(**place) as table:
        assert table.text("count") == "Running count 0, true count 0. Your ramp calls for €1.00."
        taps(table, "settings counting last-shoe")
        assert table.text("shoe-verdict").startswith("You made 2 errors")


def test_a_player_who_joins_in_mid_shoe_is_shown_the_count_until_the_deal(open_game):
    table = open_game(COUNTED_SHOE, **ONE_DECK)
    taps(table, "spot deal stand settings counting setting-counting count-asked close")
    assert table.text("count").startswith("Running count +6")
    taps(table, "repeat stand")
    assert table.text("count") == "Counting"


def test_the_counts_key_is_no_moves_letter_in_slovak(open_game):
    table = open_game(table="vegas", language="sk")
    table.key(Qt.Key_O)
    assert table.state["page"] == "counting"
