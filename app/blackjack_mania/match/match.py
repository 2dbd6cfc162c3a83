"""A match's state machine. It never changes: each step gives the next `Match`."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.engine import rules
from blackjack_mania.engine.rules import MOST_SPOTS, Move, Refusal, Rules, refuse_if
from blackjack_mania.engine.shoe import CardsLeft, LastingShoe, Shoe, full_shoe
from blackjack_mania.match.shared_round import SharedRound

# Match chips are counted in hundredths, as money is.
STARTING_CHIPS = 20_000
LEAST_STAKE = 500
MOST_STAKE = 10_000
LENGTHS = (20, 10)
SEATS = range(MOST_SPOTS)  # A seat's number is that of its spot.
_NO_STAKES = (0,) * MOST_SPOTS


class Sitter(StrEnum):
    NOBODY = "nobody"
    PERSON = "person"
    CAREFUL = "careful"
    BOLD = "bold"

    @property
    def is_rival(self) -> bool:
        return self in (Sitter.CAREFUL, Sitter.BOLD)


class Terms(NamedTuple):
    rules: Rules
    sitters: tuple[Sitter, ...]  # For each seat.
    rounds: int
    opener: int  # The seat that stakes first in the first round.


class Match(NamedTuple):
    terms: Terms
    chips: tuple[int, ...]  # After the last finished round, so what is staked now is included.
    opener: int  # The seat that stakes first in this round.
    played: tuple[SharedRound, ...] = ()  # The finished rounds.
    stakes: tuple[int, ...] = _NO_STAKES  # Those confirmed for the next deal.
    dealt: SharedRound | None = None  # The round in play.

    @classmethod
    def begun(cls, terms: Terms) -> "Match":
        chips = tuple(STARTING_CHIPS * (it is not Sitter.NOBODY) for it in terms.sitters)
        return cls(terms, chips, terms.opener)

    @property
    def seats(self) -> list[int]:
        return [seat for seat in SEATS if self.terms.sitters[seat] is not Sitter.NOBODY]

    @property
    def people(self) -> list[int]:
        return [seat for seat in SEATS if self.terms.sitters[seat] is Sitter.PERSON]

    @property
    def finished(self) -> bool:
        """It ends early when one seat is left, or when only computers are."""
        staying, people = self.staking_order, self.people
        is_unwatched = bool(people) and set(people).isdisjoint(staying)
        return len(self.played) == self.terms.rounds or len(staying) < 2 or is_unwatched

    @property
    def number(self) -> int:
        """Of the round that is being staked or played, from 1. At the end, that of the last."""
        return len(self.played) + (not self.finished)

    @property
    def latest(self) -> SharedRound | None:
        return self.dealt or (self.played[-1] if self.played else None)

    @property
    def staking_order(self) -> list[int]:
        """From the opener to the right, and round."""
        return self._still_in_from(self.opener)

    @property
    def turn(self) -> int | None:
        """The seat that is to stake or to move."""
        if self.dealt:
            return self.dealt.turn
        waiting = (seat for seat in self.staking_order if not self.stakes[seat])
        return None if self.finished else next(waiting)

    def is_out(self, seat: int) -> bool:
        return self.chips[seat] < LEAST_STAKE

    def place_of(self, seat: int) -> int:
        """From 1. Equal chips share a place."""
        return 1 + sum(chips > self.chips[seat] for chips in self.chips)

    def stake_refusal(self, cents: int) -> Refusal | None:
        """Why the seat whose turn it is cannot confirm this stake."""
        if self.dealt or self.turn is None:
            return Refusal.ROUND_IN_PROGRESS
        if cents < LEAST_STAKE:
            return Refusal.BELOW_MINIMUM
        if cents > MOST_STAKE:
            return Refusal.OVER_MAXIMUM
        return rules.stake_refusal(cents, self.chips[self.turn])

    def with_stake(self, cents: int, shoe: Shoe) -> "Match":
        """The last seat's stake brings the deal."""
        refuse_if(self.stake_refusal(cents))
        turn = self.turn
        stakes = tuple(cents if seat == turn else self.stakes[seat] for seat in SEATS)
        if not all(stakes[seat] for seat in self.staking_order):
            return self._replace(stakes=stakes)
        dealt = SharedRound(stakes, self.chips, shoe, self.terms.rules, self._cards_left())
        return self._with_round(dealt)

    def with_move(self, move: Move, shoe: Shoe) -> "Match":
        refuse_if(None if self.dealt else Refusal.NO_ROUND)
        assert self.dealt is not None
        trial = self.dealt.copy()
        trial.play(move, shoe)
        return self._with_round(trial)

    def _cards_left(self) -> CardsLeft:
        """A match has a shoe of its own, which lasts as the table's does."""
        if not self.played:
            return full_shoe(self.terms.rules.decks)
        last = self.played[-1]
        return LastingShoe.after(last.rules, last.left, last.cards).to_deal

    def _with_round(self, played: SharedRound) -> "Match":
        if not played.finished:
            return self._replace(stakes=_NO_STAKES, dealt=played)
        chips = tuple(self.chips[seat] + played.net_of(seat) for seat in SEATS)
        after = Match(self.terms, chips, self.opener, (*self.played, played))
        return after._replace(opener=[*after._still_in_from(self.opener + 1), self.opener][0])

    def _still_in_from(self, first: int) -> list[int]:
        return [
            seat for seat in (*SEATS[first:], *SEATS[:first]) if self.chips[seat] >= LEAST_STAKE
        ]
