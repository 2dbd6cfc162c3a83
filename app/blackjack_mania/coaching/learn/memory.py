"""What is remembered of one choice. No time in it is trusted to be in the past."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

_HOUR = 3600
_LONGEST_WAIT = 120  # Days. A clock that was decades out must not put a review off for ever.
_MENDING_TIME = 12 * _HOUR  # A right answer sooner after a miss shows only that it was just seen.
_KNOWN_RECALL = 0.8
_NEWEST_SHARE = 0.5  # Of the latest answer, in the running loss.


def _scheduler(recall: float) -> Scheduler:
    soon = (timedelta(seconds=30),)  # A missed hand comes back within the same review.
    return Scheduler(
        desired_retention=recall,
        learning_steps=soon,
        relearning_steps=soon,
        maximum_interval=_LONGEST_WAIT,
        enable_fuzzing=False,
    )


_ONCE_MISSED, _NEVER_MISSED = _scheduler(0.9), _scheduler(_KNOWN_RECALL)


class Memory(NamedTuple):
    card: Card
    loss: float  # A running average of what the answers lost, in stakes.
    error: float  # What the latest wrong answer lost, or 0 if there has been none.
    missed: bool  # It has not been right since, other than straight afterwards.
    missed_at: float  # It means nothing without an error.
    asked_at: float

    @classmethod
    def blank(cls, loss: float, time: float) -> "Memory":
        return cls(Card(0, due=_moment(time)), loss, 0, False, time, time)

    def is_ahead_of(self, time: float) -> bool:
        """It was made by a clock that has since been put back."""
        return self.asked_at > time + _HOUR

    def is_due(self, time: float) -> bool:
        wait = self.card.due.timestamp() - time
        return wait <= 0 or wait > (_LONGEST_WAIT + 1) * 24 * _HOUR or self.is_ahead_of(time)

    def recall(self, time: float) -> float:
        return _ONCE_MISSED.get_card_retrievability(self.card, _moment(time))

    def is_known(self, time: float) -> bool:
        return not (self.missed or self.is_ahead_of(time)) and self.recall(time) >= _KNOWN_RECALL

    def after(self, loss: float, time: float) -> "Memory":
        """`loss` is 0 for a right answer."""
        card, error, missed_at = self.card, loss or self.error, min(self.missed_at, time)
        # A right answer before its time says little, and real rounds bring many of them.
        if loss or card.last_review is None or self.is_due(time):
            now = _moment(time)
            card = replace(card, last_review=card.last_review and min(card.last_review, now))
            rating = Rating.Again if loss else Rating.Good if error else Rating.Easy
            card, _ = (_ONCE_MISSED if error else _NEVER_MISSED).review_card(card, rating, now)
        missed = loss > 0 or (self.missed and time - missed_at < _MENDING_TIME)
        running = self.loss + (loss - self.loss) * _NEWEST_SHARE
        return Memory(card, running, error, missed, time if loss else missed_at, time)


def _moment(time: float) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=time)
