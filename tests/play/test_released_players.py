"""Data folders that release 1.1.0 wrote open whole, and mean what they meant to it."""

import json
import shutil
from contextlib import closing

import pytest

from blackjack_mania.coaching.ideas import ALL_IDEAS
from blackjack_mania.coaching.learn.progress import Progress
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.journal.check import CheckResult, check
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players.roster import read_roster
from blackjack_mania.terminal.config import load_config
from blackjack_mania.terminal.pin import PinGate
from tests.journal.playing import SetClock, stacked_table
from tests.play.released import RELEASE, SOON_AFTER, account, daily_hands

EXPECTED = json.loads((RELEASE / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASE, tmp_path / "released")


def test_every_player_has_their_rounds_progress_and_daily_tests(released):
    data = released / "desktop"
    for player, expected in zip(read_roster(data).everyone, EXPECTED["players"], strict=True):
        folder = player.folder_in(data)
        whole = CheckResult(True, len(expected["history"]), expected["purse"])
        assert check(folder) == whole
        who = {"name": player.called(), "set aside": player.set_aside is not None}
        assert who | account(folder, expected["progress"]) == expected
        assert check(folder) == whole


def test_the_unfinished_round_of_four_boxes_plays_on(released):
    with closing(Journal.open(released / "desktop")) as journal:
        seat = stacked_table(journal, "K")
        for _ in range(3):
            seat.play(Move.STAND)
        assert [box.outcome for box in seat.round.boxes] == ["win"] * 4
    assert check(released / "desktop") == CheckResult(True, 7, 102_250)


def test_a_terminals_visit_goes_on(released):
    folder = released / "terminal"
    config = load_config(folder / "terminal.toml")
    assert (config.table, config.name, config.starting_purse) == ("strip", "Klub Dunaj", 25_050)
    assert PinGate(folder, SetClock()).try_pin("2468")
    assert account(folder, ["strip"]) == EXPECTED["terminal"]
    assert check(folder) == CheckResult(True, 4, 25_300)


@pytest.mark.parametrize("table", EXPECTED["daily tests"])
def test_the_daily_test_deals_the_same_cards(table):
    for day, hands in EXPECTED["daily tests"][table].items():
        assert " | ".join(daily_hands(day, table)) == hands


def test_whoever_was_reviewing_goes_on_with_the_whole_chart(released):
    with closing(Journal.open(released / "desktop")) as journal:
        for _ in ("as released", "as saved since"):
            progress = Progress(journal, RULE_BOOK, SetClock(SOON_AFTER))
            progress.load()
            assert progress.ideas_met == ALL_IDEAS
            assert len(progress.mastery.memories) >= 20
            progress.save()
