"""Best play, or a counter's, through the real engine, on every core."""

import math
import os
import random
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import starmap
from typing import NamedTuple

from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.decision import best_move, situation_of
from blackjack_mania.coaching.worker_pool import in_parallel
from blackjack_mania.engine.count import Count, Ramp, units_at
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import (
    MINIMUM_STAKE,
    STARTING_PURSE,
    Move,
    Phase,
    Rules,
)
from blackjack_mania.engine.shoe import LastingShoe, ShuffledShoe, full_shoe
from blackjack_mania.odds import library
from blackjack_mania.odds.hands import Situation

# Each batch has a generator of its own, so the result does not depend on who plays which.
BATCH = 5000
# A lasting shoe is new in each batch, and the last one is cut short. In so many that hardly shows.
LASTING_BATCH = 25_000


class Simulation(NamedTuple):
    played: Counter[tuple[int, float]]  # Rounds, by their units staked and net result in stakes.

    @property
    def results(self) -> Counter[float]:
        """How many rounds had each net result, in initial stakes."""
        results = Counter[float]()
        for (_, net), count in self.played.items():
            results[net] += count
        return results

    @property
    def rounds(self) -> int:
        return self.played.total()

    @property
    def average_stake(self) -> float:
        return self._mean(lambda units, _: units)

    @property
    def per_round(self) -> float:
        """In units."""
        return self._mean(lambda units, net: units * net)

    @property
    def rtp(self) -> float:
        return 1 + self.per_round / self.average_stake

    @property
    def deviation(self) -> float:
        """Of a round's result, in units. It is 0 for a single round."""
        mean = self.per_round
        variance = self._mean(lambda units, net: (units * net - mean) ** 2)
        return math.sqrt(variance * self.rounds / max(1, self.rounds - 1))

    @property
    def standard_error(self) -> float:
        """Of `rtp`, estimated from the results."""
        return self.deviation / math.sqrt(self.rounds) / self.average_stake

    def _mean(self, of: Callable[[int, float], float]) -> float:
        return math.fsum(of(*kind) * count for kind, count in self.played.items()) / self.rounds


@cache
def _moves_found(rules: Rules) -> dict[tuple[Phase, Situation, int | None], Move]:
    """The purse covers every move here, so only a true count can change the one to make."""
    return {}


def _quick_random_below(seed: str) -> Callable[[int], int]:
    """The same numbers as `Random(seed).randrange`, without its checks of the argument."""
    random_bits = random.Random(seed).getrandbits

    def random_below(limit: int) -> int:
        while (number := random_bits(limit.bit_length())) >= limit:
            pass
        return number

    return random_below


def _play_batch(
    rules: Rules, ramp: Ramp | None, seed: str, rounds: int
) -> Counter[tuple[int, float]]:
    """Every round has the least stake, and stands for one with the ramp's."""
    library.solve(rules.with_lasting_shoe if ramp else rules.with_fresh_shoe)
    shoe, found = ShuffledShoe(_quick_random_below(seed)), _moves_found(rules)
    left, results = full_shoe(rules.decks), Counter[tuple[int, float]]()
    counted = MINIMUM_STAKE if ramp else None
    for _ in range(rounds):
        units = units_at(Count.of(left).true, ramp) if ramp else 1
        played = Round((MINIMUM_STAKE,), STARTING_PURSE, shoe, rules, None, left, counted)
        while not played.finished:
            choice = (
                played.phase,
                situation_of(played),
                Count.of(played.unseen).true if ramp else None,
            )
            if (move := found.get(choice)) is None:
                move = found[choice] = advise(played).best if ramp else best_move(played)
            played.play(move, shoe)
        results[units, (played.returned - played.staked) / MINIMUM_STAKE] += 1
        if rules.penetration:
            left = LastingShoe.after(rules, left, played.cards).to_deal
    return results


def simulate(
    rounds: int,
    seed: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    workers: int | None = None,
    *,
    rules: Rules,
    ramp: Ramp | None = None,
) -> Simulation:
    """With a `ramp` the player counts. Without, each move is the best from a full shoe."""
    # Once, so that the workers find it in the cache.
    library.solve(rules.with_lasting_shoe if ramp else rules.with_fresh_shoe)
    size, play = LASTING_BATCH if rules.penetration else BATCH, partial(_play_batch, rules, ramp)
    batches = ((f"{seed}/{done}", min(size, rounds - done)) for done in range(0, rounds, size))
    workers = min(workers or os.cpu_count() or 1, -(-rounds // size))
    results = Counter[tuple[int, float]]()
    for batch in starmap(play, batches) if workers == 1 else in_parallel(play, batches, workers):
        results.update(batch)
        progress(results.total(), rounds)
    return Simulation(results)
