"""`players`, `--player`, `backup` and `restore`."""

import json
import os
import shutil
import sqlite3
import struct
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.journal import schema
from blackjack_mania.journal.check import check
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players import backup_file, changes, moving
from blackjack_mania.play.players.backup_file import BackupFault, BackupRefusedError, Description
from blackjack_mania.play.players.roster import Player
from tests.benchmarks.journal import make_journal
from tests.journal.playing import LONG_CARDS, NOON, WIN, contents, play, tamper
from tests.journal.test_released_data import RELEASED
from tests.play.belongings import account_of, every_row, names, no_progress


@pytest.fixture
def run(capsys):
    def command(*words, data, status=0):
        assert main([*map(str, words), "--data-dir", str(data)]) == status
        printed = capsys.readouterr()
        assert len(printed.err.splitlines()) == bool(status)
        return printed.err if status else printed.out

    return command


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASED / "desktop", tmp_path / "data")


@pytest.fixture
def file(tmp_path, data, run):
    run("backup", tmp_path / "me.bjmania", data=data)
    return tmp_path / "me.bjmania"


def test_a_released_folder_moves_whole_and_stays_as_it_was(tmp_path, data, file, run):
    assert contents(data) == contents(RELEASED / "desktop")
    new = tmp_path / "new computer"
    said = run("restore", file, "--player", "Žofia", data=new)
    assert said == f"Restored Žofia in {new}. Rounds: 5. Purse: 1990.00.\n"
    assert names(new) == ["Žofia"]
    assert every_row(new) == every_row(data)
    assert run("history", "--json", data=new) == run("history", "--json", data=data)


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_backup_in_format_1_restores_wherever_it_was_made(tmp_path, run, system):
    file = RELEASED.with_name("backups") / f"format-1-{system}.bjmania"
    assert backup_file.describe(file).name == "Žofia"
    run("restore", file, "--player", "Ann", data=tmp_path)
    assert account_of(tmp_path) == json.loads(file.with_suffix(".json").read_text())


@pytest.mark.parametrize("folder", ["", "me/", "Žofia 2\\"])
def test_a_backup_that_was_unpacked_and_zipped_again_restores(tmp_path, data, file, run, folder):
    again = tmp_path / "Archive.zip"
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(again, "w", zipfile.ZIP_DEFLATED) as new:
        new.writestr(f"{folder}.DS_Store", "")
        for name in reversed(old.namelist()):
            new.writestr(f"__MACOSX/{folder}._{name}", "the Finder's notes")
            new.writestr(folder + name, old.read(name))
    run("restore", again, "--player", "Ann", data=tmp_path / "new")
    assert every_row(tmp_path / "new") == every_row(data)


@pytest.mark.parametrize("now", [86_400.0, 5e9], ids=["1970", "2128"])
def test_a_backup_needs_no_right_clock(data, file, run, monkeypatch, now):
    monkeypatch.setattr(time, "time", lambda: now)
    run("backup", file, data=data)
    run("restore", file, "--player", "Ann", data=data)


def test_a_backup_beside_a_running_game_has_its_latest_move(tmp_path, data, run):
    folder = changes.add_beginner(data, "Ben", "en").folder_in(data)
    with closing(Journal.open(folder)) as journal:
        play(journal, LONG_CARDS, "yes split")
        run("backup", tmp_path / "ben", "--player", "ben", data=data)
        run("restore", tmp_path / "ben", "--player", "Twin", data=data)
    assert every_row(data / "players/3") == every_row(folder)


def test_commands_use_the_first_player_unless_one_is_named(data, run):
    ben = changes.add_beginner(data, "Ben", "en")
    changes.choose(data, ben.number)
    with closing(Journal.open(ben.folder_in(data))) as journal:
        play(journal, WIN)
    assert json.loads(run("check", "--json", data=data))["rounds"] == 5
    assert json.loads(run("check", "--json", "--player", "hráč 1", data=data))["rounds"] == 5
    assert len(json.loads(run("history", "--json", "--player", "BEN", data=data))) == 1
    assert run("players", data=data).splitlines() == [
        "Player 1\tRounds: 5. Purse: 1990.00.",
        "Ben\tRounds: 1. Purse: 1010.00.",
    ]
    (data / JOURNAL).write_bytes(b"")
    own = str(data / "players" / "2")
    assert json.loads(run("players", "--json", data=data)) == [
        {"name": "Player 1", "current": False, "rounds": None, "purse": None, "folder": str(data)},
        {"name": "Ben", "current": True, "rounds": 1, "purse": "1010.00", "folder": own},
    ]
    changes.remove(data, 1, NOON)
    assert json.loads(run("check", "--json", data=data))["rounds"] == 1


def test_bad_input_is_refused_and_changes_nothing(tmp_path, data, file, run):
    for words, cause in [
        (("history", "--player", "Bob"), "it has 'Player 1'"),
        (("--player", "Bob"), "no such player"),
        (("--player", "Player 1", "--terminal"), "does not go with --terminal"),
        (("backup", data / JOURNAL), "the game's own data"),
        (("backup", tmp_path), "does not name a file"),
        (("restore", file), "--player"),
        (("restore", file, "--player", "player 1"), "has that name already"),
        (("restore", file, "--player", "x" * 33), "longer than 32"),
    ]:
        assert cause in run(*words, data=data, status=2)
    assert "cannot write" in run("backup", tmp_path / "no" / "folder", data=data, status=1)
    assert contents(data) == contents(RELEASED / "desktop")


