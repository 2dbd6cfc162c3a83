"""What a round is worth at each true count of a table, and what a ramp makes of that."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_mania.engine.count import Ramp, units_at
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds import count_facts
from blackjack_mania.odds.count_facts import Fact
from blackjack_mania.odds.indices import TRUE_COUNTS

_Sums = Sequence[Sequence[float]]  # [batch of the simulation, true count]
_FEWEST_ROUNDS = 30  # For a true count to have an edge of its own.


class Earnings(NamedTuple):
    """Of one round on one spot, in units, with a purse that never runs out."""

    per_round: float
    error: float  # The standard error of `per_round`.
    deviation: float
    average_stake: float


class Edges:
    """A simulation's sums for one way of playing. The two ends take in all that lies beyond."""

    def __init__(self, rounds: _Sums, results: _Sums, squares: _Sums) -> None:
        self._batches = list(zip(rounds, results, strict=True))
        self._rounds, self._results, self._squares = (
            [*map(sum, zip(*sums, strict=True))] for sums in (rounds, results, squares)
        )
        self._met = [at for at, count in enumerate(self._rounds) if count >= _FEWEST_ROUNDS]
        self.flat = sum(self._results) / sum(self._rounds)  # The edge over all rounds.

    def share(self, true_count: int) -> float:
        return self._rounds[TRUE_COUNTS.index(true_count)] / sum(self._rounds)

    def edge(self, true_count: int) -> float:
        """The expected result of a round dealt at this true count, per initial stake."""
        place = min(self._met, key=lambda at: abs(TRUE_COUNTS[at] - true_count))
        return self._results[place] / self._rounds[place]

    def earnings(self, ramp: Ramp) -> Earnings:
        units = [units_at(count, ramp) for count in TRUE_COUNTS]

        def mean(sums: Sequence[float], rounds: Sequence[float], power: int = 1) -> float:
            return sum(n**power * it for n, it in zip(units, sums, strict=True)) / sum(rounds)

        each = [mean(results, rounds) for rounds, results in self._batches]
        per_round = mean(self._results, self._rounds)
        deviation = math.sqrt(mean(self._squares, self._rounds, 2) - per_round**2)
        error = math.sqrt(sum((it - per_round) ** 2 for it in each) / (len(each) - 1) / len(each))
        return Earnings(per_round, error, deviation, mean(self._rounds, self._rounds))


@lru_cache(maxsize=16)
def edges_at(rules: Rules, by_count: bool) -> Edges:
    """For a table with a lasting shoe, once `Fact.EDGES` is known. The chart never insures."""
    return Edges(*count_facts.read(Fact.EDGES, rules)["count" if by_count else "chart"])
