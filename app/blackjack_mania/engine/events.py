"""What happens in a round, in order. No event names the hidden card before it is turned."""

from dataclasses import dataclass

from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.rules import Move, Outcome, Phase

DEALER = -1  # The dealer's place in `CardDealt.hand`; boxes count from 0.


@dataclass(frozen=True, slots=True)
class RoundStarted:
    stake: int


@dataclass(frozen=True, slots=True)
class CardDealt:
    hand: int
    card: Card


@dataclass(frozen=True, slots=True)
class HiddenCardDealt:
    pass


@dataclass(frozen=True, slots=True)
class ChoiceOffered:
    phase: Phase
    box: int


@dataclass(frozen=True, slots=True)
class MoveMade:
    """A split puts its new box at `box + 1`, and moves the later boxes up by one."""

    move: Move
    box: int
    cost: int


@dataclass(frozen=True, slots=True)
class DealerPeeked:
    pass


@dataclass(frozen=True, slots=True)
class HiddenCardTurned:
    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    returned: int


@dataclass(frozen=True, slots=True)
class BoxSettled:
    box: int
    outcome: Outcome
    returned: int


@dataclass(frozen=True, slots=True)
class RoundFinished:
    staked: int
    returned: int


Event = (
    RoundStarted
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
