"""Starts a helper process and talks to it. The sound, the solver and the file dialog each have one.

A helper is this same program with `--helper MODULE`, so a frozen game needs nothing more. Messages
are pickled, over the helper's standard input and output. `helper_side.py` is the other end.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from threading import Event, Thread
from typing import Any

# -P keeps the current folder off the import path.
_AS_MODULE = () if getattr(sys, "frozen", False) else ("-P", "-m", "blackjack_mania")
# In a Windows venv, `sys.executable` is a launcher. Its Python would open a console, and might
# outlive a kill. multiprocessing goes around it in the same way.
_IS_LAUNCHER = os.name == "nt" and sys.prefix != sys.base_prefix and bool(_AS_MODULE)
_VENV = {"__PYVENV_LAUNCHER__": sys.executable} if _IS_LAUNCHER else {}
PROGRAM = (vars(sys)["_base_executable"] if _IS_LAUNCHER else sys.executable, *_AS_MODULE)
# A hidden console would be a process of its own, which under Wine can keep the helper's pipes open.
_NO_CONSOLE: int = getattr(subprocess, "DETACHED_PROCESS", 0)
_LOOK_EVERY_SECONDS = 0.02
_TRIES = 3


class HelperFailedError(OSError):
    """It raised an exception, and would do so again."""


class HelperLostError(OSError):
    """It was killed, or it crashed."""


class Helper:
    """Use it in a `with`. It also ends by itself when this process does, however that happens."""

    def __init__(self, module: str, *words: str, environment: Mapping[str, str] | None = None):
        """`module` lies in this package, and its `serve` gets a `Parent` and the `words`."""
        self._process = process = subprocess.Popen(
            [*PROGRAM, "--helper", module, *words],
            env={**(environment or os.environ), **_VENV},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=_NO_CONSOLE,
            process_group=None if os.name == "nt" else 0,  # Ctrl+C is for the parent alone.
        )
        assert process.stdin is not None and process.stdout is not None
        self._to, self._from = process.stdin, process.stdout

    def __enter__(self) -> "Helper":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._process.wait()
        with suppress(OSError):  # It may have left a message unread.
            self._to.close()
        self._from.close()

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def kill(self) -> None:
        """Safe on any thread. A `receive` that is waiting raises HelperLostError."""
        self._process.kill()

    def send(self, *message: object) -> None:
        with suppress(OSError):  # If the helper has ended, `receive` says why.
            # Pickled twice, so that the helper's listening thread imports nothing to read it.
            pickle.dump(pickle.dumps(message), self._to)
            self._to.flush()

    def receive(self) -> Any:
        try:
            failure, answer = pickle.load(self._from)
        except (EOFError, pickle.UnpicklingError):
            self.kill()
            raise HelperLostError(f"a helper ended with status {self._process.wait()}") from None
        if failure:
            raise HelperFailedError(failure)
        return answer


def ask(
    module: str,
    *question: object,
    cancel: Event | None = None,
    environment: Mapping[str, str] | None = None,
    tries: int = _TRIES,
) -> Any:
    """A new helper's answer, or None once `cancel` is set. One that is lost is replaced."""
    cancel, answered = cancel or Event(), Event()
    with Helper(module, environment=environment) as helper:

        def kill_if_cancelled() -> None:
            while not answered.wait(_LOOK_EVERY_SECONDS):
                if cancel.is_set():
                    helper.kill()

        Thread(target=kill_if_cancelled, daemon=True).start()
        try:
            helper.send(*question)
            return helper.receive()
        except HelperLostError:
            if cancel.is_set():
                return None
            if tries == 1:
                raise
        finally:
            answered.set()
    return ask(module, *question, cancel=cancel, environment=environment, tries=tries - 1)
