"""One person's time at the table: from the start of the app, or a terminal's visit."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.shoe import Shoe
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.lasting_shoe import stored_shoe
from blackjack_mania.play.seat import Ledger, Seat
from blackjack_mania.play.time_played import AWAY_SECONDS, TimePlayed
from blackjack_mania.system.clock import Clock
from blackjack_mania.system.shapes import Count, Moment, from_json

if TYPE_CHECKING:
    from blackjack_mania.play.limits import LossLimit

VISITORS_MATCH = "visit-match"


class _LastInMatch(NamedTuple):
    """The part of a saved match that says when its visitor last played."""

    visit: Count
    time: Moment


class Sitting:
    def __init__(
        self,
        ledger: Ledger,
        shoe: Shoe,
        clock: Clock,
        limit: "LossLimit | None",
        rules: Rules,
    ) -> None:
        self._clock = clock
        self.time_played = TimePlayed(clock)
        self.limit = limit
        budget = limit.budget if limit else lambda: None
        lasting = partial(stored_shoe, ledger) if isinstance(ledger, Journal) else None
        self.seat = Seat(ledger, shoe, clock, budget, rules=rules, stored_shoe=lasting)
        self.first_round_id = 1
        self.net = 0
        self.last_seen = clock.now()  # For a visit that goes on: when it was last played.
        if isinstance(ledger, Journal):
            self._take_up(ledger)

    def count(self, finished: Round) -> None:
        self.net += finished.returned - finished.staked

    def _take_up(self, journal: Journal) -> None:
        visit = journal.visit
        self.first_round_id = visit.first_round_id if visit else journal.last_round_id + 1
        if visit:  # A visit goes on after a power cut, and so do its time and result.
            rounds = journal.rounds_after(visit.first_round_id - 1, journal.last_round_id)
            self.net = sum(row.returned - row.staked for row in rounds)
            times = [visit.started, *(row.time for row in rounds)]
            match = journal.read(VISITORS_MATCH, lambda text: from_json(_LastInMatch, text))
            if match and match.visit == visit.id and match.time > times[-1]:
                times.append(match.time)
            self.last_seen = times[-1]
            # Any other gap between two rounds means that the clock was set, not that time passed.
            gaps = (later - earlier for earlier, later in pairwise(times))
            played = sum(gap for gap in gaps if 0 < gap <= AWAY_SECONDS)
            self.time_played = TimePlayed(self._clock, played)
