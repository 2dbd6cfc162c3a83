"""Best play through the real engine, on every core."""

import math
import os
import random
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from blackjack_mania.coaching.decision import best_move
from blackjack_mania.coaching.worker_pool import in_parallel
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


def _played(batches: Iterator[tuple[str, int]], workers: int) -> Iterator[Counter[float]]:
    if workers == 1:
        return (_play_batch(*batch) for batch in batches)
    return in_parallel(_play_batch, batches, workers)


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
