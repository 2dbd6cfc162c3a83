"""Whole matches with no table, for the tests and the benchmark."""

from random import Random

from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.match.match import LEAST_STAKE, Match, Sitter, Terms
from blackjack_mania.match.rivals import after_rival

NOBODY, PERSON, CAREFUL, BOLD = Sitter


def begun(*sitters, rules=RULE_BOOK, rounds=20, opener=0):
    return Match.begun(Terms(rules, sitters, rounds, opener))


def staking_least(match, shoe):
    """A person who always stakes the least, and plays the chart."""
    if match.dealt:
        return match.with_move(advise(match.dealt).by_chart, shoe)
    return match.with_stake(LEAST_STAKE, shoe)


def states(match, shoe, person=staking_least):
    yield match
    while match.turn is not None:
        match = (person if match.turn in match.people else after_rival)(match, shoe)
        yield match


def shares_of_wins(sitters, matches, seed, rules=RULE_BOOK):
    """For each seat: its share of first places, with ties shared, and of beating the middle one."""
    chance = Random(seed)
    shoe, seats = ShuffledShoe(chance.randrange), begun(*sitters).seats
    first, ahead = [0.0] * 3, [0] * 3
    for _ in range(matches):
        *_, end = states(begun(*sitters, rules=rules, opener=chance.choice(seats)), shoe)
        winners = [seat for seat in seats if end.place_of(seat) == 1]
        for seat in seats:
            first[seat] += (seat in winners) / len(winners)
            ahead[seat] += end.chips[seat] > end.chips[1]
    return [count / matches for count in first], [count / matches for count in ahead]
