import random

import pytest

from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.practice import drill_cards, drillable
from blackjack_mania.engine.notation import require_one_shoe
from blackjack_mania.engine.rules import Move, Phase
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import Cell, chart
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock


@pytest.mark.parametrize("name", ["mania", "european", "single-deck"])
def test_every_cell_deals_a_hand_to_play_and_in_that_cell_if_drillable(name):
    library.solve(rules := TABLES[name])
    source = random.Random(1)
    for cell in chart():
        shoe = StackedShoe(drill_cards(cell, source, rules), then=ShuffledShoe(source.randrange))
        table = Seat(MemoryLedger(10_000), shoe, Clock(), rules=rules)
        table.place(1000)
        table.deal()
        require_one_shoe(table.round.cards, rules)
        if table.round.phase is Phase.INSURANCE:
            table.play(Move.NO)
        assert (advise(table.round).cell == cell) is drillable(cell)


def test_only_rows_that_no_deal_reaches_cannot_be_drilled():
    rows = {cell[:2] for cell in chart() if not drillable(cell)}
    assert rows == {("hard", 4), ("hard", 20), ("hard", 21), ("soft", 12), ("soft", 21)}


def test_drills_vary_their_cards():
    source = random.Random(1)
    firsts = {drill_cards(Cell("hard", 16, 10), source)[0].rank for _ in range(200)}
    assert firsts == {"6", "7", "9", "10", "J", "Q", "K"}
