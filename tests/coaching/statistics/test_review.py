"""Luck averages zero, however a player plays and whatever the purse holds."""

from statistics import fmean, stdev

import pytest

from blackjack_mania.coaching.statistics.review import review
from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.shoe import OutOfCardsError
from blackjack_mania.odds.hands import chance_in_order, shoe_without
from blackjack_mania.odds.table_return import whole_game
from blackjack_mania.odds.values import deal_value
from tests.odds.reference import situation
from tests.play.players import records


def luck(record):
    played, expected, _ = review(record)
    return (played.returned - played.staked - expected) / record.stake


def luck_of_the_deal(cards):
    first, up, second = cards.split()
    return deal_value(situation(up, f"{first} {second}")) - whole_game().expected


def every_ending(cards, moves, purse):
    """Each way that the cards can fall for a player who makes these moves while asked."""
    record = Record(1000, purse, cards, moves)
    try:
        played = next(state for state in record.states() if state.finished)
    except OutOfCardsError:
        for card in DECK[:10]:
            yield from every_ending((*cards, card), moves, purse)
    else:
        yield Record.of(played)


@pytest.mark.parametrize(
    ("cards", "moves", "purse"),
    [
        ("10 A 9", "yes stand", 9000),
        ("A A K", "yes", 9000),
        ("6 10 5", "hit stand", 1000),  # The double is out of reach.
        ("8 10 8", "stand", 1000),  # So is the split, and standing is a mistake besides.
    ],
)
def test_over_every_fall_of_the_cards_only_the_deal_was_luck(cards, moves, purse):
    deal = tuple(parse_cards(cards))
    unseen = shoe_without(card.points for card in deal)
    mean = sum(
        luck(record) * chance_in_order([card.points for card in record.cards[3:]], unseen)
        for record in every_ending(deal, tuple(parse_moves(moves)), purse)
    )
    assert mean == pytest.approx(luck_of_the_deal(cards), abs=1e-8)


@pytest.mark.parametrize(
    ("cards", "slips", "purse"),
    [("8 6 8", 0, 2000), ("8 6 8", 0.5, 3000), ("A A A", 0.5, 2000), ("", 1, 9000), ("", 0, 1000)],
)
def test_over_many_rounds_splits_included(cards, slips, purse):
    sample = [luck(each) for each in records(5000, slips=slips, purse=purse, first_cards=cards)]
    expected = luck_of_the_deal(cards) if cards else 0
    assert abs(fmean(sample) - expected) < 3 * stdev(sample) / len(sample) ** 0.5
