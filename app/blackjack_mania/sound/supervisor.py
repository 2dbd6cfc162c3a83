"""Starts the sound process, feeds it orders, and starts it again if it ends."""

import os
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from blackjack_mania.sound.levels import Levels
from blackjack_mania.system.helper import Helper, HelperFailedError

Order = tuple[str | float, ...]

_HELPER = "sound.process.helper"
# Seconds. The pause never grows: SDL crashes at each try while a PulseAudio server has no device,
# and sound must return soon after one appears.
_RESTART_PAUSE = 1.0
_LOOK_EVERY = 1.0
_CHECK_TIMEOUT = 120
_CANNOT_LOAD = ("ImportError", "ModuleNotFoundError")  # Then starting it again is of no use.


class Supervisor:
    """Whatever could wait happens on a thread of its own."""

    def __init__(self, folder: Path, levels: Levels) -> None:
        self._folder = folder
        self._environment = dict(os.environ)  # The thread must not read it while it changes.
        self._last_configure: Order = ("configure", *levels)  # A new process gets this first.
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._stopped = threading.Event()
        self._helper: Helper | None = None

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
        if self._helper is not None:
            self._helper.kill()

    def _keep_running(self) -> None:
        while True:
            try:
                self._run_process()
            except OSError as error:  # The process could not start, or has ended.
                if isinstance(error, HelperFailedError) and str(error).startswith(_CANNOT_LOAD):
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
        with Helper(_HELPER, "play", str(self._folder), environment=self._environment) as helper:
            self._helper = helper
            helper.send(*self._last_configure)
            while not self._stopped.is_set():
                if helper.has_ended:
                    helper.receive()  # This raises the reason.
                with suppress(Empty):
                    helper.send(*self._next_order())


def run_check(folder: Path) -> list[str]:
    try:
        with Helper(_HELPER, "check", str(folder)) as helper:
            deadline = threading.Timer(_CHECK_TIMEOUT, helper.kill)
            deadline.start()
            try:
                faults: list[str] = helper.receive()
            finally:
                deadline.cancel()
    except OSError as error:
        return [f"the sound process failed: {error}"]
    return faults
