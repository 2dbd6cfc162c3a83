"""Seeded players, good and bad."""

import random

from blackjack_mania.coaching.decision import best_move
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.odds import library


def records(count, *, seed=0, slips=0.0, stake=1000, purse=10_000, first_cards="", rules=RULE_BOOK):
    """Finished rounds. `slips` is the share of moves that are picked at random."""
    library.solve(rules)
    source = random.Random(seed)
    stakes = stake if isinstance(stake, tuple) else (stake,)
    first = parse_cards(first_cards)
    for _ in range(count):
        shoe = StackedShoe(first, ShuffledShoe(source.randrange))
        played = Round(stakes, purse, shoe, rules=rules)
        while not played.finished:
            slipped = source.random() < slips
            played.play(source.choice(played.legal_moves()) if slipped else best_move(played), shoe)
        yield Record.of(played)
