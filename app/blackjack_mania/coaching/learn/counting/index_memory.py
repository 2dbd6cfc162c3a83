"""What a player remembers of the indices. It counts at every table that has the same index."""

import json
from collections.abc import Sequence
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
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds.indices import Index
from blackjack_mania.system.shapes import from_json

_MISS = 1  # The schedule needs to know only that an answer was wrong, and not what it cost.
_NEW_IN_A_REVIEW = 2


class _Stored(NamedTuple):
    visit: str
    memories: list[tuple[Turn, StoredMemory]]


class IndexMemory:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._visit = visit_of(journal)
        self._key = "visit-indices" if journal.visit else "indices"
        self._memories = journal.read(self._key, self._parse) or {}

    def of(self, index: Index) -> Memory | None:
        return self._memories.get((index.cell, Turn.of(index)))

    def answer(self, topic: Topic, turn: Turn, is_right: bool, time: float) -> None:
        loss = 0 if is_right else _MISS
        memory = self._memories.get((topic, turn)) or Memory.blank(loss, time)
        self._memories[topic, turn] = memory.after(loss, time)

    def asked_since(self, topic: Topic, turn: Turn, time: float, now: float) -> bool:
        memory = self._memories.get((topic, turn))
        return memory is not None and time <= memory.asked_at <= now

    def due(self, taught: Sequence[Index], time: float) -> list[Index]:
        return [it for it in taught if (memory := self.of(it)) and memory.is_due(time)]

    def next_due(self, taught: Sequence[Index], time: float) -> float | None:
        if self.due(taught, time):
            return time
        return min((it.card.due.timestamp() for it in map(self.of, taught) if it), default=None)

    def for_review(self, taught: Sequence[Index], time: float) -> list[Index]:
        """What is due, and then a few that are new."""
        new = [it for it in taught if self.of(it) is None]
        return self.due(taught, time) + new[:_NEW_IN_A_REVIEW]

    def knows(self, taught: Sequence[Index], time: float) -> bool:
        return all((memory := self.of(it)) and memory.is_known(time) for it in taught)

    def save(self) -> None:
        if self._memories:
            items = self._memories.items()
            plain = self._visit, [(turn, written_memory(cell, it)) for (cell, turn), it in items]
            self._journal.save_value(self._key, json.dumps(plain, separators=(",", ":")))

    def _parse(self, text: str) -> dict[tuple[Topic, Turn], Memory]:
        stored = from_json(_Stored, text)
        kept = stored.memories if stored.visit == self._visit else []
        return {(read_topic(it), turn): read_memory(it) for turn, it in kept}
