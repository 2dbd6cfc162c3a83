"""pytest runs of their own, as an outside author's: no display, and none of our settings."""

import os
import re
import subprocess
import sys
from itertools import permutations
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.tools.screen import virtual_screen

HEADING = """
from PySide6.QtWidgets import QPushButton
from blackjack_mania.testing import open_table

def stake(table):
    table.tap("spot")
    assert table.game.stake == 500

def widget(qtbot):
    qtbot.addWidget(button := QPushButton())
    button.show()
"""
KINDS = {
    "driver": "():\n    with open_table(size='320x240') as table: stake(table)",
    "fixture": "(blackjack_table): stake(blackjack_table(size='320x240'))",
    "qtbot": "(qtbot): widget(qtbot)",
}
MIXES = {
    "qapp": "(qapp):\n    with open_table() as table: stake(table)",
    "qtbot_first": "(qtbot, blackjack_table): widget(qtbot); stake(blackjack_table())",
    "table_first": "(blackjack_table, qtbot): t = blackjack_table(); widget(qtbot); stake(t)",
    "in_block": "(request):\n    with open_table() as t: widget(request.getfixturevalue('qtbot'))",
}
OURS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_QPA_FONTDIR", "PYTEST_XDIST_WORKER")


def run_pytest(folder, source, *options, **variables):
    (folder / "test_it.py").write_text(source, encoding="utf-8")
    (folder / "pytest.ini").write_text("[pytest]\nfilterwarnings = error")
    environment = {name: value for name, value in os.environ.items() if name not in OURS}
    if sys.platform != "linux":  # There the driver takes a desktop for granted, and Wine has none.
        environment["QT_QPA_PLATFORM"] = "offscreen"
    environment |= {"TMPDIR": str(folder), "PYTHONUTF8": "1", **variables}
    # Only the two plugins under test, as the others double the time.
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    command = [sys.executable, "-m", "pytest", "-q", "-p", "pytest-qt", "-p", "blackjack_mania"]
    output = {"capture_output": True, "encoding": "utf-8", "timeout": 300}
    return subprocess.run([*command, *options], cwd=folder, env=environment, check=False, **output)


def suite(tests):
    return HEADING + "".join(f"\ndef test_{name}{(KINDS | MIXES)[name]}\n" for name in tests)


@pytest.mark.parametrize(
    "order", [*permutations(KINDS), *((mix, "qtbot") for mix in MIXES)], ids=str
)
def test_every_order_passes(tmp_path, order):
    done = run_pytest(tmp_path, suite(order))
    assert (done.returncode, f"{len(order)} passed" in done.stdout) == (0, True), done


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux names its display")
@pytest.mark.parametrize("order", [("driver", "qtbot"), ("qtbot", "driver")], ids=str)
def test_a_display_that_does_not_answer(tmp_path, order):
    done = run_pytest(tmp_path, suite(order), WAYLAND_DISPLAY=str(tmp_path / "gone"))
    assert "2 passed" in done.stdout, done


FAILING = """
from blackjack_mania.testing import open_table

def test_passes(blackjack_table):
    blackjack_table(cards="2 2 2 2").tap("chip-20")

def test_in_a_block():
    with open_table(cards="10s 9h 7d 9c", size=(640, 480), language="en") as table:
        table.stake("12.50")
        table.tap("deal", wait=False)
        table.tap("split")

def test_with_the_fixture(blackjack_table):
    table = blackjack_table(size=(800, 600))
    table.hold("spot", 1)
    assert table.game.stake == 0
"""


def test_a_failure_leaves_evidence(tmp_path):
    report = run_pytest(tmp_path, FAILING, "-o", "blackjack_strict=true").stdout
    _, block, fixture = re.split(r"_+ test_\w+ _+", report)
    assert "  1. stake('12.50')\n  2. tap('deal', wait=False)\n  3. tap('split')\n" in block
    assert '"cards": ["10s", "7d"]' in block
    assert "'split' is greyed out" in block
    assert "driver.py" not in block
    assert "  1. hold('spot', 1)\n" in fixture
    assert 'staked: "15.00"' in fixture
    assert "chip-20" not in report
    pictures = [QImage(Path(file)) for file in re.findall(r"Screenshot: (.*)", report)]
    assert [picture.size().toTuple() for picture in pictures] == [(640, 480), (800, 600)]


def test_strictness_is_chosen_not_imposed(tmp_path):
    done = run_pytest(tmp_path, FAILING, "-k", "in_a_block")
    assert "1 passed" in done.stdout, done


WATCHED = """
import os
os.environ["QT_QPA_PLATFORM"] = "offscreen"

def test_watched(blackjack_table, qapp):
    table = blackjack_table(speed="instant")
    assert (qapp.platformName(), table.window.isExposed()) == ("xcb", True)
    table.tap("settings")
    assert table.item("speed-normal").property("lit")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")
def test_the_option_to_watch(tmp_path):
    refused = run_pytest(tmp_path, WATCHED, "--blackjack-show")
    assert (refused.returncode, "needs a display" in refused.stderr) == (4, True)
    with virtual_screen("1400x900") as screen:
        done = run_pytest(tmp_path, WATCHED, "--blackjack-show", DISPLAY=screen["DISPLAY"])
    assert "1 passed" in done.stdout, done
