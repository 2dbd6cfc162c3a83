"""What outlasts a match: a player's best results, and a terminal's board and meter."""

import json
from datetime import date
from typing import Annotated, NamedTuple

from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.match.match import LENGTHS, STARTING_CHIPS
from blackjack_mania.system.clock import local_time
from blackjack_mania.system.letters import letters
from blackjack_mania.system.shapes import BadValueError, Count, Moment, Within, from_json

PLACES = 5  # On each list.
MOST_INITIALS = 3
_BESTS, _BOARD, _METER = "match-bests", "match-board", "match-meter"


class Best(NamedTuple):
    chips: Count
    cost: Count  # Of the mistakes.
    rounds: Count
    started: Moment


class BoardEntry(NamedTuple):
    initials: Annotated[str, Within(1, 30)]
    chips: Count
    started: Moment  # With the seat, it tells one entry from another.
    seat: Count
    time: Moment  # When it was signed.


def bests(journal: Journal) -> list[Best]:
    """The richest first."""
    found = journal.read(_BESTS, lambda text: from_json(list[Best], text)) or []
    return _best_of(found)


def keep_best(journal: Journal, result: Best) -> None:
    """Keeping the same result again, as after a kill, changes nothing."""
    journal.save_value(_BESTS, json.dumps(_best_of([*bests(journal), result])))


def _best_of(results: list[Best]) -> list[Best]:
    ranked = sorted(set(results), key=lambda it: (-it.chips, it.cost, it.started))
    return [it for rounds in LENGTHS for it in [r for r in ranked if r.rounds == rounds][:PLACES]]


class Board(NamedTuple):
    """This week's entries, the richest first. A week begins on Monday."""

    entries: tuple[BoardEntry, ...]
    today: date

    @property
    def of_day(self) -> tuple[BoardEntry, ...]:
        return tuple(it for it in self.entries if _day(it.time) == self.today)[:PLACES]

    @property
    def of_week(self) -> tuple[BoardEntry, ...]:
        return self.entries[:PLACES]

    def takes(self, chips: int, started: float, seat: int) -> bool:
        """A good result is a gain that is among the day's best, and not entered yet."""
        is_entered = any((it.started, it.seat) == (started, seat) for it in self.entries)
        is_placed = sum(it.chips >= chips for it in self.of_day) < PLACES
        return chips > STARTING_CHIPS and is_placed and not is_entered


def board(journal: Journal, now: float) -> Board:
    today, stored = _day(now), journal.read(_BOARD, _parse_board) or []
    current = (it for it in stored if _week(_day(it.time)) == _week(today))
    return Board(tuple(sorted(current, key=lambda it: (-it.chips, it.time))), today)


def save_board(journal: Journal, entries: list[BoardEntry]) -> None:
    journal.save_value(_BOARD, json.dumps(entries))


def are_initials(text: str) -> bool:
    return text.isalpha() and len(letters(text)) <= MOST_INITIALS


def matches_by_day(journal: Journal | Reader) -> dict[date, int]:
    """A match counts on the day that it began, as a visit does."""
    return journal.read(_METER, lambda text: from_json(dict[date, Count], text)) or {}


def count_match(journal: Journal, now: float) -> None:
    days = matches_by_day(journal)
    days[_day(now)] = days.get(_day(now), 0) + 1
    journal.save_value(_METER, json.dumps({str(day): count for day, count in days.items()}))


def _parse_board(text: str) -> list[BoardEntry]:
    entries = from_json(list[BoardEntry], text)
    if not all(are_initials(it.initials) for it in entries):
        raise BadValueError("the board holds something other than initials")
    return entries


def _day(time: float) -> date:
    return local_time(time).date()


def _week(day: date) -> tuple[int, int]:
    return day.isocalendar()[:2]
