"""How much a terminal that nobody touches writes to its disk."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from blackjack_mania.terminal.beacon import TerminalState, look_at
from tests.benchmarks.process import descendants

_SETTLING_SECONDS, _SECONDS = 5, 45
_MOST_BYTES_AN_HOUR = 1_000_000
_SCRATCH = Path(__file__).parents[2] / "build"  # The temporary folder may not be on a disk.


def bytes_written(pid):
    """As the kernel counts them for a disk, with the helper processes."""
    lines = (Path(f"/proc/{member}/io").read_text() for member in (pid, *descendants(pid)))
    return sum(int(text.split("\nwrite_bytes: ")[1].split()[0]) for text in lines)


def measure():
    _SCRATCH.mkdir(exist_ok=True)
    quiet = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory(dir=_SCRATCH) as folder:
        command = [
            sys.executable,
            "-P",
            "-m",
            "blackjack_mania",
            "--terminal",
            "--data-dir",
            folder,
        ]
        with subprocess.Popen(command, env=quiet, stderr=subprocess.DEVNULL) as game:
            try:
                while look_at(Path(folder)).state is not TerminalState.IN_SERVICE:
                    assert game.poll() is None, "the game did not start"
                    time.sleep(0.5)
                time.sleep(_SETTLING_SECONDS)
                before = bytes_written(game.pid)
                assert before, "this system does not count writes"
                time.sleep(_SECONDS)
                written = bytes_written(game.pid) - before
                assert look_at(Path(folder)).state is TerminalState.IN_SERVICE
            finally:
                game.terminate()
    return f"{written} bytes in {_SECONDS} s", written * 3600 / _SECONDS < _MOST_BYTES_AN_HOUR
