"""A round's stakes, cards and moves. From these alone the engine plays it again."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.round import Round, Tightening
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.shoe import CardsLeft, StackedShoe


class Record(NamedTuple):
    stakes: tuple[int, ...]  # As in `Round`.
    purse: int  # Before the deal.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    rules: Rules
    budget: int | None = None  # At the deal.
    tightenings: tuple[Tightening, ...] = ()
    left: CardsLeft | None = None  # Before the deal. None stands for the table's full shoe.
    ramp_stake: int | None = None  # As in `Round`.

    @classmethod
    def of(cls, played: Round) -> "Record":
        return cls(
            played.stakes,
            played.purse_before,
            tuple(played.cards),
            tuple(played.moves),
            played.rules,
            played.budget_at_deal,
            played.tightenings,
            None if played.left.is_full else played.left,
            played.ramp_stake,
        )

    @property
    def stake(self) -> int:
        """The initial stakes together."""
        return sum(self.stakes)

    def states(self) -> Iterator[Round]:
        """The round after the deal and after each move: one object, changed in place."""
        shoe = StackedShoe(self.cards)
        played = Round(
            self.stakes, self.purse, shoe, self.rules, self.budget, self.left, self.ramp_stake
        )
        yield self._tightened(played)
        for move in self.moves:
            played.play(move, shoe)
            yield self._tightened(played)

    def replay(self) -> Round:
        *_, played = self.states()
        return played

    def _tightened(self, played: Round) -> Round:
        for moves_before, budget in self.tightenings:
            if moves_before == len(played.moves):
                played.tighten(budget)
        return played
