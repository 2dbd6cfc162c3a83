import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.journal.journal import Journal
from tests.benchmarks.journal import make_journal
from tests.journal.playing import WIN, contents, play, tamper


def check_json(folder, capsys):
    status = main(["check", "--json", "--data-dir", str(folder)])
    return status, json.loads(capsys.readouterr().out)


def test_the_purse_is_less_the_open_rounds_stake(tmp_path, capsys):
    with closing(Journal.open(tmp_path)) as journal:
        play(journal, WIN)
        play(journal, WIN, "", stake=50)
        assert check_json(tmp_path, capsys) == (0, {"ok": True, "rounds": 1, "purse": "1009.50"})


def test_a_folder_without_a_journal_says_so_and_stays_empty(tmp_path, capsys):
    problem = f"there is no journal in {tmp_path}"
    assert main(["check", "--data-dir", str(tmp_path)]) == 1
    assert capsys.readouterr() == ("", f"blackjack-mania: {problem}\n")
    expected = {"ok": False, "rounds": None, "purse": None, "problem": problem}
    assert check_json(tmp_path, capsys) == (1, expected)
    assert list(tmp_path.iterdir()) == []


def test_a_journal_without_rounds_is_sound(tmp_path, capsys):
    Journal.open(tmp_path).close()
    assert check_json(tmp_path, capsys) == (0, {"ok": True, "rounds": 0, "purse": "1000.00"})


def test_the_files_that_a_crash_left_are_read_and_not_changed(tmp_path, capsys):
    crash = (
        "import os, sys; from tests.journal.playing import *;"
        "play(journal := Journal.open(Path(sys.argv[1])), WIN); os._exit(0)"
    )
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", crash, tmp_path / "left"], cwd=root, check=True)
    before = contents(tmp_path / "left")
    assert before["journal.sqlite3-wal"]
    assert check_json(tmp_path / "left", capsys)[1]["purse"] == "1010.00"
    assert contents(tmp_path / "left") == before
    shutil.copytree(tmp_path / "left", tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    assert check_json(tmp_path / "copy", capsys)[1]["purse"] == "1010.00"


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("UPDATE rounds SET returned = returned + 1 WHERE id = 3", "round 3 has been altered"),
        ("PRAGMA user_version = 99", "newer version"),
    ],
)
def test_damage_exits_1_with_one_line(tmp_path, capsys, statement, words):
    make_journal(tmp_path, 5)
    tamper(tmp_path, statement)
    assert main(["check", "--data-dir", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert check_json(tmp_path, capsys)[1]["ok"] is False


@pytest.mark.parametrize("command", ["check", "history"])
@pytest.mark.parametrize(("name", "words"), [("typo", "does not exist"), ("file", "not a folder")])
def test_a_wrong_folder_is_bad_input(tmp_path, capsys, command, name, words):
    (tmp_path / "file").touch()
    assert main([command, "--data-dir", str(tmp_path / name)]) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("command", ["check", "history"])
def test_a_terminal_gets_a_progress_bar(tmp_path, capsys, monkeypatch, command):
    make_journal(tmp_path, 200)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([command, "--data-dir", str(tmp_path)]) == 0
    _, half, *_, wiped, rest = capsys.readouterr().err.split("\r")
    assert (" 50%" in half, "100/200" in half, wiped.isspace(), rest) == (True, True, True, "")


def test_with_terminal_it_looks_only_at_the_configuration(tmp_path, capsys):
    (tmp_path / "journal.sqlite3").write_text("damage")
    (config := tmp_path / "terminal.toml").write_text('starting_purse = "1 000,50"')
    words = ["check", "--terminal", str(config), "--data-dir", str(tmp_path)]
    assert main(words) == 0
    assert 'starting_purse = "1000.50"' in capsys.readouterr().out
    config.write_text("idle = 5")
    assert main(words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "'idle'" in line
    assert "idle_seconds" in line
