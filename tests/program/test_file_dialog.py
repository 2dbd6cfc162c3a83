"""The real file dialog, under Openbox. No desktop offers one there, so it is Qt's own."""

import json
import subprocess

import pytest

from tests.benchmarks.journal import make_journal
from tests.benchmarks.process import descendants, is_running
from tests.program.waiting import wait_until
from tests.tools.screen import xdotool


@pytest.fixture
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


def window_of(desktop, process):
    window = xdotool(desktop, "search", "--sync", "--onlyvisible", "--pid", process).split()[0]
    xdotool(desktop, "windowactivate", "--sync", window)
    return window


def open_dialog(desktop, game, *keys):
    """Returns the dialog's process and window."""
    window_of(desktop, game.pid)
    xdotool(desktop, "key", *keys)
    wait_until(lambda: descendants(game.pid), "the dialog")
    (dialog,) = descendants(game.pid)
    return dialog, window_of(desktop, dialog)


def answer(desktop, dialog, text, key="Return"):
    xdotool(desktop, "type", "--delay", 1, text)
    xdotool(desktop, "key", key)
    wait_until(lambda: not is_running(dialog), "the dialog's end")


def test_an_export_goes_where_the_player_says(desktop, start, tmp_path, home):
    make_journal(tmp_path, 3)
    no_desktop = {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    game = start(desktop | no_desktop, "--language", "sk")
    dialog, window = open_dialog(desktop, game, "F3", *["Tab"] * 4, "space")
    facts = subprocess.check_output(["xprop", "-id", window], env=desktop).decode()
    assert "Uložiť ako" in facts
    assert "WM_TRANSIENT_FOR" in facts
    answer(desktop, dialog, "not wanted", "Escape")

    answer(desktop, open_dialog(desktop, game, "space")[0], str(tmp_path / "own.x"))
    answer(desktop, open_dialog(desktop, game, "space")[0], "my rounds")
    wait_until((home / "my rounds.json").exists, "the export")
    assert len(json.loads((home / "my rounds.json").read_text())) == 3
    assert [*home.glob("*.json"), *tmp_path.glob("*.x")] == [home / "my rounds.json"]
