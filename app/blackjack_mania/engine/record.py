"""The least that fixes a round: from it the engine gives the same events again."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.round import Round, Tightening
from blackjack_mania.engine.rules import RULE_BOOK, Move, Rules
from blackjack_mania.engine.shoe import StackedShoe


class Record(NamedTuple):
    stake: int
    purse: int  # Before the deal.
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    budget: int | None = None  # At the deal.
    rules: Rules = RULE_BOOK
    tightenings: tuple[Tightening, ...] = ()

    @classmethod
    def of(cls, played: Round) -> "Record":
        cards, moves = tuple(played.cards), tuple(played.moves)
        return cls(
            played.stake,
            played.purse_before,
            cards,
            moves,
            played.budget_at_deal,
            played.rules,
            played.tightenings,
        )

    def states(self) -> Iterator[Round]:
        """The round after the deal and after each move: one object, changed in place."""
        shoe = StackedShoe(self.cards)
        played = Round(self.stake, self.purse, shoe, self.budget, self.rules)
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
