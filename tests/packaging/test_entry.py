import subprocess
import sys

from blackjack_mania.sound import supervisor
from blackjack_mania.system import helper
from common.product import PACKAGING, ROOT

ENTRY = PACKAGING / "freezer/entry.py"


def test_the_exit_status_is_right_with_nowhere_to_print():
    windowed = f"""
import runpy, sys
sys.stdout = sys.stderr = None
runpy.run_path({str(ENTRY)!r}, run_name="__main__")
"""
    game = [sys.executable, "-c", windowed, "round", "--stake", "10", "--cards"]
    assert [subprocess.call([*game, cards]) for cards in ("A 9 K 7", "Z")] == [0, 2]


def test_a_start_as_a_helper_never_reaches_the_game(monkeypatch):
    monkeypatch.setattr(helper, "PROGRAM", (sys.executable, ENTRY))
    assert supervisor.run_check(ROOT / "resources/audio") == []
