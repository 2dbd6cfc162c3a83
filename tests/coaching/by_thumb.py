"""A simulated player who knows only rules of thumb, and has never seen a chart."""

from random import Random

from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.ideas import ALL_IDEAS, by_thumb
from blackjack_mania.coaching.learn.course import cost_knowing
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.odds.chart import cell_of
from blackjack_mania.odds.table_return import best_play_return


def simulated_loss(rules, rounds, known=ALL_IDEAS):
    """Per 100 staked. Each move is priced against the chart's, which leaves the luck out."""
    shoe, lost = ShuffledShoe(Random(1).randrange), 0
    for _ in range(rounds):
        played = Round([1000], 10**6, shoe, rules)
        while not played.finished:
            move, legal = Move.NO, played.legal_moves()
            if played.phase is Phase.PLAYING:
                cell = cell_of(situation_of(played), Move.SPLIT in legal)
                move = by_thumb(cell, legal, rules, known).move
                _, by_chart, values, _ = advise(played)
                lost += values[by_chart] - values[move]
            played.play(move, shoe)
    return 100 * lost / rounds


def estimated_loss(rules, known=ALL_IDEAS):
    """The same, as the course works it out."""
    return 100 * (cost_knowing(known, rules) - (1 - best_play_return(rules)))
