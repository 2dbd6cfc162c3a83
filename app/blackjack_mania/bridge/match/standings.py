"""The standings as the scene draws them, worked out from a match alone."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.match.judging import Judgement
from blackjack_mania.match.match import SEATS, Match, Sitter
from blackjack_mania.playback.chips import stack


class Doing(Enum):
    NOTHING = auto()
    STAKING = auto()
    PLAYING = auto()


class SeatStanding(NamedTuple):
    seat: int
    sitter: Sitter
    name: str
    chips: int
    place: int
    leads: bool  # Nobody does while all are level.
    rank: int  # As `place`, from 0, but no two share one.
    change: int  # In the last round, until the next is dealt.
    behind: int  # The leader.
    is_out: bool
    doing: Doing
    stakes_last: bool
    stake: int  # Confirmed for the next deal.
    stack: tuple[int, ...]


class Finisher(NamedTuple):
    seat: int
    sitter: Sitter
    name: str
    chips: int
    place: int
    mistakes: int
    cost: int
    is_richest: bool
    is_wisest: bool
    may_sign: bool  # On a terminal's board.


def standings_of(match: Match, names: tuple[str, ...]) -> tuple[SeatStanding, ...]:
    """One for each seat from the left, an empty one included."""
    last = match.played[-1] if match.played and not match.dealt else None
    doing = Doing.PLAYING if match.dealt else Doing.STAKING
    ranked = sorted(SEATS, key=lambda seat: (seat not in match.seats, match.place_of(seat)))
    is_staking = not (match.dealt or match.finished)
    return tuple(
        SeatStanding(
            seat,
            match.terms.sitters[seat],
            names[seat],
            match.chips[seat],
            match.place_of(seat),
            leads=match.place_of(seat) == 1 and any(match.place_of(it) > 1 for it in match.seats),
            rank=ranked.index(seat),
            change=last.net_of(seat) if last else 0,
            behind=max(match.chips) - match.chips[seat],
            is_out=match.is_out(seat),
            doing=doing if seat == match.turn else Doing.NOTHING,
            stakes_last=is_staking and seat == match.staking_order[-1],
            stake=match.stakes[seat],
            stack=stack(match.stakes[seat]),
        )
        for seat in SEATS
    )


def finishers_of(
    match: Match, names: tuple[str, ...], found: Judgement, signers: list[int]
) -> tuple[Finisher, ...]:
    """The richest first."""
    return tuple(
        Finisher(
            seat,
            match.terms.sitters[seat],
            names[seat],
            match.chips[seat],
            match.place_of(seat),
            mistakes=len(found.missteps[seat]),
            cost=found.cost(seat),
            is_richest=seat in found.richest,
            is_wisest=seat in found.wisest,
            may_sign=seat in signers,
        )
        for seat in sorted(match.seats, key=match.place_of)
    )
