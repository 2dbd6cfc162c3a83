from typing import NamedTuple

from blackjack_mania.coaching.statistics.luck import LuckVerdict
from blackjack_mania.engine.rules import Move
from blackjack_mania.odds.chart import Cell


class Point(NamedTuple):
    """Cents after a round. 95% of players with these stakes and mistakes lie in the band."""

    round_number: int
    net: int
    low: int
    high: int


class OutcomeCount(NamedTuple):
    kind: str  # win, push, loss, or blackjack: a round in which the player was dealt one.
    seen: int
    expected: float  # With best play.


class RankCount(NamedTuple):
    rank: str
    seen: int
    expected: float


class Habit(NamedTuple):
    """One mistake, with how often it was made and its cost in all, in cents."""

    cell: Cell | None
    move: Move
    best: Move
    count: int  # type: ignore[assignment]  # Hides tuple.count, which no reader wants here.
    cost: int


class Report(NamedTuple):
    """Amounts are cents, and net = house_edge + counting + mistakes + luck."""

    rounds: int
    staked: int
    net: int
    house_edge: int
    counting: int | None  # None if no round was counted.
    mistakes: int  # 0 or less, unless the exact cards happened to favour a counter's errors.
    luck: int
    luck_percentile: float  # 0 to 1: the share of such players who would have done worse.
    luck_verdict: LuckVerdict
    curve: list[Point]
    outcomes: list[OutcomeCount]
    ranks: list[RankCount]
    decisions: int
    correct: int
    costliest: list[Habit]
