"""Chips on the felt and in the air."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.rules import CHIPS

# These exist only in stacks, to keep a large stake to a handful of chips.
_HOUSE_CHIPS = (50_000, 10_000)
_MOST_CHIPS = 10


class Place(Enum):
    PURSE = auto()
    SEAT = auto()  # In a match, the place of any seat but the one whose chips the fields show.
    DEALER = auto()
    RACK = auto()  # The player's own five chips.
    FINGER = auto()  # A dragged chip is already where it is going.
    SPOT = auto()
    BOX = auto()
    BOX_WINNINGS = auto()
    INSURANCE = auto()
    INSURANCE_WINNINGS = auto()


class Flight(NamedTuple):
    source: Place
    target: Place
    chips: tuple[int, ...]
    box: int = 0  # Which box or spot, from the left.


def stack(cents: int) -> tuple[int, ...]:
    """An amount as a few chips, bottom first. The amount is written beside it, to the cent.

    One house chip is always changed into smaller ones, so that a large stake stands tall.
    """
    chips: list[int] = []
    left = cents
    for value in (*_HOUSE_CHIPS, *reversed(CHIPS)):
        count = max(0, left // value - (value in _HOUSE_CHIPS))
        left -= count * value
        chips += [value] * min(count, _MOST_CHIPS)
    # Insurance on the smallest stake is less than any chip.
    return tuple(reversed(chips[:_MOST_CHIPS])) or ((CHIPS[0],) if cents > 0 else ())


def flight(source: Place, target: Place, cents: int, box: int = 0) -> tuple[Flight, ...]:
    """None at all for no money."""
    return (Flight(source, target, stack(cents), box),) if cents > 0 else ()
