"""Running sums over finished rounds, whose size does not grow with their number."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Annotated, Any

from blackjack_mania.coaching.coach import judge
from blackjack_mania.coaching.statistics.luck import Spread
from blackjack_mania.coaching.statistics.report import Habit, OutcomeCount, Point, RankCount, Report
from blackjack_mania.coaching.statistics.review import (
    OUTCOMES,
    deviation_of,
    outcome_chances,
    outcome_kinds,
    review,
)
from blackjack_mania.engine.cards import CARDS_BY_NAME, RANKS, Card
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Tightening
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.shoe import CardsLeft, cards_left
from blackjack_mania.engine.tables import identified, identity
from blackjack_mania.odds.chart import Cell
from blackjack_mania.system import shapes
from blackjack_mania.system.shapes import Count, Within

MOST_POINTS = 200
MOST_HABITS = 10
_BAND = 1.959964  # Standard deviations on each side that hold 95%.

_Mark = tuple[int, int, float, float]  # After a round: its number, net, expected net, variance.
# The fields of a tally that are stored in another form, or have bounds.
_STORED_AS: dict[str, Any] = {
    "spread": dict[str, Annotated[float, Within(0, math.inf)]],
    "habits": list[tuple[tuple[Cell | None, Move, Move], tuple[Count, float]]],
    "misplayed": list[tuple[Cell | None, list[Any]]],
    "stride": Annotated[int, Within(1)],
}


def plain_record(record: Record) -> tuple[object, ...]:
    """For JSON. It stays the same when the game gains a rule."""
    stakes, purse, cards, moves, rules, budget, tightenings, left, ramp_stake = record
    names, copies = list(map(str, cards)), left and left.copies
    return stakes, purse, names, moves, identity(rules), budget, tightenings, copies, ramp_stake


def _record(*plain: Any) -> Record:
    stakes, purse, names, words, table, budget, tightenings, copies, ramp_stake = plain
    cards, moves = tuple(CARDS_BY_NAME[it] for it in names), tuple(map(Move, words))
    rules, tightened = identified(table), tuple(Tightening(*it) for it in tightenings)
    left = copies and cards_left(rules.decks, copies)
    return Record(tuple(stakes), purse, cards, moves, rules, budget, tightened, left, ramp_stake)


@dataclass
class Tally:
    staked: int = 0
    net: int = 0
    expected: float = 0  # A round's edge is a fraction of a cent, so only the report rounds it.
    counting: float | None = None  # A part of `expected`.
    decisions: int = 0
    spread: Spread = field(default_factory=Spread)
    outcomes: dict[str, int] = field(default_factory=dict)
    outcomes_expected: dict[str, float] = field(default_factory=lambda: dict.fromkeys(OUTCOMES, 0))
    ranks_seen: dict[str, int] = field(default_factory=lambda: dict.fromkeys(RANKS, 0))
    ranks_expected: dict[str, float] = field(default_factory=lambda: dict.fromkeys(RANKS, 0))
    habits: dict[tuple[Cell | None, Move, Move], tuple[int, float]] = field(default_factory=dict)
    misplayed: dict[Cell | None, Record] = field(default_factory=dict)  # Each cell's latest.
    marks: list[_Mark] = field(default_factory=lambda: [(0, 0, 0, 0)])
    stride: int = 1  # Rounds from one mark to the next.

    @property
    def rounds(self) -> int:
        return self.spread.rounds

    def add(self, record: Record) -> None:
        """Raises NotSolvedError, and changes nothing, if it needs a table that is not solved."""
        played, expected, mistakes, counting = review(record)
        if not played.finished:
            raise ValueError("only a finished round has a result")
        net = played.returned - played.staked
        self.staked += played.staked
        self.net += net
        self.expected += expected
        if record.ramp_stake is not None:
            self.counting = (self.counting or 0) + counting
        self.decisions += len(record.moves)
        self.spread.add(record.stake, net - expected, deviation_of(record))
        for seen in outcome_kinds(played):
            self.outcomes[seen] = self.outcomes.get(seen, 0) + 1
            for kind, chance in outcome_chances(record.rules).items():
                self.outcomes_expected[kind] += chance
        self._count_ranks(played.cards, played.left)
        for mistake, before, cost in mistakes:
            habit = mistake.cell, mistake.move, mistake.best
            count, so_far = self.habits.get(habit, (0, 0))
            self.habits[habit] = count + 1, so_far + cost
            # Practice has no count, so it gets only the hands that were wrong by the chart too.
            afresh = before._replace(left=None, ramp_stake=None)
            if before.ramp_stake is None or judge(afresh.replay(), mistake.move):
                self.misplayed[mistake.cell] = afresh
        if self.rounds % self.stride == 0:
            self.marks.append(self._mark())
            if len(self.marks) >= MOST_POINTS:
                self.marks, self.stride = self.marks[::2], self.stride * 2

    def report(self) -> Report:
        mistakes = -round(sum(cost for _, cost in self.habits.values()))
        counting = None if self.counting is None else round(self.counting)
        luck = self.net - round(self.expected)
        marks = self.marks if self.marks[-1][0] == self.rounds else [*self.marks, self._mark()]
        costliest = sorted(self.habits.items(), key=lambda item: -item[1][1])[:MOST_HABITS]
        return Report(
            rounds=self.rounds,
            staked=self.staked,
            net=self.net,
            house_edge=self.net - luck - mistakes - (counting or 0),
            counting=counting,
            mistakes=mistakes,
            luck=luck,
            luck_percentile=self.spread.percentile(luck),
            luck_verdict=self.spread.verdict(luck),
            curve=[self._point(*mark) for mark in marks],
            outcomes=[
                OutcomeCount(kind, self.outcomes.get(kind, 0), self.outcomes_expected[kind])
                for kind in OUTCOMES
            ],
            ranks=[RankCount(r, self.ranks_seen[r], self.ranks_expected[r]) for r in RANKS],
            decisions=self.decisions,
            correct=self.decisions - sum(count for count, _ in self.habits.values()),
            costliest=[
                Habit(*it, count, round(cost)) for it, (count, cost) in costliest if cost > 0
            ],
        )

    def to_json(self) -> str:
        sums = {**vars(self), "spread": asdict(self.spread), "habits": list(self.habits.items())}
        sums["misplayed"] = [
            (cell, plain_record(before)) for cell, before in self.misplayed.items()
        ]
        return json.dumps(sums, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Tally":
        """Raises one of `UNUSABLE` for text that `to_json` cannot have written."""
        stored = shapes.from_json(dict[str, Any], text)
        kinds = cls.__annotations__ | _STORED_AS
        sums = {name: shapes.checked(kind, stored[name]) for name, kind in kinds.items()}
        sums["spread"] = Spread(**sums["spread"])
        sums["habits"] = dict(sums["habits"])
        sums["misplayed"] = {cell: _record(*before) for cell, before in sums["misplayed"]}
        tally, empty = cls(**sums), cls()
        for name in ("outcomes_expected", "ranks_seen", "ranks_expected"):
            if sums[name].keys() != getattr(empty, name).keys():
                raise ValueError(f"{name} has other keys")
        if any(before.replay().finished for before in tally.misplayed.values()):
            raise ValueError("a misplayed hand has no move left to make")
        tally.report()  # Sums that contradict one another fail here, and not on a page.
        return tally

    def _count_ranks(self, cards: Sequence[Card], left: CardsLeft) -> None:
        # Each draw expects what was in the shoe just then. A flat thirteenth would be biased,
        # since low cards make a round longer. So a card lowers its rank's share of later draws.
        if len(cards) > left.size:  # The shoe ran dry.
            self._count_ranks(cards[left.size :], left.discards)
            cards = cards[: left.size]
        later_draws = 0.0
        for place in reversed(range(len(cards))):
            self.ranks_seen[cards[place].rank] += 1
            self.ranks_expected[cards[place].rank] -= later_draws
            later_draws += 1 / (left.size - place)
        for number, rank in enumerate(RANKS):
            self.ranks_expected[rank] += later_draws * sum(left.copies[number :: len(RANKS)])

    def _mark(self) -> _Mark:
        return self.rounds, self.net, self.expected, self.spread.variance

    def _point(self, number: int, net: int, expected: float, variance: float) -> Point:
        reach = _BAND * self.spread.deviation(variance)
        return Point(number, net, round(expected - reach), round(expected + reach))
