"""What happens in a round, in order. No event names the hidden card before it is turned.

They are tuples, which load faster than dataclasses, so tell them apart by type and not with `==`.
"""

from typing import NamedTuple

from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.rules import Move, Outcome, Phase

DEALER = -1  # The dealer's place in `CardDealt.hand`; boxes count from 0.


class Shuffled(NamedTuple):
    """The round that follows is dealt from a full shoe."""


class RoundStarted(NamedTuple):
    stakes: tuple[int, ...]  # For each spot, or 0. Each spot with a stake gets a box.


class CardDealt(NamedTuple):
    hand: int
    card: Card


class HiddenCardDealt(NamedTuple):
    pass


class ChoiceOffered(NamedTuple):
    phase: Phase
    box: int


class MoveMade(NamedTuple):
    """A split puts its new box at `box + 1`, and moves the later boxes up by one."""

    move: Move
    box: int
    cost: int


class DealerPeeked(NamedTuple):
    pass


class HiddenCardTurned(NamedTuple):
    card: Card


class InsuranceSettled(NamedTuple):
    box: int
    returned: int


class BoxSettled(NamedTuple):
    box: int
    outcome: Outcome
    returned: int


class RoundFinished(NamedTuple):
    staked: int
    returned: int


Event = (
    Shuffled
    | RoundStarted
    | CardDealt
    | HiddenCardDealt
    | ChoiceOffered
    | MoveMade
    | DealerPeeked
    | HiddenCardTurned
    | InsuranceSettled
    | BoxSettled
    | RoundFinished
)
