"""Spreads jobs over processes that Ctrl+C ends at once, whenever and however often it comes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeVar

Result = TypeVar("Result")
_POLL_SECONDS = 0.02


def in_parallel(
    work: Callable[..., Result], jobs: Iterable[tuple[Any, ...]], workers: int
) -> Iterator[Result]:
    """`work(*job)` for each job, in order. Call it on the main thread."""
    spawn = multiprocessing.get_context("spawn")
    with _interrupts_noted() as interrupts, ProcessPoolExecutor(workers, spawn, _start) as pool:
        others = set(multiprocessing.active_children())

        def result(future: Future[Result]) -> Result:
            while not interrupts:
                if wait([future], _POLL_SECONDS).done:
                    return future.result()
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise KeyboardInterrupt

        # The queue is kept short, so that any number of jobs fits in memory.
        waiting: deque[Future[Result]] = deque()
        for job in jobs:
            with _interrupts_blocked():
                waiting.append(pool.submit(work, *job))
            if len(waiting) > 2 * workers:
                yield result(waiting.popleft())
        yield from map(result, waiting)


@contextmanager
def _interrupts_noted() -> Iterator[list[object]]:
    """A KeyboardInterrupt inside the pool's own code can leave it waiting for ever."""
    interrupts: list[object] = []
    previous = signal.getsignal(signal.SIGINT)
    if previous != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda number, _frame: interrupts.append(number))
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, previous)
        if interrupts:
            raise KeyboardInterrupt from None


@contextmanager
def _interrupts_blocked() -> Iterator[None]:
    """A worker started now inherits this, so Ctrl+C cannot break into its imports."""
    if sys.platform == "win32":  # It has no such mask.
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start() -> None:
    """A worker leaves Ctrl+C to its parent, and never outlives it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
