from random import Random

from blackjack_mania.coaching.practice import MemoryLedger, drill_cards
from blackjack_mania.engine.rules import STARTING_PURSE
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.odds.chart import Cell
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

_STAKE = 1000


def drill_table(cell: Cell) -> Seat:
    """A table with the stake on the spot, whose deal will be in `cell`."""
    shoe = StackedShoe(drill_cards(cell, Random()), then=ShuffledShoe())
    table = Seat(MemoryLedger(STARTING_PURSE), shoe, Clock())
    table.place(_STAKE)
    return table