def test_an_empty_folder_has_nobody_to_back_up(tmp_path, run):
    assert json.loads(run("players", "--json", data=tmp_path)) == []
    assert "no journal" in run("backup", tmp_path / "me.bjmania", data=tmp_path, status=1)
    assert list(tmp_path.iterdir()) == []


def test_a_journal_that_could_not_be_restored_never_replaces_a_backup(data, file, run, monkeypatch):
    kept = file.read_bytes()
    tamper(data, "UPDATE rounds SET returned = 1 WHERE id = 2")
    assert "round 2 has been altered" in run("backup", file, data=data, status=1)
    monkeypatch.setattr(backup_file, "MOST_BYTES", 1000)
    assert "too large" in run("backup", file, data=data, status=1)
    assert file.read_bytes() == kept


def repacked(statement="SELECT 1", **described):
    def spoil(file):
        folder = shutil.copytree(RELEASED / "desktop", file.with_name("spoilt"))
        tamper(folder, statement)
        description = Description("", 2)._replace(**described)
        backup_file.pack(file, description, folder / JOURNAL, no_progress)

    return spoil


def another_archive(file):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("holiday.jpg", "sea")


def claiming(size):
    def spoil(file):
        raw = bytearray(file.read_bytes())
        struct.pack_into("<I", raw, raw.rindex(b"PK\1\2") + 24, size)
        file.write_bytes(raw)

    return spoil


def posing_trigger(file):
    folder = shutil.copytree(RELEASED / "desktop", file.with_name("spoilt"))
    with closing(sqlite3.connect(folder / JOURNAL)) as database:
        database.executescript(
            """CREATE TRIGGER t INSERT ON state BEGIN DELETE FROM rounds; END;
            PRAGMA writable_schema = ON; UPDATE sqlite_master SET rootpage = 2 WHERE name = 't'"""
        )
    assert not check(folder).ok
    backup_file.pack(file, Description("", 2), folder / JOURNAL, no_progress)


SPOILT = {
    "missing": (Path.unlink, "cannot be read"),
    "empty": (lambda file: file.write_bytes(b""), "cut short"),
    "text": (lambda file: file.write_text("round,time\n"), "not a Blackjack Mania backup"),
    "journal": (lambda file: shutil.copy(RELEASED / "both" / JOURNAL, file), "not a Blackjack"),
    "archive": (another_archive, "not a Blackjack Mania backup"),
    "newer format": (repacked(format=2), "newer version"),
    "newer journal": (repacked(journal_version=schema.VERSION + 1), "newer version"),
    "newer inside": (repacked("PRAGMA user_version = 99"), "newer version"),
    "too large inside": (claiming(backup_file.MOST_BYTES + 1), "at most 2 GB"),
    "blown up": (claiming(backup_file.MOST_BYTES), "far more than it can hold"),
    "altered": (repacked("UPDATE rounds SET stake = 1 WHERE id = 1"), "round 1 has been altered"),
    "trigger": (repacked("CREATE TRIGGER t INSERT ON state BEGIN SELECT 1; END"), "not those"),
    "trigger posing as a table": (posing_trigger, "not those"),
    "index": (repacked("CREATE UNIQUE INDEX one_of_each ON rounds (events)"), "not those"),
    "name of no kind": (repacked(name=["Ann"]), "damaged"),
}


@pytest.mark.parametrize("kind", SPOILT)
def test_a_bad_file_is_refused_with_its_cause_and_leaves_no_trace(tmp_path, file, run, kind):
    spoil, cause = SPOILT[kind]
    spoil(file)
    assert cause in run("restore", file, "--player", "Ann", data=tmp_path / "new", status=1)
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs pipes with names, and files with holes")
def test_a_huge_file_and_a_pipe_are_refused_unread(file, data, run):
    os.truncate(file, backup_file.MOST_BYTES + 1)
    assert "at most 2 GB" in run("restore", file, "--player", "Ann", data=data, status=1)
    file.unlink()
    os.mkfifo(file)
    assert "not a Blackjack" in run("restore", file, "--player", "Ann", data=data, status=1)


def test_every_cut_is_called_a_cut_and_no_changed_byte_changes_the_journal(tmp_path, file):
    whole, unpacked = file.read_bytes(), tmp_path / "unpacked"

    def outcome(raw):
        file.write_bytes(raw)
        try:
            with unpacked.open("wb") as journal:
                backup_file.unpack(file, journal, no_progress)
        except BackupRefusedError as error:
            return error.fault
        return unpacked.read_bytes()

    journal = outcome(whole)
    places = [*range(180), *range(180, len(whole), 37), *range(len(whole) - 160, len(whole))]
    assert {outcome(whole[:end]) for end in places} == {BackupFault.CUT}
    changed = (whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :] for at in places)
    assert {journal, BackupFault.DAMAGED} <= set(map(outcome, changed)) <= {journal, *BackupFault}


def test_progress_only_rises_and_can_stop_the_work(tmp_path):
    data, file, seen = tmp_path / "data", tmp_path / "me.bjmania", []
    make_journal(data, 300)

    def note(done, total):
        seen.append(done / total)

    def stop(done, total):
        if done == total:
            raise KeyboardInterrupt

    for work in (
        lambda progress: moving.back_up(data, Player(), file, progress),
        lambda progress: moving.restore(data, file, "Ann", progress),
    ):
        before = contents(tmp_path)
        with pytest.raises(KeyboardInterrupt):
            work(stop)
        assert contents(tmp_path) == before
        seen.clear()
        work(note)
        assert (seen, seen[-1]) == (sorted(seen), 1)
        assert len(set(seen)) >= 4
