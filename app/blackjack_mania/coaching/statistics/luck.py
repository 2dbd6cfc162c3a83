"""How unusual a run of luck is."""

import math
from dataclasses import dataclass
from enum import StrEnum

# Below this many rounds of like stakes, a sum of results is too lumpy for the normal curve.
ENOUGH_ROUNDS = 30
# The player's own spread outweighs that of best play after this many rounds.
_PRIOR_ROUNDS = 200


class LuckVerdict(StrEnum):
    TOO_FEW = "too-few"  # Too few rounds, or a few large stakes outweigh all the others.
    VERY_BAD = "very-bad"  # Among the unluckiest 2.5%: below the band.
    BAD = "bad"  # Among the unluckiest 15%.
    ORDINARY = "ordinary"
    GOOD = "good"
    VERY_GOOD = "very-good"


@dataclass
class Spread:
    """The sums that say how far luck can be expected to stray from zero."""

    rounds: int = 0
    stake_squares: int = 0
    stake_fourths: int = 0
    variance: float = 0  # Of luck under best play, each round at its own table, in cents squared.
    luck_squares: float = 0  # Of each round's luck, divided by that round's standard deviation.

    def add(self, stake: int, luck: float, table_deviation: float) -> None:
        self.rounds += 1
        self.stake_squares += stake**2
        self.stake_fourths += stake**4
        self.variance += (stake * table_deviation) ** 2
        self.luck_squares += (luck / (stake * table_deviation)) ** 2

    def deviation(self, variance: float) -> float:
        """Of this player's luck, in cents. Wild play, such as splitting every pair, widens it."""
        wider = (self.luck_squares + _PRIOR_ROUNDS) / (self.rounds + _PRIOR_ROUNDS)
        return math.sqrt(variance * wider)

    def percentile(self, luck: int) -> float:
        if not self.rounds:
            return 0.5
        return math.erfc(-luck / self.deviation(self.variance) / math.sqrt(2)) / 2

    def verdict(self, luck: int) -> LuckVerdict:
        # squares² / fourths is the number of equal stakes that would even out as well as these.
        if not self.rounds or self.stake_squares**2 < ENOUGH_ROUNDS * self.stake_fourths:
            return LuckVerdict.TOO_FEW
        percentile = self.percentile(luck)
        tail = min(percentile, 1 - percentile)
        if tail < 0.025:
            return LuckVerdict.VERY_GOOD if luck > 0 else LuckVerdict.VERY_BAD
        if tail < 0.15:
            return LuckVerdict.GOOD if luck > 0 else LuckVerdict.BAD
        return LuckVerdict.ORDINARY
