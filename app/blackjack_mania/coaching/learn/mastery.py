"""What one player knows of one table's chart, and which choice they should meet next."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from blackjack_mania.coaching.ideas import ALL_IDEAS, Idea
from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.learn.memory import Memory
from blackjack_mania.coaching.learn.syllabus import Topic, syllabus
from blackjack_mania.coaching.learn.units import Unit, unit_of, units
from blackjack_mania.engine.rules import Rules

_PROOF = 3  # Right answers to so many of a unit's cells count for the rest.
_SPACING = 5  # Hands before one may come again.
# A run of one row, or of one open card, could be answered without looking.
_ROW_SPACING, _OPEN_CARD_FADE = 3, 0.5
_CLOSE_MARGIN = 0.2  # Stakes. Choices much clearer than this are taken to be seldom missed.
_TREND_EVERY, _TREND_POINTS = 10, 40


class _Proof(NamedTuple):
    """How a unit stands. Cells that were once missed are left out: each has its own schedule."""

    lacking: int  # Right answers, since the unit's latest miss.
    has_faded: bool  # It was proven, but all of those answers are due.
    wanted: tuple[Topic, ...]  # The cells in which a right answer would help.

    @property
    def holds(self) -> bool:
        return not (self.lacking or self.has_faded)


class Mastery:
    def __init__(self, rules: Rules) -> None:
        self.syllabus = syllabus(rules)
        self.memories: dict[Topic, Memory] = {}
        self.answers = 0
        self.trend: list[float] = []  # `cost` after every few answers, oldest first.
        self._units, self._unit_of = units(rules), unit_of(rules)

    def answer(self, topic: Topic, loss: float, time: float) -> None:
        """`loss` is 0 for a right answer."""
        memory = self.memories.get(topic) or Memory.blank(loss, time)
        self.memories[topic] = memory.after(loss, time)
        self.answers += 1
        if self.answers % _TREND_EVERY == 0:
            self.trend = [*self.trend, self.cost()][-_TREND_POINTS:]

    def grasps(self, time: float) -> dict[Topic, Grasp]:
        found = {}
        for unit in self._units:
            proof = self._proof(unit, time)
            for topic in unit.topics:
                if (memory := self.memories.get(topic)) is None and proof.lacking:
                    found[topic] = Grasp.UNSEEN
                    continue
                by_unit = proof.holds and not (memory and memory.error)
                is_known = by_unit or (memory is not None and memory.is_known(time))
                found[topic] = Grasp.KNOWN if is_known else Grasp.SHAKY
        return found

    def knows(self, ideas: Container[Idea], time: float) -> bool:
        grasps = self.grasps(time)
        return all(grasps[topic] is Grasp.KNOWN for topic in self.topics_of(ideas))

    def topics_of(self, ideas: Container[Idea]) -> list[Topic]:
        return [topic for unit in self._units if unit.idea in ideas for topic in unit.topics]

    def missed_and_due(self, time: float) -> list[Topic]:
        return [topic for topic, it in self.memories.items() if it.error and it.is_due(time)]

    def hands_due(self, time: float, ideas: Container[Idea]) -> int:
        """Missed cells whose time has come, and what it would take to prove these ideas."""
        proofs = (self._proof(unit, time) for unit in self._units if unit.idea in ideas)
        return len(self.missed_and_due(time)) + sum(it.lacking + it.has_faded for it in proofs)

    def next_due(self, time: float, ideas: Container[Idea]) -> float | None:
        """When `hands_due` will first be more than none."""
        if self.hands_due(time, ideas):
            return time
        times = [it.card.due.timestamp() for it in self.memories.values() if it.error]
        for unit in self._units:
            if unit.idea in ideas and (kept := self._never_missed(unit.topics)):
                times.append(max(it.card.due.timestamp() for it in kept))
        return min(times, default=None)

    def cost(self) -> float:
        """Per initial stake. Choices not yet met are missed as often as the rest, at least cost."""
        lost = misses = 0.0
        for topic, memory in self.memories.items():
            lost += self.syllabus[topic].frequency * memory.loss
            misses += memory.loss and min(1, memory.loss / memory.error)
        if not lost:
            return 0
        unproven = (it for it in self._units if self._proof(it, math.inf).lacking)
        unmet = (self.syllabus[t] for it in unproven for t in it.topics if t not in self.memories)
        return lost + sum(often * margin for often, margin in unmet) * misses / len(self.memories)

    def next_topic(
        self, time: float, dealt: Sequence[Topic], ideas: Container[Idea] = ALL_IDEAS
    ) -> Topic:
        """First what was missed and is due, then what would prove one of the ideas, then any."""
        urgency = {
            topic: (3, self.syllabus[topic].frequency * self.memories[topic].error)
            for topic in self.missed_and_due(time)
        }
        rows_met = Counter[object](topic and topic[:2] for topic in self.memories)
        for unit in self._units:
            if unit.idea in ideas:
                urgency = self._urgency(unit, time, rows_met) | urgency
        avoid, rows = dealt[-_SPACING:], [topic and topic[:2] for topic in dealt[-_ROW_SPACING:]]
        open_cards = Counter(topic and topic[2] for topic in avoid)

        def rank(topic: Topic) -> tuple[bool, bool, int, float]:
            tier, worth = urgency[topic]
            worth *= _OPEN_CARD_FADE ** open_cards[topic and topic[2]]
            return topic not in avoid, (topic and topic[:2]) not in rows, tier, worth

        return max(urgency, key=rank)

    def _urgency(
        self, unit: Unit, time: float, rows_met: Counter[object]
    ) -> dict[Topic, tuple[int, float]]:
        proof = self._proof(unit, time)
        met = [self.memories[topic] for topic in unit.topics if topic in self.memories]
        misses = sum(memory.error > 0 for memory in met)
        # One hand shows whether a whole idea is new to the player, so each gets an early turn.
        tier = 2 if len(unit.topics) >= _PROOF and not met else 1
        found = {}
        for topic in unit.topics:
            (frequency, margin), memory = self.syllabus[topic], self.memories.get(topic)
            # Until the player errs here, the rest of the unit says how likely that is.
            chance = (misses + math.exp(-margin / _CLOSE_MARGIN) / 2) / (len(met) + 1)
            forgotten = 1 - memory.recall(time) if memory else 1
            variety = 1 if misses else 1 / (1 + rows_met[topic and topic[:2]])
            worth = frequency * margin * chance * forgotten * variety
            found[topic] = (tier if topic in proof.wanted else 0), worth
        return found

    def _proof(self, unit: Unit, time: float) -> _Proof:
        met = {topic: self.memories[topic] for topic in unit.topics if topic in self.memories}
        since = max((it.missed_at for it in met.values() if it.error), default=-math.inf)
        clean = [topic for topic in unit.topics if not (topic in met and met[topic].error)]
        right = [
            topic
            for topic in clean
            if topic in met and met[topic].asked_at > since and not met[topic].is_ahead_of(time)
        ]
        if lacking := max(0, min(_PROOF, len(clean)) - len(right)):
            return _Proof(lacking, False, tuple(topic for topic in clean if topic not in right))
        has_faded = bool(right) and all(met[topic].is_due(time) for topic in right)
        return _Proof(0, has_faded, tuple(right) if has_faded else ())

    def _never_missed(self, topics: Iterable[Topic]) -> list[Memory]:
        return [it for topic in topics if (it := self.memories.get(topic)) and not it.error]
