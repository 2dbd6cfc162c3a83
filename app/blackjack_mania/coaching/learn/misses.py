"""What an exercise has missed, grouped by idea."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from blackjack_mania.coaching.ideas import Idea
from blackjack_mania.coaching.practice import FlashCard, seat_at
from blackjack_mania.coaching.verdict import Verdict, verdict_on
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.play.seat import Seat


class Miss(NamedTuple):
    before: Round
    move: Move | None  # Unknown for the part of a daily test that was taken earlier.
    card: FlashCard | None = None  # If it was to be played by the count.

    @property
    def true_count(self) -> int | None:
        return self.card.true_count if self.card else None

    def again(self) -> Seat | FlashCard:
        seat = seat_at(self.before)
        return self.card._replace(seat=seat) if self.card else seat


class MissedIdea(NamedTuple):
    idea: Idea | None  # None for the indices.
    hands: tuple[Verdict, ...]  # The costliest first, and each choice once.


def by_idea(misses: Iterable[Miss]) -> tuple[MissedIdea, ...]:
    """The idea that cost most comes first."""
    found = defaultdict[Idea | None, dict[object, Verdict]](dict)
    for it in sorted(
        (verdict_on(it.before, it.move, it.true_count) for it in misses), key=lambda it: -it.cost
    ):
        found[it.idea].setdefault((it.kind, it.row, it.up, it.by_chart), it)
    groups = (MissedIdea(idea, tuple(hands.values())) for idea, hands in found.items())
    return tuple(sorted(groups, key=lambda group: -sum(it.cost for it in group.hands)))
