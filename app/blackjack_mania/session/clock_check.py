"""Notices that a terminal's clock has gone back, as it does when its battery is dead."""

from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import LogKind

_ENTRIES_READ = 1000
_HARMLESS_SECONDS = 3 * 3600  # A drifting clock that was put right, or one set in the wrong zone.


def latest_time_seen(journal: Journal) -> float:
    """Since the operator last set the clock: what lies before that may be from a wrong future."""
    latest = 0.0
    for entry in journal.log_entries(_ENTRIES_READ):
        latest = max(latest, entry.time)
        if entry.kind == LogKind.CLOCK_SET:
            return latest
    rounds = journal.rounds_before(journal.last_round_id + 1, 1)
    return max([latest, *(stored.time for stored in rounds)])


def has_gone_back(now: float, latest_seen: float) -> bool:
    return now < latest_seen - _HARMLESS_SECONDS
