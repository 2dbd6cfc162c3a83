import runpy
import subprocess
import sys
from threading import Event

import pytest
from product import PACKAGING, ROOT

from blackjack_mania.odds import solving
from blackjack_mania.odds.solved import ShoeRules, SolvedShoe
from blackjack_mania.sound import supervisor

ENTRY = PACKAGING / "freezer/entry.py"


def test_the_exit_status_is_right_with_nowhere_to_print():
    windowed = f"""
import runpy, sys
sys.stdout = sys.stderr = None
runpy.run_path({str(ENTRY)!r}, run_name="__main__")
"""
    game = [sys.executable, "-c", windowed, "round", "--stake", "10", "--cards"]
    assert [subprocess.call([*game, cards]) for cards in ("A 9 K 7", "Z")] == [0, 2]


def test_an_ordinary_start_does_not_load_multiprocessing():
    command = [sys.executable, "-X", "importtime", ENTRY, "--version"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "blackjack_mania" in imports
    assert "multiprocessing" not in imports


def test_a_start_as_the_resource_tracker_never_reaches_the_game(monkeypatch):
    tracked = []
    code = "from multiprocessing.resource_tracker import main;main(7)"
    monkeypatch.setattr(sys, "argv", ["game", "-B", "-S", "-I", "-c", code])
    monkeypatch.setattr("multiprocessing.resource_tracker.main", tracked.append)
    with pytest.raises(SystemExit) as ending:
        runpy.run_path(str(ENTRY), run_name="__main__")
    assert (tracked, ending.value.code) == ([7], None)


def test_a_start_as_the_sound_process_never_reaches_the_game(monkeypatch):
    frozen = (sys.executable, ENTRY, *supervisor._COMMAND[1:])
    monkeypatch.setattr(supervisor, "_COMMAND", frozen)
    assert supervisor.run_check(ROOT / "resources/audio") == []


def test_a_start_as_the_solver_never_reaches_the_game(monkeypatch):
    monkeypatch.setattr(solving, "ARGUMENTS", (ENTRY, *solving.ARGUMENTS))
    shoe = ShoeRules(1, hits_soft_17=True)
    solved = SolvedShoe(shoe, solving.run_solver(shoe, Event()))
    assert solved.two_cards(up=6, first=10, second=10, gone=0)[0] > 0.75
