"""Best play through the real engine, on every core."""

import math
import os
import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from blackjack_mania.coaching.decision import best_move, situation_of
from blackjack_mania.coaching.worker_pool import in_parallel
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import (
    MINIMUM_STAKE,
    STARTING_PURSE,
    Move,
    Phase,
    Rules,
)
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.odds import library
from blackjack_mania.odds.hands import Situation

# Each batch has a generator of its own, so the result does not depend on who plays which.
BATCH = 5000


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
        """Of `rtp`, estimated from the results. It is 0 for a single round."""
        mean = self.rtp - 1
        squares = math.fsum(count * (net - mean) ** 2 for net, count in self.results.items())
        return math.sqrt(squares / max(1, self.rounds - 1) / self.rounds)


@cache
def _moves_found(rules: Rules) -> dict[tuple[Phase, Situation], Move]:
    """The purse covers every move here, so nothing else of a round can change the best one."""
    return {}


def _quick_random_below(seed: str) -> Callable[[int], int]:
    """The same numbers as `Random(seed).randrange`, without its checks of the argument."""
    random_bits = random.Random(seed).getrandbits

    def random_below(limit: int) -> int:
        while (number := random_bits(limit.bit_length())) >= limit:
            pass
        return number

    return random_below


def _play_batch(rules: Rules, seed: str, rounds: int) -> Counter[float]:
    library.solve(rules)
    shoe, found = ShuffledShoe(_quick_random_below(seed)), _moves_found(rules)
    results = Counter[float]()
    for _ in range(rounds):
        played = Round((MINIMUM_STAKE,), STARTING_PURSE, shoe, rules)
        while not played.finished:
            choice = played.phase, situation_of(played)
            if (move := found.get(choice)) is None:
                move = found[choice] = best_move(played)
            played.play(move, shoe)
        results[(played.returned - played.staked) / MINIMUM_STAKE] += 1
    return results


def _played(
    rules: Rules, batches: Iterator[tuple[str, int]], workers: int
) -> Iterator[Counter[float]]:
    if workers == 1:
        return (_play_batch(rules, *batch) for batch in batches)
    return in_parallel(partial(_play_batch, rules), batches, workers)


def simulate(
    rounds: int,
    seed: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
    *,
    rules: Rules,
) -> Simulation:
    library.solve(rules)  # Once, so that the workers find it in the cache.
    batches = ((f"{seed}/{done}", min(BATCH, rounds - done)) for done in range(0, rounds, BATCH))
    workers = min(workers or os.cpu_count() or 1, -(-rounds // BATCH))
    results = Counter[float]()
    for batch in _played(rules, batches, workers):
        results.update(batch)
        progress(results.total(), rounds)
    return Simulation(results)
