"""The syllabus in units: choices so alike that right answers to a few speak for them all."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from blackjack_mania.coaching.departures import chart_move
from blackjack_mania.coaching.ideas import Idea, by_thumb
from blackjack_mania.coaching.learn.habits import cell_values
from blackjack_mania.coaching.learn.syllabus import Topic, syllabus
from blackjack_mania.engine.rules import Rules

_CLEAR_MARGIN = 0.05  # Stakes. A closer choice has to be known by itself.


class Unit(NamedTuple):
    idea: Idea
    topics: tuple[Topic, ...]
    is_exception: bool = False  # The chart departs from the idea here.


@lru_cache(maxsize=4)
def units(rules: Rules) -> tuple[Unit, ...]:
    """The clear cells in which an idea calls for one move are a unit. Any other stands alone."""
    alone, alike = (
        [Unit(Idea.INSURANCE, (None,))],
        defaultdict[tuple[Idea, object], list[Topic]](list),
    )
    for cell, (_, margin) in syllabus(rules).items():
        if cell is None:
            continue
        open_moves = cell_values(rules)[cell]
        idea, move = by_thumb(cell, open_moves, rules)
        is_exception = chart_move(cell, open_moves, rules) is not move
        if is_exception or margin < _CLEAR_MARGIN:
            alone.append(Unit(idea, (cell,), is_exception))
        else:
            # Whoever hits soft 13 may still stand on soft 18, and 8-8 is a harder split than A-A.
            is_own_row = cell[:2] == ("soft", 18) or idea is Idea.ACES_AND_EIGHTS
            alike[idea, (move, is_own_row and cell.total)].append(cell)
    return (*(Unit(idea, tuple(cells)) for (idea, _), cells in alike.items()), *alone)


@lru_cache(maxsize=4)
def unit_of(rules: Rules) -> Mapping[Topic, Unit]:
    return {topic: unit for unit in units(rules) for topic in unit.topics}
