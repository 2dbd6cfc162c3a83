"""Ordinary accidents, met in the shipped scene."""

import os
import time
from contextlib import closing
from threading import Event

import pytest
from PySide6.QtCore import Qt

from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds import solving
from blackjack_mania.odds.errors import SolveFailedError
from blackjack_mania.play import export
from blackjack_mania.play.players import changes
from blackjack_mania.play.players.roster import read_roster
from blackjack_mania.testing import open_table
from tests.benchmarks.journal import make_journal
from tests.ui.helpers import backend, notice, taps, wait_until


def test_a_backup_with_a_bad_value_is_restored_with_a_message(open_game, tmp_path):
    make_journal(tmp_path, 3)
    table = open_game(data_dir=tmp_path)
    backend(table).session.save_value("loss-limit", '{"limit": "high"}')
    taps(table, "settings players back-up restore-player name-ok")
    assert (table.state["player"], "set aside" in notice(table)) == ("Player 1 (2)", True)
    taps(table, "history")
    assert table.text("history-count") == "3 rounds"


def test_a_player_who_is_open_in_another_window_is_not_removed(open_game, tmp_path):
    table = open_game(data_dir=tmp_path)
    ben = changes.add_beginner(tmp_path, "Ben", "en")
    with closing(Journal.open(ben.folder_in(tmp_path))):
        taps(table, "settings players remove-2 set-aside-confirm")
    assert ("in use" in notice(table), ben in read_roster(tmp_path).present) == (True, True)


def test_a_flag_is_one_letter(open_game):
    table = open_game()
    taps(table, "settings players add-player")
    table.item("name").setProperty("text", "🇸🇰🇨🇿👍🏽")
    assert table.text("name-reason") == "3 / 32"
    table.tap("key-erase")
    table.item("name").forceActiveFocus()
    table.key(Qt.Key_Backspace)
    assert table.text("name") == "🇸🇰"
    table.tap("name-ok")
    assert backend(table).plate.state.initial == "🇸🇰"


def test_closing_does_not_wait_for_an_export(tmp_path, monkeypatch):
    make_journal(tmp_path, 1000)
    began, written, as_json = Event(), [], export.round_as_json

    def once_closing(played):
        began.set()
        while not session.is_closing:
            time.sleep(0.001)
        written.append(played)
        return as_json(played)

    monkeypatch.setattr(export, "round_as_json", once_closing)
    with open_table(data_dir=tmp_path) as table:
        session = backend(table).session
        table.tap("history")
        table.tap("export-json", wait=False)
        wait_until(began.is_set)
    assert (len(written), [*tmp_path.glob("*.json"), *tmp_path.glob(".*")]) == (100, [])


def test_a_table_that_could_not_be_solved_is_tried_again(nothing_solved, open_game, monkeypatch):
    def fail(*_):
        raise SolveFailedError("no memory")

    with monkeypatch.context() as patch:
        patch.setattr(solving, "run_solver", fail)
        table = open_game(table="single-deck")
        table.tap("learn")
    assert not table.available("daily-test")
    table.advance(61)
    assert table.available("daily-test")


@pytest.mark.skipif(os.name == "nt", reason="its time zone cannot be set for one process")
def test_a_change_of_time_zone_is_followed(open_game, tmp_path, monkeypatch):
    make_journal(tmp_path, 1)
    table = open_game(data_dir=tmp_path, now="2027-03-01 11:00+00:00")
    table.tap("history")
    with monkeypatch.context() as patch:
        for zone in ("Pacific/Pago_Pago", "Pacific/Kiritimati"):
            patch.setenv("TZ", zone)
            table.tap("export-csv")
    time.tzset()
    assert sorted(file.stem[-2:] for file in tmp_path.glob("*.csv")) == ["01", "02"]


def test_a_visit_outlasts_a_clock_that_was_set_in_the_middle_of_it(terminal_options):
    options = terminal_options("visit_minutes = 10")
    with open_table(cards="A 9 K 7", now="2012-01-01", **options) as table:
        table.tap("begin")
        backend(table).session.clock.calendar_error = 400 * 86_400
        taps(table, "spot deal")
        later = backend(table).session.clock.now()
    with open_table(now=later, **options) as table:
        table.advance(1)
        assert (table.state["page"], table.available("repeat")) == (None, True)


def test_a_tap_on_a_page_that_is_just_closing_does_nothing(open_game):
    table = open_game(strict=False)
    taps(table, "settings players")
    table.tap("back-up", wait=False)
    backend(table).session.workers.wait()  # It has ended, and the window has yet to hear of it.
    for _ in range(2):
        table.tap("transfer-cancel")
    assert (table.state["page"], notice(table).startswith("Saved as")) == ("players", True)
