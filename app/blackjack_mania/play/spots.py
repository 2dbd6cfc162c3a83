"""The chips that lie on the spots before the deal. Spots are counted from the left, from 0."""

from collections.abc import Sequence
from itertools import groupby

from blackjack_mania.engine.rules import MOST_SPOTS

MIDDLE = 1  # The only spot of the rule book's table.
_EMPTY = (0,) * MOST_SPOTS


def by_spot(stakes: Sequence[int]) -> tuple[int, ...]:
    """A round's stakes as one amount for each spot. A single stake lies in the middle."""
    before = _EMPTY[:MIDDLE] if len(stakes) == 1 else ()
    return (*before, *stakes, *_EMPTY)[:MOST_SPOTS]


def for_round(amounts: Sequence[int]) -> tuple[int, ...]:
    """The reverse of `by_spot`. With the middle spot alone, a round is the same at any table."""
    return (amounts[MIDDLE],) if amounts[MIDDLE] == sum(amounts) else tuple(amounts)


class Spots:
    """It remembers each change, so that Undo takes back the last one, wherever it was made."""

    def __init__(self, fixed: tuple[int, ...] = _EMPTY) -> None:
        """`fixed` are stakes that cannot be taken back, such as other people's."""
        self._history = [fixed]

    @property
    def amounts(self) -> tuple[int, ...]:
        return self._history[-1]

    def amounts_with(self, spot: int, cents: int) -> tuple[int, ...]:
        return (*self.amounts[:spot], cents, *self.amounts[spot + 1 :])

    def set(self, spot: int, cents: int) -> None:
        self._history.append(self.amounts_with(spot, cents))

    def undo(self) -> None:
        self._history.pop()

    def clear(self) -> None:
        del self._history[1:]

    def keep_middle(self) -> None:
        middles = groupby(amounts[MIDDLE] for amounts in self._history)
        self._history = [by_spot([cents]) for cents, _ in middles]
