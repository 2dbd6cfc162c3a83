"""The form in which progress at one table is saved."""

import json
from datetime import date
from typing import Annotated, Any, NamedTuple

from fsrs import Card

from blackjack_mania.coaching.learn.memory import Memory
from blackjack_mania.coaching.learn.syllabus import Topic
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.chart import ROWS, Cell, chart
from blackjack_mania.odds.hands import POINTS
from blackjack_mania.system.shapes import Count, Moment, Within, checked, from_json

_CELLS = [Cell(kind, total, up) for kind in ROWS for total in ROWS[kind] for up in POINTS]
_LETTERS = {Move.HIT: "h", Move.STAND: "s", Move.DOUBLE: "d", Move.SPLIT: "p", Move.SURRENDER: "u"}
_PLACES: dict[tuple[str, int, int], int] = {cell: place for place, cell in enumerate(_CELLS)}
_KEPT_DAYS = 2  # Release 1.1.0 took a missed cell for known once it would last this long.
_Stakes = Annotated[float, Within(0, 100)]


class StoredMemory(NamedTuple):
    topic: tuple[str, int, int] | None
    card: dict[str, Any]
    loss: _Stakes
    error: _Stakes
    missed: bool
    # Release 1.1.0 stored neither time.
    missed_at: Moment | None = None
    asked_at: Moment | None = None


class _CardFigures(NamedTuple):
    reviewed: Moment
    stability: Annotated[float, Within(0.001, 1e6)]


class _Stored(NamedTuple):
    owner: str
    last_round: Count
    answers: Count
    trend: list[_Stakes]
    tests: dict[date, Annotated[str, Within(0, 20)]]
    memories: list[StoredMemory]
    chart: str = ""


class Kept(NamedTuple):
    """A chart is one letter for each cell, so that it can be compared with no table solved."""

    owner: str
    last_round: int
    answers: int
    trend: list[float]
    tests: dict[date, list[bool]]
    memories: dict[Topic, Memory]
    chart: str  # Empty as release 1.1.0 saved it.

    @classmethod
    def parse(cls, text: str) -> "Kept":
        """Raises for a text that is of no use, as `Journal.read` expects."""
        stored = from_json(_Stored, text)
        if len(stored.chart) not in (0, len(_CELLS)):
            raise ValueError("a chart has the wrong number of cells")
        tests = {day: [mark == "1" for mark in marks] for day, marks in stored.tests.items()}
        memories = {read_topic(it): read_memory(it) for it in stored.memories}
        return cls(*stored[:4], tests, memories, stored.chart)

    def text(self) -> str:
        tests = {
            day.isoformat(): "".join("01"[right] for right in marks)
            for day, marks in self.tests.items()
        }
        memories = [written_memory(*it) for it in self.memories.items()]
        plain = self._asdict() | {"tests": tests, "memories": memories}
        return json.dumps(plain, separators=(",", ":"))


def chart_letters(rules: Rules) -> str:
    """The table must be solved."""
    moves = chart(rules)
    return "".join(_LETTERS[moves[cell]] for cell in _CELLS)


def agree(topic: Topic, one_chart: str, another: str) -> bool:
    return topic is None or one_chart[_PLACES[topic]] == another[_PLACES[topic]]


def written_memory(topic: Topic, memory: Memory) -> tuple[object, ...]:
    """As `StoredMemory` reads it."""
    return topic, memory.card.to_dict(), *memory[1:]


def read_topic(stored: StoredMemory) -> Topic:
    return None if stored.topic is None else _CELLS[_PLACES[stored.topic]]


def read_memory(stored: StoredMemory) -> Memory:
    card = Card.from_dict(stored.card)  # type: ignore[arg-type]
    if not (card.last_review and card.last_review.tzinfo and card.due.tzinfo):
        raise ValueError("a card's times are not moments")
    if stored.loss and not stored.error:
        raise ValueError("a choice has a loss, but was never missed")
    reviewed, _ = checked(_CardFigures, [card.last_review.timestamp(), card.stability])
    missed = stored.missed
    if stored.asked_at is None:
        missed = missed or (stored.error > 0 and (card.stability or 0) < _KEPT_DAYS)
    asked_at = stored.asked_at or reviewed
    if asked_at < reviewed - 1:  # A card rounds its own time, so a moment's difference is sound.
        asked_at = reviewed
    missed_at = min(asked_at, stored.missed_at or reviewed)
    memory = Memory(card, stored.loss, stored.error, missed, missed_at, asked_at)
    memory.after(1, asked_at)  # The scheduler itself finds what else is wrong with a card.
    return memory
