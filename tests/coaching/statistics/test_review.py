"""Luck averages zero, however a player plays and whatever the purse holds."""

from statistics import fmean, stdev

import pytest

from blackjack_mania.coaching.statistics.review import deviation_of, review
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.shoe import OutOfCardsError
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from blackjack_mania.odds.figures import figures
from blackjack_mania.odds.hands import chance_in_order, shoe_without
from blackjack_mania.odds.values import AMPLE, deal_value
from tests.odds.reference import situation, solved
from tests.play.players import records
from tests.rounds import stated


def luck(record):
    played, expected, *_ = review(record)
    return (played.returned - played.staked - expected) / record.stake


def luck_of_the_deal(cards, rules=RULE_BOOK):
    first, up, second = cards.split()
    deal = situation(up, f"{first} {second}")
    return deal_value(deal, AMPLE, solved(rules)) - figures(rules).expected


def every_ending(cards, moves, purse, rules):
    """Each way that the cards can fall for a player who makes these moves while asked."""
    record = Record((1000,), purse, cards, moves, rules=rules)
    try:
        played = next(state for state in record.states() if state.finished)
    except OutOfCardsError:
        for card in DECK[:10]:
            yield from every_ending((*cards, card), moves, purse, rules)
    else:
        yield Record.of(played)


@pytest.mark.parametrize(
    ("cards", "moves", "purse", "table"),
    [
        ("10 A 9", "yes stand", 9000, "mania"),
        ("A A K", "yes", 9000, "mania"),
        ("6 10 5", "hit stand", 1000, "mania"),  # The double is out of reach.
        ("8 10 8", "stand", 1000, "mania"),  # So is the split, and standing is a mistake besides.
        ("10 A 9", "yes stand", 9000, "european"),
        ("6 10 5", "double", 9000, "european"),
        ("A 10 K", "", 9000, "european"),
        ("10 A 6", "yes surrender", 9000, "strip"),
        ("A A K", "yes", 9000, "single-deck"),
        ("10 10 6", "surrender", 9000, "bratislava"),
    ],
)
def test_over_every_fall_of_the_cards_only_the_deal_was_luck(cards, moves, purse, table):
    library.solve(rules := TABLES[table].with_fresh_shoe)
    deal = tuple(parse_cards(cards))
    unseen = shoe_without([card.points for card in deal], rules.decks)
    mean = sum(
        luck(record) * chance_in_order([card.points for card in record.cards[3:]], unseen)
        for record in every_ending(deal, tuple(parse_moves(moves)), purse, rules)
    )
    assert mean == pytest.approx(luck_of_the_deal(cards, rules), abs=1e-8)


@pytest.mark.parametrize(
    ("cards", "slips", "purse"),
    [("8 6 8", 0, 2000), ("8 6 8", 0.5, 3000), ("A A A", 0.5, 2000), ("", 1, 9000), ("", 0, 1000)],
)
def test_over_many_rounds_splits_included(cards, slips, purse):
    sample = [luck(each) for each in records(5000, slips=slips, purse=purse, first_cards=cards)]
    expected = luck_of_the_deal(cards) if cards else 0
    assert abs(fmean(sample) - expected) < 3 * stdev(sample) / len(sample) ** 0.5


@pytest.mark.parametrize(("cards", "slips", "purse"), [("8 6 8", 0, 3000), ("10 6 10", 0.7, 9000)])
def test_over_many_rounds_of_up_to_four_boxes(cards, slips, purse):
    rules = TABLES["strip"]
    rounds = records(3000, slips=slips, purse=purse, first_cards=cards, rules=rules)
    sample = [luck(each) for each in rounds]
    assert (
        abs(fmean(sample) - luck_of_the_deal(cards, rules)) < 3 * stdev(sample) / len(sample) ** 0.5
    )


def test_on_three_spots_luck_averages_zero_and_is_as_widely_spread_as_we_say():
    rounds = list(records(6000, stake=(1000, 500, 1000), purse=10**6, rules=TABLES["strip"]))
    sample = [luck(each) for each in rounds]
    assert abs(fmean(sample)) < 3 * stdev(sample) / len(sample) ** 0.5
    assert stdev(sample) == pytest.approx(deviation_of(rounds[0]), rel=0.025)


def test_a_mistake_costs_in_proportion_to_its_own_spots_stake():
    def cost(stakes):
        played = stated("10 10 7 10 5 10", "stand stand", stakes, rules=TABLES["strip"])
        (misplay,) = review(Record.of(played)).mistakes
        return misplay.cost

    assert cost((2000, 500)) == cost((50, 500)) == cost((50, 1000)) / 2
