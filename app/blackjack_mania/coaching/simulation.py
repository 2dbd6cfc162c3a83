"""Best play through the real engine, on every core."""

import math
import multiprocessing
import os
import random
import signal
import threading
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import NamedTuple

from blackjack_mania.coaching.decision import best_move
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import MINIMUM_STAKE, STARTING_PURSE
from blackjack_mania.engine.shoe import ShuffledShoe

# Each batch has a generator of its own, so the result does not depend on who plays which.
BATCH = 5000
_MOST_WORKERS = 61  # Windows allows no more.


class Simulation(NamedTuple):
    results: Counter[float]  # How many rounds had each net result, in initial stakes.

    @property
    def rounds(self) -> int:
        return self.results.total()

    @property
    def rtp(self) -> float:
        return 1 + sum(net * count for net, count in self.results.items()) / self.rounds

    @property
    def standard_error(self) -> float:
        """Of `rtp`, from the spread seen; one round shows none."""
        mean = self.rtp - 1
        squares = math.fsum(count * (net - mean) ** 2 for net, count in self.results.items())
        return math.sqrt(squares / max(1, self.rounds - 1) / self.rounds)


def _play_batch(seed: str, rounds: int) -> Counter[float]:
    shoe = ShuffledShoe(random.Random(seed).randrange)
    results = Counter[float]()
    for _ in range(rounds):
        played = Round(MINIMUM_STAKE, STARTING_PURSE, shoe)
        while not played.finished:
            played.play(best_move(played), shoe)
        results[(played.returned - played.staked) / played.stake] += 1
    return results


def _start_worker() -> None:
    """Leave Ctrl+C to the parent, and never outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _played(batches: Iterator[tuple[str, int]], workers: int) -> Iterator[Counter[float]]:
    if workers == 1:
        yield from (_play_batch(*batch) for batch in batches)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker) as pool:
        # A short queue: any number of rounds fits in memory, and Ctrl+C is obeyed soon.
        waiting: deque[Future[Counter[float]]] = deque()
        for batch in batches:
            waiting.append(pool.submit(_play_batch, *batch))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def simulate(
    rounds: int,
    seed: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
) -> Simulation:
    batches = ((f"{seed}/{done}", min(BATCH, rounds - done)) for done in range(0, rounds, BATCH))
    workers = min(workers or os.cpu_count() or 1, -(-rounds // BATCH), _MOST_WORKERS)
    results = Counter[float]()
    for batch in _played(batches, workers):
        results.update(batch)
        progress(results.total(), rounds)
    return Simulation(results)
