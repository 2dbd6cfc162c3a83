"""What one player knows of one table's chart, and which choice they should meet next."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from blackjack_mania.coaching.learn.grasp import Grasp
from blackjack_mania.coaching.learn.syllabus import Topic, syllabus
from blackjack_mania.engine.rules import Rules

# A missed hand comes back within the same review.
_SOON = (timedelta(seconds=30),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
_KNOWN_RECALL, _KNOWN_DAYS = 0.8, 2
_SPACING = 5  # Hands before one may come again.
# A run of one row, or of one open card, could be answered without looking.
_ROW_SPACING, _OPEN_CARD_FADE = 3, 0.6
_NEWEST_SHARE = 0.5  # Of the latest answer, in a choice's running loss.
_CLOSE_MARGIN = 0.2  # Stakes. Choices much clearer than this are taken to be seldom missed.
_TREND_EVERY, _TREND_POINTS = 10, 40


class Memory(NamedTuple):
    card: Card
    loss: float  # A running average of what the answers lost, in stakes.
    error: float  # What the latest wrong answer lost, or 0 if there has been none.
    missed: bool  # The latest answer was wrong.


class Mastery:
    def __init__(self, rules: Rules) -> None:
        self.syllabus = syllabus(rules)
        self.memories: dict[Topic, Memory] = {}
        self.answers = 0
        self.trend: list[float] = []  # `cost` after every few answers, oldest first.

    def answer(self, topic: Topic, loss: float, time: float) -> None:
        """`loss` is 0 for a right answer."""
        now, wrong = _moment(time), loss > 0
        card, running, error, _ = self.memories.get(topic) or (Card(0, due=now), loss, 0, False)
        # A right answer before its time says little, and real rounds bring many of them.
        if wrong or card.due <= now:
            rating = Rating.Again if wrong else Rating.Good
            card, _ = _SCHEDULER.review_card(card, rating, max(now, card.last_review or now))
        running += (loss - running) * _NEWEST_SHARE
        self.memories[topic] = Memory(card, running, loss or error, wrong)
        self.answers += 1
        if self.answers % _TREND_EVERY == 0:
            self.trend = [*self.trend, self.cost()][-_TREND_POINTS:]

    def grasp(self, topic: Topic, time: float) -> Grasp:
        if (memory := self.memories.get(topic)) is None:
            return Grasp.UNSEEN
        lasting = not memory.missed and (memory.card.stability or 0) >= _KNOWN_DAYS
        return Grasp.KNOWN if lasting and _recall(memory, time) >= _KNOWN_RECALL else Grasp.SHAKY

    def grasp_of_all(self, topics: Iterable[Topic], time: float) -> Grasp:
        """For cells that share a square of the chart: the weakest of those that were met."""
        grasps = {self.grasp(topic, time) for topic in topics}
        return next((it for it in (Grasp.SHAKY, Grasp.KNOWN) if it in grasps), Grasp.UNSEEN)

    def trend_until_now(self) -> tuple[float, ...]:
        return (*self.trend, self.cost()) if self.answers % _TREND_EVERY else tuple(self.trend)

    def due(self, time: float) -> list[Topic]:
        now = _moment(time)
        return [topic for topic, memory in self.memories.items() if memory.card.due <= now]

    def coverage(self) -> float:
        """The share of a real game's choices that the player has met."""
        seen = sum(self.syllabus[topic].frequency for topic in self.memories)
        return seen / sum(weight.frequency for weight in self.syllabus.values())

    def cost(self) -> float:
        """Per initial stake. Choices not yet met are missed as often as the rest, at least cost."""
        lost = misses = unmet = 0.0
        for topic, (frequency, margin) in self.syllabus.items():
            if (memory := self.memories.get(topic)) is None:
                unmet += frequency * margin
            else:
                lost += frequency * memory.loss
                misses += memory.loss and min(1, memory.loss / memory.error)
        return lost and lost + unmet * misses / len(self.memories)

    def next_topic(self, time: float, dealt: Sequence[Topic]) -> Topic:
        """First what is due and was once missed, then the rest that is due or new, then any."""
        avoid, rows = dealt[-_SPACING:], [topic and topic[:2] for topic in dealt[-_ROW_SPACING:]]
        open_cards = Counter(topic and topic[2] for topic in avoid)
        now, seen, missed = _moment(time), Counter[object](), Counter[object]()
        for topic, memory in self.memories.items():
            seen[topic and topic[:2]] += 1
            missed[topic and topic[:2]] += memory.error > 0

        def urgency(topic: Topic) -> tuple[bool, int, float]:
            frequency, margin = self.syllabus[topic]
            memory, row = self.memories.get(topic), topic and topic[:2]
            is_due = memory is None or memory.card.due <= now
            is_fresh = topic not in avoid and row not in rows
            frequency *= _OPEN_CARD_FADE ** open_cards[topic and topic[2]]
            if memory and memory.error:
                return is_fresh, 2 * is_due, frequency * memory.error
            # Until the player errs here, the rest of the row says how likely that is.
            chance = (missed[row] + math.exp(-margin / _CLOSE_MARGIN) / 2) / (seen[row] + 1)
            forgotten = 1 - _recall(memory, time) if memory else 1
            return is_fresh, is_due, frequency * margin * chance * forgotten

        return max(self.syllabus, key=urgency)


def _moment(time: float) -> datetime:
    return datetime.fromtimestamp(time, UTC)


def _recall(memory: Memory, time: float) -> float:
    return _SCHEDULER.get_card_retrievability(memory.card, _moment(time))
