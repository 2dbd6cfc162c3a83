"""What an exercise has missed, grouped by idea."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from blackjack_mania.coaching.ideas import Idea
from blackjack_mania.coaching.verdict import Verdict, verdict_on
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move


class MissedIdea(NamedTuple):
    idea: Idea | None
    hands: tuple[Verdict, ...]  # The costliest first, and each choice once.


def by_idea(misses: Iterable[tuple[Round, Move | None]]) -> tuple[MissedIdea, ...]:
    """The idea that cost most comes first."""
    found = defaultdict[Idea | None, dict[object, Verdict]](dict)
    for it in sorted((verdict_on(*miss) for miss in misses), key=lambda it: -it.cost):
        found[it.idea].setdefault((it.kind, it.row, it.up, it.by_chart), it)
    groups = (MissedIdea(idea, tuple(hands.values())) for idea, hands in found.items())
    return tuple(sorted(groups, key=lambda group: -sum(it.cost for it in group.hands)))
