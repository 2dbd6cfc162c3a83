"""A statistics report, in the form that the scene draws."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.activities.actions import Action
from blackjack_mania.coaching.statistics.luck import LuckVerdict
from blackjack_mania.coaching.statistics.report import Habit, Report
from blackjack_mania.coaching.verdict import HandKind

MOST_HABITS = 4


class RoundKind(StrEnum):
    WIN = "win"
    PUSH = "push"
    LOSS = "loss"
    BLACKJACK = "blackjack"


class Frequency(NamedTuple):
    """Of a kind of round, or of a rank."""

    kind: RoundKind | None
    rank: str
    seen: int
    expected: float


class Curve(NamedTuple):
    """The net result after each of `rounds`, and the band that holds 95% of players."""

    rounds: tuple[int, ...] = ()
    net: tuple[int, ...] = ()
    low: tuple[int, ...] = ()
    high: tuple[int, ...] = ()


class CostlyHabit(NamedTuple):
    kind: HandKind | None  # None for insurance and even money.
    total: int
    up: int
    made: Action
    best: Action
    times: int
    net: int


class Figures(NamedTuple):
    rounds: int = 0
    net: int = 0
    house_edge: int = 0
    counting: int | None = None
    mistakes: int = 0
    luck: int = 0
    luck_percentile: float = 0
    luck_verdict: LuckVerdict = LuckVerdict.TOO_FEW
    curve: Curve = Curve()
    outcomes: tuple[Frequency, ...] = ()
    ranks: tuple[Frequency, ...] = ()
    decisions: int = 0
    correct: int = 0
    habits: tuple[CostlyHabit, ...] = ()


def figures_of(report: Report, with_advice: bool) -> Figures:
    habits = report.costliest[:MOST_HABITS] if with_advice else []
    return Figures(
        rounds=report.rounds,
        net=report.net,
        house_edge=report.house_edge,
        counting=report.counting,
        mistakes=report.mistakes,
        luck=report.luck,
        luck_percentile=report.luck_percentile,
        luck_verdict=report.luck_verdict,
        curve=Curve(*zip(*report.curve, strict=True)),
        outcomes=tuple(
            Frequency(RoundKind(it.kind), "", it.seen, it.expected) for it in report.outcomes
        ),
        ranks=tuple(Frequency(None, *counts) for counts in report.ranks),
        decisions=report.decisions,
        correct=report.correct,
        habits=tuple(map(_habit, habits)),
    )


def _habit(habit: Habit) -> CostlyHabit:
    cell, moves = habit.cell, (Action(habit.move), Action(habit.best))
    if cell is None:
        return CostlyHabit(None, 0, 1, *moves, habit.count, -habit.cost)
    return CostlyHabit(HandKind(cell.kind), cell.total, cell.up, *moves, habit.count, -habit.cost)
