import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.benchmarks.window import PROBES
from tests.program.waiting import wait_until
from tests.tools.screen import virtual_screen

WIDTH, HEIGHT = 1400, 900
collect_ignore_glob = [] if sys.platform == "linux" else ["test_*.py"]


@pytest.fixture(scope="session")
def screen():
    with virtual_screen(f"{WIDTH}x{HEIGHT}") as environment:
        yield environment | {"LANG": "C.UTF-8", "LANGUAGE": "en", "PULSE_SERVER": "unix:/dev/null"}


@pytest.fixture(scope="session")
def desktop(screen, tmp_path_factory):
    """A screen of its own, so that the other tests stay without a window manager."""
    home = tmp_path_factory.mktemp("openbox")
    with virtual_screen(f"{WIDTH}x{HEIGHT}", screen) as environment:
        own = environment | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(home))
        command = ["openbox", "--sm-disable", "--startup", "touch ready"]
        with subprocess.Popen(command, env=own, cwd=home, stderr=subprocess.DEVNULL) as manager:
            try:
                wait_until((home / "ready").exists, "Openbox")
                yield environment
            finally:
                manager.kill()


@pytest.fixture
def start(tmp_path):
    """Starts the real program and waits for its first frame."""
    with ExitStack() as running:

        def start_one(environment, *options, **popen):
            command = [sys.executable, PROBES / "game.py", "--data-dir", tmp_path, *options]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            game = running.enter_context(
                subprocess.Popen(command, env=environment, **pipes, **popen)
            )
            running.callback(game.kill)
            assert game.stdout.readline() == "drawn\n", game.stderr.read()
            return game

        yield start_one


@pytest.fixture
def short_folder():
    """A socket's path must be short."""
    with tempfile.TemporaryDirectory(prefix="kiosk-") as folder:
        yield Path(folder)
