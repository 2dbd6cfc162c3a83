"""Resuming, faults and damage, as the player meets them."""

import sys

import pytest

from blackjack_mania.journal.errors import JournalBusyError, WriteFailedError, WriteFault
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.store import Store
from blackjack_mania.testing import open_table
from tests.journal.playing import tamper
from tests.ui.helpers import backend, faces, fields, notice, taps

MOVES = ("hit", "stand", "double", "split", "yes", "no")


def view(table):
    return faces(table), fields(table), [move for move in MOVES if table.available(move)]


@pytest.mark.parametrize("moves", ["", "yes", "yes split", "yes split double"])
def test_a_round_comes_back_as_it_was_left(open_game, tmp_path, moves):
    with open_table(cards="5s Ah 5d 6c 6h 4d 10s", purse="100", data_dir=tmp_path) as table:
        taps(table, f"chip-10 spot deal {moves}")
        left = view(table)
    table = open_game("2c", purse="7", data_dir=tmp_path)
    assert view(table) == left
    assert "unfinished round" in notice(table)
    while not table.available("repeat"):
        table.tap("no" if table.available("no") else "stand")  # The notice blocks nothing.
    assert faces(table)[3] == "6c"


def test_closing_during_playback_dodges_no_loss(open_game, tmp_path):
    with open_table(cards="10 9 6 8 K", purse="100", data_dir=tmp_path, speed="fast") as table:
        taps(table, "chip-10 spot deal")
        table.tap("hit", wait=False)
    assert fields(open_game(data_dir=tmp_path))[0] == 9000


def test_chips_that_were_never_dealt_go_back_to_the_purse(open_game, tmp_path):
    with open_table(purse="100", data_dir=tmp_path) as table:
        taps(table, "spot spot")
    assert fields(open_game(data_dir=tmp_path)) == (10000, 0, 0)


def test_a_second_table_on_the_folder_is_refused(open_game, tmp_path):
    open_game(data_dir=tmp_path)
    with pytest.raises(JournalBusyError):
        open_game(data_dir=tmp_path)


@pytest.mark.parametrize(
    ("cause", "words"), [(WriteFault.DISK_FULL, "is full"), (WriteFault.READ_ONLY, "read-only")]
)
def test_a_move_that_cannot_be_saved_does_not_happen(open_game, monkeypatch, cause, words):
    def fail(*_):
        raise WriteFailedError(cause)

    table = open_game("5 A 5 6 6 4 10 9")
    taps(table, "chip-10 spot")
    for control in ("deal", "yes", "split", "double", "double", "top-up"):
        before = view(table)
        with monkeypatch.context() as broken:
            broken.setattr(Store, "write", fail)
            table.tap(control)
        assert words in notice(table)
        assert view(table) == before
        table.tap(control)
        assert view(table) != before
    assert fields(table) == (113_500, 4500, 8000)


def damaged_folder(tmp_path):
    # The name must be shown as plain text. Windows allows no angle brackets in it.
    folder = tmp_path / ("Môj mešec &lt;" if sys.platform == "win32" else "Môj mešec <b>")
    with open_table(cards="A 9 K 7 " * 2, purse="100", data_dir=folder) as table:
        taps(table, "chip-10 spot deal repeat")  # The day's backup follows the first round.
    (folder / JOURNAL).write_bytes(b"not a database" * 500)
    return folder


@pytest.mark.parametrize(("choice", "purse"), [("restore", 11500), ("start-afresh", 10000)])
def test_damage_stops_play_until_the_player_chooses(open_game, tmp_path, choice, purse):
    folder = damaged_folder(tmp_path)
    table = open_game("A 9 K 7", data_dir=folder)
    assert "1 round and a purse of €115.00" in table.text("prompt")
    assert not table.available("spot")
    assert (folder / JOURNAL).read_bytes().startswith(b"not a database")
    table.tap(choice)
    assert fields(table)[0] == purse
    assert folder.name in notice(table)
    assert any(f.read_bytes().startswith(b"not a") for f in folder.glob("damaged*/**/*.sqlite3"))
    taps(table, "spot deal")
    assert fields(table)[0] == purse + 750


def test_an_altered_old_round_stops_play_when_it_is_read(open_game, tmp_path):
    with open_table(cards="A 9 K 7 " * 25, data_dir=tmp_path) as table:
        taps(table, "spot deal" + " repeat" * 24)
    tamper(tmp_path, "UPDATE rounds SET returned = returned + 100 WHERE id = 2")
    table = open_game(data_dir=tmp_path)
    if table.available("history"):
        table.tap("history")
    assert table.available("restore")


def test_an_unexpected_error_is_logged_and_told_calmly(open_game, tmp_path):
    table = open_game(data_dir=tmp_path)
    backend(table).session.report_fault(ZeroDivisionError("the cause"))
    assert "Your purse and round are safe" in notice(table)
    assert any("the cause" in log.read_text() for log in tmp_path.glob("*.log"))
