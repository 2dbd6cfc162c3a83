"""A player's progress at one table, kept in the journal as one saved value."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from random import Random
from typing import Any

from fsrs import Card

from blackjack_mania.coaching.coach import advise, judge
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.learn import advised
from blackjack_mania.coaching.learn.mastery import Mastery, Memory
from blackjack_mania.coaching.learn.syllabus import Topic, seat_for, topic_of
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.tables import identity
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds.chart import Cell, ranked_moves
from blackjack_mania.odds.hands import best_total
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

_SAVE_EVERY = 5000  # Rounds. Those counted since the last save are only counted again.
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, ArithmeticError)


def _judged(before: Round, move: Move) -> tuple[Topic, float]:
    mistake = judge(before, move)
    return topic_of(advise(before).cell), mistake.loss if mistake else 0


def _is_telling(before: Round, loss: float) -> bool:
    """A right hit on 11 shows nothing of doubling it, if the double was not open."""
    _, by_chart, _, cell = advise(before)
    return bool(loss) or cell is None or by_chart is ranked_moves(cell, before.rules)[0]


class Progress:
    """The table must be solved. A visitor's progress lasts until the next visitor's is saved."""

    REVIEW_LENGTH = 20

    def __init__(self, journal: Journal, rules: Rules, clock: Clock) -> None:
        self.rules = rules
        self.mastery = Mastery(rules)
        self.tests: dict[date, list[bool]] = {}  # Whether each answer so far was right.
        self._journal = journal
        self._clock = clock
        self._newer: set[Topic] = set()  # Practised since the rounds that are still to count.
        visit = journal.visit
        self._key = "visit-progress" if visit else f"progress:{identity(rules)}"
        self._owner = f"{visit and (visit.first_round_id, visit.started)} {identity(rules)}"
        self._last_read = self._last_saved = visit.first_round_id - 1 if visit else 0

    def load(self) -> None:
        """What cannot be read is counted again from the rounds."""
        with suppress(*_UNREADABLE):
            self._take(json.loads(self._journal.value(self._key) or "{}"))

    @property
    def behind(self) -> int:
        """Finished rounds that have not been looked at yet."""
        return self._journal.last_round_id - self._last_read

    def catch_up(self, limit: int) -> None:
        """Count at most `limit` more real rounds."""
        helped = advised.AdvisedRounds(self._journal.value(advised.KEY))
        for row in self._journal.rounds_after(self._last_read, limit):
            is_own = bool(row.visit) == bool(self._journal.visit)
            if is_own and row.record.rules == self.rules and row.id not in helped:
                for move, before in zip(row.record.moves, row.record.states(), strict=False):
                    topic, loss = _judged(before, move)
                    # The game may stand on 21 by itself, so that shows nothing.
                    is_choice = loss or best_total(situation_of(before).hand) < 21 or topic is None
                    if is_choice and _is_telling(before, loss) and topic not in self._newer:
                        self.mastery.answer(topic, loss, row.time)
            self._last_read = row.id
        if not self.behind:
            self._newer.clear()
        if self._last_read - self._last_saved >= (_SAVE_EVERY if self.behind else limit):
            self.save()

    def answer(self, before: Round, move: Move, test_day: date | None = None) -> None:
        """An answer in practice. It is on the disk when this returns."""
        topic, loss = _judged(before, move)
        if before.rules == self.rules and _is_telling(before, loss):
            self.mastery.answer(topic, loss, self._clock.now())
            if self.behind:
                self._newer.add(topic)
        if test_day:
            self.tests.setdefault(test_day, []).append(not loss)
        self.save()

    def review(self, random: Random) -> Iterator[Seat]:
        """Each hand is chosen when it is wanted, so it follows from the answers so far."""
        dealt: list[Topic] = []
        for _ in range(self.REVIEW_LENGTH):
            dealt.append(self.mastery.next_topic(self._clock.now(), dealt))
            yield seat_for(dealt[-1], random, self.rules)

    def save(self) -> None:
        self._last_saved = self._last_read
        kept = {
            "owner": self._owner,
            "last_round": self._last_read,
            "answers": self.mastery.answers,
            "trend": self.mastery.trend,
            "tests": {
                day.isoformat(): "".join("01"[right] for right in marks)
                for day, marks in self.tests.items()
            },
            "memories": [
                (topic, card.to_dict(), *rest)
                for topic, (card, *rest) in self.mastery.memories.items()
            ],
        }
        self._journal.save_value(self._key, json.dumps(kept, separators=(",", ":")))

    def _take(self, kept: dict[str, Any]) -> None:
        if kept["owner"] != self._owner:
            return
        mastery = Mastery(self.rules)
        mastery.answers, mastery.trend = int(kept["answers"]), [*map(float, kept["trend"])]
        for topic, card, *rest in kept["memories"]:
            mastery.memories[topic and Cell(*topic)] = Memory(Card.from_dict(card), *rest)
        tests = {
            date.fromisoformat(day): [mark == "1" for mark in marks]
            for day, marks in kept["tests"].items()
        }
        # A restored backup's values come from outside, so try them before relying on them.
        mastery.coverage()
        mastery.cost()
        mastery.next_topic(self._clock.now(), ())
        if kept["last_round"] not in range(self._journal.last_round_id + 1):
            raise ValueError("the progress is ahead of the journal")
        self._last_read = self._last_saved = int(kept["last_round"])
        self.mastery, self.tests = mastery, tests
