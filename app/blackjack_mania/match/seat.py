"""One person's place in a match, in the form that the chips, the pad and the buttons know."""

from collections.abc import Sequence

from blackjack_mania.engine.rules import Refusal
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.match.match import LEAST_STAKE, MOST_STAKE, SEATS, Match
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.play.spots import MIDDLE, Spots
from blackjack_mania.system.clock import Clock


class MatchSeat(Seat):
    """It holds the chips that are not confirmed yet. The match itself deals and moves."""

    least_stake, most_stake = LEAST_STAKE, MOST_STAKE

    def __init__(self, match: Match, number: int, clock: Clock) -> None:
        ledger = MemoryLedger(match.chips[number])
        last = match.played[-1].stakes[number] if match.played else 0
        ledger.last_stakes = tuple(last * (seat == number) for seat in SEATS)
        super().__init__(ledger, StackedShoe(()), clock, rules=match.terms.rules)
        self.number = number
        self.round = match.dealt
        self._match = match
        self._spots = Spots(match.stakes)

    @property
    def stake(self) -> int:
        """This person's own. `stakes` also has those that the others have confirmed."""
        return self.stakes[self.number]

    def stake_refusal(self, cents: int, spot: int = MIDDLE) -> Refusal | None:
        return self._match.stake_refusal(cents)

    def chip_refusal(self, chip: int, spot: int | None = None) -> Refusal | None:
        """Small chips may add up to the least stake."""
        return self.stake_refusal(max(self.stake + chip, LEAST_STAKE))

    def place(self, chip: int, spot: int = MIDDLE) -> None:
        self._spots.set(self.number, self.stake + chip)

    def _stakes_refusal(self, amounts: Sequence[int]) -> Refusal | None:
        return self.stake_refusal(amounts[self.number])
