"""What runs inside a helper process. `helper.py` starts it."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import Any, NoReturn


class Parent:
    def __init__(self) -> None:
        """Takes the two pipes for itself, because libraries print and read as they please."""
        self._from, self._to = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        self._messages: SimpleQueue[bytes] = SimpleQueue()
        self._listener = Thread(target=self._listen, daemon=True)

    def receive(self, timeout: float | None = None) -> Any:
        """Raises queue.Empty after `timeout`."""
        # Not sooner, because on Windows a waiting read can hold up the loading of a library.
        if self._listener.ident is None:
            self._listener.start()
        return pickle.loads(self._messages.get(timeout=timeout))

    def reply(self, answer: object, failure: str = "") -> None:
        self._to.write(pickle.dumps((failure, answer)))
        self._to.flush()

    def answer_with(self, work: Callable[..., object]) -> NoReturn:
        while True:
            self.reply(work(*self.receive()))

    def _listen(self) -> None:
        try:
            while True:
                self._messages.put(pickle.load(self._from))
        finally:
            os._exit(0)  # The pipe closes however the parent ends, even when it is killed.


def run_helper(module: str, *words: str) -> NoReturn:
    parent = Parent()
    try:
        import_module(f"blackjack_mania.{module}").serve(parent, *words)
    except Exception as error:
        with suppress(OSError):
            parent.reply(None, f"{type(error).__name__}: {error}")
    os._exit(0)
