"""The real program under weston's kiosk shell, as an ordinary user."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from tests.program.waiting import wait_until
from tests.tools.screen import xdotool

NOBODY = 65534
RIGHT_TO_READ = 1 << 2  # CAP_DAC_READ_SEARCH
# The real program, which on a signal saves what its window holds.
GAME = """
import signal
from PySide6.QtQuick import QQuickWindow
from PySide6.QtGui import QGuiApplication
windows = QGuiApplication.allWindows
signal.signal(signal.SIGUSR1, lambda *_: windows()[0].grabWindow().save("own.png"))
import tests.benchmarks.probes.game
"""


def as_visitor(command):
    """Root steps down. Its home may hold Python or the checkout, so it keeps the right to read."""
    if os.geteuid():
        return command
    user = [f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    reading = ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    reading.append("--securebits=+no_setuid_fixup")  # Or access(2), which Qt asks, ignores it.
    return [shutil.which("setpriv"), *user, *reading, *command]


@pytest.fixture
def kiosk(short_folder):
    """Starts weston on a backend and the game in it. Returns the game and a way to start more."""
    if os.geteuid() == 0:
        os.chown(short_folder, NOBODY, NOBODY)
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "LANG": "C.UTF-8",
        "HOME": str(short_folder),
        "XDG_RUNTIME_DIR": str(short_folder),
    }
    client = {"WAYLAND_DISPLAY": "kiosk", "QT_QPA_PLATFORM": "wayland"}
    with ExitStack() as running:

        def start(command, more=client, **pipes):
            process = subprocess.Popen(
                as_visitor(command), env=environment | more, cwd=short_folder, **pipes
            )
            running.enter_context(process)
            running.callback(process.kill)
            return process

        def start_both(backend, display):
            weston = ["weston", f"--backend={backend}-backend.so", "--shell=kiosk-shell.so"]
            weston += ["--use-pixman", "--socket=kiosk", "--width=1280", "--height=800"]
            start([*weston, "--debug", "--no-config"], display, stderr=subprocess.DEVNULL)
            wait_until((short_folder / "kiosk").exists, "weston")
            game = start([sys.executable, "-c", GAME, "--terminal"], stdout=subprocess.PIPE)
            assert game.stdout.readline() == b"drawn\n"
            status = Path(f"/proc/{game.pid}/status").read_text()
            assert "Uid:\t0\t" not in status
            assert int(status.split("CapPrm:")[1].split()[0], 16) in (0, RIGHT_TO_READ)
            return game, start

        yield start_both


def is_attract_screen(picture):
    if picture.size().toTuple() != (1280, 800):
        return False
    corners = {picture.pixelColor(x, y).name() for x in (0, 1279) for y in (0, 799)}
    return corners == {"#020d09"} and picture.pixelColor(650, 290).lightness() > 30


def is_table(picture):
    felt = picture.pixelColor(300, 400)
    return felt.green() > max(50, felt.red() * 2)


def test_headless_weston(kiosk, short_folder):
    """With no input device weston 10 composes no window, so the game takes its own picture."""
    game, _ = kiosk("headless", {})
    game.send_signal(signal.SIGUSR1)
    wait_until(lambda: is_attract_screen(QImage(short_folder / "own.png")), "the attract screen")


def test_weston_with_a_pointer_shows_the_game_and_starts_a_visit(kiosk, short_folder, screen):
    _, start = kiosk("x11", {"DISPLAY": screen["DISPLAY"]})

    def screenshot():
        start(["weston-screenshooter"]).wait()
        return QImage(max(short_folder.glob("wayland*.png")))

    def click():
        xdotool(screen, "mousemove", 300, 700, "click", 1)
        return screenshot()

    wait_until(lambda: is_attract_screen(screenshot()), "the attract screen, edge to edge")
    wait_until(lambda: is_table(click()), "the table")
