"""A round in which each spot belongs to another seat, with chips of its own."""

from collections.abc import Sequence

from blackjack_mania.engine.cards import is_blackjack
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.shoe import CardsLeft, Shoe


class SharedRound(Round):
    """`chips` are what each seat had before it staked."""

    is_shared = True

    def __init__(
        self, stakes: Sequence[int], chips: Sequence[int], shoe: Shoe, rules: Rules, left: CardsLeft
    ) -> None:
        self.chips = tuple(chips)
        super().__init__(stakes, sum(chips), shoe, rules, left=left)
        self._pass_the_purse()

    @property
    def turn(self) -> int:
        """The seat that is to move."""
        return self.active_box.spot

    def play(self, move: Move, shoe: Shoe) -> list[Event]:
        happened = super().play(move, shoe)
        self._pass_the_purse()
        return happened

    def insured_by(self, seat: int) -> int:
        return sum(box.insurance for box in self.boxes if box.spot == seat)

    def staked_by(self, seat: int) -> int:
        return sum(box.stake + box.insurance for box in self.boxes if box.spot == seat)

    def returned_to(self, seat: int) -> int:
        """Ask once the round is finished."""
        insurance = self.insured_by(seat) * 3 if is_blackjack(self.dealer) else 0
        return insurance + sum(box.returned for box in self.boxes if box.spot == seat)

    def net_of(self, seat: int) -> int:
        return self.returned_to(seat) - self.staked_by(seat)

    def _pass_the_purse(self) -> None:
        """The engine and the coach know one purse. It holds the chips of the seat that moves."""
        self.purse_before = self.staked + self.chips[self.turn] - self.staked_by(self.turn)
