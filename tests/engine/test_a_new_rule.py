"""Adding a rule to the game changes nothing that a released version stored."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import blackjack_mania

_CHECK = """
import json, sys
from pathlib import Path
from blackjack_mania.engine.tables import identity, rules_from
from tests.play.released import account, daily_hands

assert identity(rules_from("european", {"charlie": "yes"})) == "hole_card=no charlie=yes"
folder = Path(sys.argv[1])
expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
first = expected["players"][0]
assert first | account(folder / "desktop", first["progress"]) == first
for table in "mania", "strip soft_17=hit boxes=3":
    for day, hands in expected["daily tests"][table].items():
        assert " | ".join(daily_hands(day, table)) == hands
        assert " | ".join(daily_hands(day, table + " charlie=yes")) != hands
print("unchanged")
"""


def test_a_made_up_rule_leaves_progress_daily_tests_and_rounds_as_they_were(tmp_path):
    root = Path(__file__).parents[2]
    package = shutil.copytree(Path(blackjack_mania.__file__).parent, tmp_path / "blackjack_mania")
    source = (package / "engine" / "rules.py").read_text(encoding="utf-8")
    for line, added in (
        ("    resplit_aces: bool = False\n", "    charlie: bool = False\n"),
        ('Rule("resplit_aces", _YES_OR_NO),\n', '    "charlie": Rule("charlie", _YES_OR_NO),\n'),
    ):
        source = source.replace(line, line + added)
    (package / "engine" / "rules.py").write_text(source, encoding="utf-8")
    folder = shutil.copytree(root / "tests" / "data" / "release-1.1.0", tmp_path / "released")
    path = {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, root)))}
    run = [sys.executable, "-c", _CHECK, folder]
    assert subprocess.check_output(run, env=os.environ | path, text=True) == "unchanged\n"
