"""Seeded players at a lasting shoe, and the solver's answers without its process."""

import random
from types import SimpleNamespace

from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.count import USUAL_RAMP, Count, units_at
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.shoe import LastingShoe, ShuffledShoe, full_shoe
from blackjack_mania.odds import exact, library
from blackjack_mania.odds.solver import helper

UNIT = 100


def answered(work, *arguments):
    """Calls `work` until the solver has answered all that it needs."""
    while True:
        try:
            return work(*arguments)
        except exact.NotAnsweredError as error:
            exact.work_out(error.question, SimpleNamespace(ask=helper.answer))


def lasting_records(count, rules, *, ramp=USUAL_RAMP, counted=True, slips=0.0, seed=0):
    """Finished rounds, shoe after shoe. `slips` is the share of moves picked at random."""
    library.solve(rules)
    source, left = random.Random(seed), full_shoe(rules.decks)
    shoe = ShuffledShoe(source.randrange)
    for _ in range(count):
        stake = UNIT * units_at(Count.of(left).true, ramp)
        played = Round((stake,), 10**6, shoe, rules, None, left, stake if counted else None)
        while not played.finished:
            slipped = source.random() < slips
            move = source.choice(played.legal_moves()) if slipped else advise(played).by_chart
            played.play(move, shoe)
        yield Record.of(played)
        left = LastingShoe.after(rules, left, played.cards).to_deal
