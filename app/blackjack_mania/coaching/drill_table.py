from random import Random

from blackjack_mania.coaching.practice import drill_cards
from blackjack_mania.engine.rules import RULE_BOOK, STARTING_PURSE, Rules
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.odds.chart import Cell
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

_STAKE = 1000


def drill_table(cell: Cell, rules: Rules = RULE_BOOK) -> Seat:
    """A table with the stake on the spot, whose deal will be in `cell`."""
    shoe = StackedShoe(drill_cards(cell, Random(), rules), then=ShuffledShoe())
    table = Seat(MemoryLedger(STARTING_PURSE), shoe, Clock(), rules=rules)
    table.place(_STAKE)
    return table
