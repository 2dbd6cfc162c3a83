"""The daily loss limit. A day is the 24 hours from its first round.

Losses are read from the journal, so no crash can hide one. A terminal's visits do not count.
While the game runs, time comes from the monotonic clock; the calendar only measures how long the
game was closed.
"""

import json
import math
from contextlib import suppress
from typing import Annotated, NamedTuple

from blackjack_mania.engine.rules import MINIMUM_STAKE
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.journal import Journal
from blackjack_mania.system.clock import Clock
from blackjack_mania.system.shapes import BadValueError, Moment, Within, from_json

DAY_SECONDS = 24 * 3600
_KEY = "loss-limit"
_CLOCK_JUMP_SECONDS = 5


class Pending(NamedTuple):
    limit: int | None
    seconds_left: int


class _Terms(NamedTuple):
    """Both deadlines are on the monotonic clock."""

    rounds_before_day: int
    loss_before_day: int
    limit: int | None = None
    next_limit: int | None = None
    loosens_at: float | None = None
    day_ends_at: float | None = None

    def shifted(self, seconds: float) -> "_Terms":
        return self._replace(
            loosens_at=None if self.loosens_at is None else self.loosens_at + seconds,
            day_ends_at=None if self.day_ends_at is None else self.day_ends_at + seconds,
        )


_Cents = Annotated[int, Within(0)]
_SecondsLeft = Annotated[float, Within(-1e12, DAY_SECONDS + 1)]


class _Stored(NamedTuple):
    """`_Terms` in the journal, where both deadlines count from `saved_at`."""

    rounds_before_day: int
    loss_before_day: int
    limit: _Cents | None
    next_limit: _Cents | None
    loosens_at: _SecondsLeft | None
    day_ends_at: _SecondsLeft | None
    saved_at: Moment


class LossLimit:
    """Only `set` raises when the journal cannot be written; the rest try again later."""

    def __init__(self, journal: Journal, clock: Clock) -> None:
        self._journal = journal
        self._clock = clock
        self._offset_at_start = self._saved_offset = clock.now() - clock.monotonic()
        self._saved = journal.read(_KEY, self._terms_in)
        self._terms = self._saved or _Terms(*journal.desktop_play())
        self._current()

    @property
    def limit(self) -> int | None:
        return self._current().limit

    @property
    def pending(self) -> Pending | None:
        terms = self._current()
        if terms.loosens_at is None:
            return None
        return Pending(terms.next_limit, self._seconds_until(terms.loosens_at))

    def set(self, limit: int | None) -> None:
        """Tightens at once, dropping any pending change; loosens after 24 hours."""
        terms = self._current()
        if limit == terms.limit or _allowance(limit) < _allowance(terms.limit):
            terms = terms._replace(limit=limit, next_limit=None, loosens_at=None)
        elif terms.loosens_at is None or limit != terms.next_limit:
            loosens_at = self._clock.monotonic() + DAY_SECONDS
            terms = terms._replace(next_limit=limit, loosens_at=loosens_at)
        self._save(terms)
        self._terms = terms

    def lost_today(self) -> int:
        """Staked less returned, and 0 while ahead."""
        return max(0, self._journal.desktop_play().loss - self._current().loss_before_day)

    def budget(self) -> int | None:
        """The most that the next round may stake in all."""
        limit = self.limit
        return None if limit is None else max(0, limit - self.lost_today())

    def seconds_until_play(self) -> int | None:
        """Until the limit allows the least stake: 0 if it does now, None if it never will."""
        terms, lost, now = self._current(), self.lost_today(), self._clock.monotonic()
        deadlines = [each for each in (terms.loosens_at, terms.day_ends_at) if each is not None]
        for moment in sorted([now, *deadlines]):
            loosened = terms.loosens_at is not None and moment >= terms.loosens_at
            new_day = terms.day_ends_at is not None and moment >= terms.day_ends_at
            allowed = _allowance(terms.next_limit if loosened else terms.limit)
            if allowed - (0 if new_day else lost) >= MINIMUM_STAKE:
                return self._seconds_until(moment)
        return None

    def tick(self) -> None:
        """Saves the time served, so that a clock set back while closed cannot undo it."""
        terms = self._current()
        if terms.limit is not None and (terms.loosens_at, terms.day_ends_at) != (None, None):
            with suppress(JournalError):
                self._save(terms)

    def carry_over_to(self, new: Journal) -> None:
        """An empty journal takes on the limit, its waits and the day's loss.

        An unfinished round stays behind, so its stake counts as lost.
        """
        terms, played = self._current(), self._journal.desktop_play()
        left = self._journal.unfinished_round()
        LossLimit(new, self._clock)._save(
            terms._replace(
                rounds_before_day=terms.rounds_before_day - played.rounds - (left is not None),
                loss_before_day=terms.loss_before_day - played.loss - (left.staked if left else 0),
            )
        )

    def _terms_in(self, text: str) -> _Terms:
        stored = from_json(_Stored, text)
        if stored.rounds_before_day > self._journal.desktop_play().rounds:
            raise BadValueError("the day begins after the last round")
        closed_for = max(0.0, self._clock.now() - stored.saved_at)
        return _Terms(*stored[:-1]).shifted(self._clock.monotonic() - closed_for)

    def _current(self) -> _Terms:
        terms, now = self._terms, self._clock.monotonic()
        played = self._journal.desktop_play()
        if terms.loosens_at is not None and now >= terms.loosens_at:
            terms = terms._replace(limit=terms.next_limit, next_limit=None, loosens_at=None)
        if terms.day_ends_at is None:
            if played.rounds > terms.rounds_before_day:
                terms = terms._replace(day_ends_at=now + DAY_SECONDS)
        elif now >= terms.day_ends_at:
            terms = terms._replace(
                rounds_before_day=played.rounds,
                loss_before_day=played.loss,
                day_ends_at=None,
            )
        self._terms = terms
        # A jump is saved at once, or the next start would take it for time spent closed.
        jumped = abs(self._offset() - self._saved_offset) > _CLOCK_JUMP_SECONDS
        if jumped or terms != self._saved:
            with suppress(JournalError):
                self._save(terms)
        return terms

    def _save(self, terms: _Terms) -> None:
        now, offset = self._clock.monotonic(), self._offset()
        saved = {**terms.shifted(-now)._asdict(), "saved_at": now + offset}
        self._journal.save_value(_KEY, json.dumps(saved))
        self._saved, self._saved_offset = terms, offset

    def _offset(self) -> float:
        """Calendar less monotonic time. Setting back is ignored, so undoing it gains nothing."""
        return max(self._offset_at_start, self._clock.now() - self._clock.monotonic())

    def _seconds_until(self, deadline: float) -> int:
        return max(0, math.ceil(deadline - self._clock.monotonic()))


def _allowance(limit: int | None) -> float:
    return math.inf if limit is None else limit
