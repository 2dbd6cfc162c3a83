"""The window's size and state under a real window manager, Openbox."""

import re
import signal
import subprocess
import sys

import pytest

from blackjack_mania.gui.placement import Placement
from blackjack_mania.gui.saved_place import read_place
from tests.program.conftest import HEIGHT, WIDTH
from tests.program.waiting import wait_until
from tests.tools.screen import virtual_screen, xdotool

PLACE = (60, 80, 900, 600)
MAXIMISED = "maximized_vert,maximized_horz"


class Window:
    def __init__(self, desktop, game, folder):
        self._desktop, self._game, self._folder = desktop, game, folder
        self._id = xdotool(desktop, "search", "--sync", "--onlyvisible", "--pid", game.pid).strip()
        xdotool(desktop, "windowactivate", "--sync", self._id)

    def _ask(self, *command):
        return subprocess.check_output(command, env=self._desktop, text=True)

    def place(self):
        facts = self._ask("xwininfo", "-id", self._id)
        return tuple(map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts)))

    def state(self):
        states = self._ask("xprop", "-id", self._id, "_NET_WM_STATE")
        return "full" if "FULLSCREEN" in states else "maximised" if "MAXIM" in states else "plain"

    def saved(self):
        return Placement.from_json(read_place(self._folder))

    def becomes(self, state, place=None):
        """In the window manager's eyes, and then in what the game has saved."""
        shown = {"full": "FullScreen", "maximised": "Maximized", "plain": "Windowed"}[state]

        def agreed():
            saved = self.saved()
            if not (saved and saved.visibility.name == shown and self.state() == state):
                return False
            return place is None or self.place() == saved.ordinary.getRect() == place

        wait_until(agreed, lambda: f"{state} {place}: {self.state(), self.place(), self.saved()}")

    def manage(self, *options):
        self._ask("wmctrl", "-i", "-r", self._id, *options)

    def move(self, place):
        self.manage("-e", ",".join(map(str, (10, *place))))  # 10: the place inside the frame.
        self.becomes("plain", place)

    def f11(self):
        xdotool(self._desktop, "key", "F11")

    def close(self):
        self._ask("wmctrl", "-i", "-c", self._id)
        assert (self._game.wait(60), self._game.stderr.read()) == (0, "")


@pytest.fixture
def open_window(desktop, start, tmp_path):
    return lambda *options: Window(desktop, start(desktop, *options), tmp_path)


def test_full_screen_goes_back_to_maximised_also_after_a_restart(open_window):
    window = open_window()
    window.move(PLACE)
    window.manage("-b", f"add,{MAXIMISED}")
    window.becomes("maximised")
    for state in ("full", "maximised", "full"):
        window.f11()
        window.becomes(state)
    window.close()
    window = open_window()
    window.becomes("full")
    window.f11()
    window.becomes("maximised")
    window.manage("-b", f"remove,{MAXIMISED}")
    window.becomes("plain", PLACE)


def test_the_ordinary_window_outlasts_any_runs_in_full_screen(open_window):
    window = open_window()
    window.move(PLACE)
    window.f11()
    window.becomes("full")
    window.close()
    open_window().close()
    window = open_window("--fullscreen")
    assert window.place() == (0, 0, WIDTH, HEIGHT)
    window.f11()
    window.becomes("plain", PLACE)


def test_the_window_manager_may_end_a_first_full_screen_itself(open_window):
    window = open_window("--fullscreen")
    window.manage("-b", "remove,fullscreen")
    window.becomes("plain", (60, 50, 1280, 800))


def test_a_window_over_the_edge_comes_back_on_the_screen_at_its_size(open_window):
    window = open_window()
    window.move((WIDTH - 895, 80, 900, 600))
    window.close()
    assert open_window().place() == (WIDTH - 900, 80, 900, 600)


_PIXEL = """
from PySide6.QtGui import QGuiApplication
application = QGuiApplication([])
print(application.primaryScreen().grabWindow(0).toImage().pixelColor(24, 385).green())"""


def test_the_table_fits_after_the_desktops_scale_changes(screen, start, tmp_path):
    def shows_the_arrow():
        """The bright green arrow is at this pixel only when a table of 640 by 400 is doubled."""
        return int(subprocess.check_output([sys.executable, "-c", _PIXEL], env=own)) > 200

    (settings := tmp_path / "xsettings").write_text(f"Xft/DPI {96 * 1024}\n")
    with virtual_screen("1280x800", screen) as own:
        command = ["xsettingsd", "-c", settings]
        with subprocess.Popen(command, env=own, stderr=subprocess.PIPE, text=True) as desktop:
            try:
                assert any("ownership" in line for line in desktop.stderr)
                start(own, "--fullscreen")
                assert not shows_the_arrow()
                settings.write_text(f"Xft/DPI {192 * 1024}\n")
                desktop.send_signal(signal.SIGHUP)
                wait_until(shows_the_arrow, "the table at twice the size")
            finally:
                desktop.kill()
