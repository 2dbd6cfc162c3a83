"""Starts the sound process, feeds it orders, and starts it again if it ends."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from blackjack_mania.sound.levels import Levels
from blackjack_mania.sound.process import CANNOT_LOAD

Order = tuple[str | float, ...]

# -P keeps the current folder off the import path. A frozen game's entry knows these words too.
_COMMAND = (sys.executable, "-P", "-m", "blackjack_mania.sound.process")
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
# Seconds. The pause never grows: SDL crashes at each try while a PulseAudio server has no device,
# and sound must return soon after one appears.
_RESTART_PAUSE = 1.0
_LOOK_EVERY = 1.0
_CHECK_TIMEOUT = 120


class Supervisor:
    """Whatever could wait happens on a thread of its own."""

    def __init__(self, folder: Path, levels: Levels) -> None:
        self._folder = folder
        self._environment = dict(os.environ)  # The thread must not read it while it changes.
        self._last_configure: Order = ("configure", *levels)  # A new process gets this first.
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._stopped = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        threading.Thread(target=self._keep_running, name="sound", daemon=True).start()

    def configure(self, levels: Levels) -> None:
        self.send(("configure", *levels))

    def send(self, order: Order) -> None:
        if not self._stopped.is_set():
            self._orders.put(order)

    def stop(self) -> None:
        """Kills the process, which has nothing to save and may be stuck on a frozen server."""
        self._stopped.set()
        self._orders.put(("hush",))  # This wakes the thread.
        if self._process is not None:
            self._process.kill()

    def _keep_running(self) -> None:
        while True:
            with suppress(OSError):  # The process could not start, or its pipe broke.
                self._run_process()
            if self._process is not None and self._process.returncode == CANNOT_LOAD:
                self._stopped.set()
            if self._stopped.wait(_RESTART_PAUSE):
                return
            while not self._orders.empty():  # They are out of date by now.
                self._next_order()

    def _next_order(self) -> Order:
        order = self._orders.get(timeout=_LOOK_EVERY)
        if order[0] == "configure":
            self._last_configure = order
        return order

    def _run_process(self) -> None:
        with subprocess.Popen(
            [*_COMMAND, "play", self._folder],
            env=self._environment,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=_NO_CONSOLE,
        ) as process:
            assert process.stdin is not None
            self._process = process
            try:
                process.stdin.write(_encoded(self._last_configure))
                while not self._stopped.is_set() and process.poll() is None:
                    with suppress(Empty):
                        process.stdin.write(_encoded(self._next_order()))
            finally:
                process.kill()


def _encoded(order: Order) -> bytes:
    return json.dumps(order).encode() + b"\n"


def run_check(folder: Path) -> list[str]:
    try:
        done = subprocess.run(
            [*_COMMAND, "check", folder],
            input=b"",
            capture_output=True,
            timeout=_CHECK_TIMEOUT,
            creationflags=_NO_CONSOLE,
            check=True,
        )
    except subprocess.CalledProcessError as error:
        last_words = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return [f"the sound process failed with status {error.returncode}: {last_words}"]
    except (OSError, subprocess.TimeoutExpired) as error:
        return [f"the sound process failed: {error}"]
    faults: list[str] = json.loads(done.stdout)
    return faults
