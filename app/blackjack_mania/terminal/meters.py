"""A terminal's meters for each day, by the local calendar."""

from collections import defaultdict
from datetime import date
from pathlib import Path

from blackjack_mania.journal.reader import Reader
from blackjack_mania.journal.state import Meters
from blackjack_mania.match import records
from blackjack_mania.system.clock import local_time


def meters_by_day(folder: Path) -> dict[date, Meters]:
    """Oldest first. A visit counts on the day that it began, and a round on the day it ended."""
    days: defaultdict[date, list[Meters]] = defaultdict(list)
    with Reader(folder) as reader:
        for time, meters in reader.meters_by_quarter_hour():
            days[local_time(time).date()].append(meters)
    return {day: Meters.total(days[day]) for day in sorted(days)}


def meters_with_matches(folder: Path) -> dict[date, tuple[Meters, int]]:
    """Oldest first. A match is no round and stakes no money, so it is counted apart."""
    days = meters_by_day(folder)
    with Reader(folder) as reader:
        matches = records.matches_by_day(reader)
    return {
        day: (days.get(day, Meters()), matches.get(day, 0)) for day in sorted({*days, *matches})
    }
