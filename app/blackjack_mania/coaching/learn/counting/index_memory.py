"""What a player remembers of the indices. It counts at every table that has the same index."""

import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from blackjack_mania.coaching.by_count import Turn
from blackjack_mania.coaching.learn.course_record import visit_of
from blackjack_mania.coaching.learn.memory import Memory
from blackjack_mania.coaching.learn.stored import (
    StoredMemory,
    read_memory,
    read_topic,
    written_memory,
)
from blackjack_mania.coaching.learn.syllabus import Topic
from blackjack_mania.engine.rules import Move
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds.indices import Index
from blackjack_mania.system.shapes import from_json

_MISS = 1  # The schedule needs to know only that an answer was wrong, and not what it cost.
_NEW_IN_A_REVIEW = 4


class Side(NamedTuple):
    """Whoever plays only the chart is right on one side of an index, so each is asked by itself."""

    taught: Index
    is_high: bool


_Key = tuple[Topic, Turn, bool]


class _Stored(NamedTuple):
    visit: str
    memories: list[tuple[Turn, bool, StoredMemory]]


def _sides(taught: Sequence[Index]) -> list[Side]:
    return [Side(index, is_high) for index in taught for is_high in (True, False)]


class IndexMemory:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._visit = visit_of(journal)
        self._key = "visit-indices" if journal.visit else "indices"
        self._memories = journal.read(self._key, self._parse) or {}

    def answer(
        self, topic: Topic, turn: Turn, true_count: int, move: Move, time: float, now: float
    ) -> None:
        """An old round does not undo a later answer."""
        key = topic, turn, true_count >= turn.at
        loss = 0 if move is turn.sides(true_count)[0] else _MISS
        memory = self._memories.get(key) or Memory.blank(loss, time)
        if key not in self._memories or not (time < now and time <= memory.asked_at <= now):
            self._memories[key] = memory.after(loss, time)

    def due(self, taught: Sequence[Index], time: float) -> list[Side]:
        return [it for it in _sides(taught) if (memory := self._of(it)) and memory.is_due(time)]

    def next_due(self, taught: Sequence[Index], time: float) -> float | None:
        if self.due(taught, time):
            return time
        met = filter(None, map(self._of, _sides(taught)))
        return min((it.card.due.timestamp() for it in met), default=None)

    def for_review(self, taught: Sequence[Index], time: float, random: Random) -> list[Side]:
        """What is due, and then a few that are new."""
        new = [it for it in _sides(taught) if self._of(it) is None][:_NEW_IN_A_REVIEW]
        return [
            side
            for sides in (self.due(taught, time), new)
            for side in random.sample(sides, len(sides))
        ]

    def knows(self, taught: Sequence[Index], time: float) -> bool:
        return all((memory := self._of(it)) and memory.is_known(time) for it in _sides(taught))

    def save(self) -> None:
        if self._memories:
            kept = [
                (turn, is_high, written_memory(cell, memory))
                for (cell, turn, is_high), memory in self._memories.items()
            ]
            text = json.dumps((self._visit, kept), separators=(",", ":"))
            self._journal.save_value(self._key, text)

    def _of(self, side: Side) -> Memory | None:
        return self._memories.get((side.taught.cell, Turn.of(side.taught), side.is_high))

    def _parse(self, text: str) -> dict[_Key, Memory]:
        stored = from_json(_Stored, text)
        kept = stored.memories if stored.visit == self._visit else []
        return {(read_topic(it), turn, is_high): read_memory(it) for turn, is_high, it in kept}
