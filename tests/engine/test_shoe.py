import random
from collections import Counter
from statistics import NormalDist

import pytest

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.shoe import OutOfCardsError, ShuffledShoe, StackedShoe, full_shoe

POSITIONS = 12
DEALS = 30_000
SIX = full_shoe(6)


def deal(shoe, count):
    dealt = []
    for _ in range(count):
        dealt.append(shoe.draw(dealt, SIX))
    return dealt


def fairness(next_deal):
    """The p-value of a card-by-position chi-square test (Wilson-Hilferty approximation)."""
    seen = Counter(pair for _ in range(DEALS) for pair in enumerate(next_deal()))
    expected = DEALS / len(DECK)
    chi_square = sum(
        (seen[position, card] - expected) ** 2 / expected
        for position in range(POSITIONS)
        for card in DECK
    )
    freedom = POSITIONS * (len(DECK) - 1)
    variance = 2 / (9 * freedom)
    return 1 - NormalDist(1 - variance, variance**0.5).cdf((chi_square / freedom) ** (1 / 3))


def test_d13_every_card_is_as_likely_in_every_position():
    shoe = ShuffledShoe(random.Random(1).randrange)
    assert 0.001 < fairness(lambda: deal(shoe, POSITIONS)) < 0.999


def test_d13_a_shuffle_with_modulo_bias_fails_that_test():
    source = random.Random(1)
    shoe = ShuffledShoe(lambda limit: source.getrandbits(9) % limit)
    assert fairness(lambda: deal(shoe, POSITIONS)) < 0.001


def test_d13_cards_come_from_the_operating_system(monkeypatch):
    monkeypatch.setattr(random.SystemRandom, "getrandbits", lambda self, bits: 7)
    assert ShuffledShoe().draw([], SIX) == DECK[7]


def test_r1_every_round_starts_from_six_full_decks():
    shoe = ShuffledShoe(random.Random(2).randrange)
    first, second = deal(shoe, 312), deal(shoe, 312)
    assert len(set(DECK)) == 52
    assert Counter(first) == Counter(second) == Counter(DECK * 6)
    assert first != second


@pytest.mark.parametrize("decks", [1, 2, 4, 8])
def test_one_shoe_serves_any_number_of_decks(decks):
    shoe, dealt = StackedShoe([], then=ShuffledShoe(random.Random(2).randrange)), []
    for _ in range(decks * len(DECK)):
        dealt.append(shoe.draw(dealt, full_shoe(decks)))
    assert Counter(dealt) == Counter(DECK * decks)


def test_r1_a_card_on_the_table_is_that_much_less_likely():
    shoe = ShuffledShoe(random.Random(3).randrange)
    dealt = [*DECK[2:] * 6, *[DECK[0]] * 5, *[DECK[1]] * 3]
    seen = Counter(shoe.draw(dealt, SIX) for _ in range(1000))
    assert seen[DECK[0]] / 1000 == pytest.approx(1 / 4, abs=0.04)


def test_stacked_cards_come_in_order_and_can_be_put_back():
    cards = parse_cards("A 2 3")
    shoe = StackedShoe(cards)
    shoe.put_back(deal(shoe, 2))
    assert deal(shoe, 3) == cards
    with pytest.raises(OutOfCardsError):
        shoe.draw(cards, SIX)


def test_another_shoe_follows_the_stacked_cards():
    assert deal(StackedShoe(DECK[:1], then=ShuffledShoe(lambda _: 5)), 2) == [DECK[0], DECK[5]]


def test_a_partly_dealt_shoe_gives_exactly_the_cards_left_and_then_the_discards():
    gone = parse_cards("As As Ah Kd 7c")
    left, shoe, dealt = full_shoe(2).without(gone), ShuffledShoe(random.Random(4).randrange), []
    assert (left.size, left.is_full, left.by_points) == (99, False, (5, 8, 8, 8, 8, 8, 7, 8, 8, 31))
    for _ in range(left.size):
        dealt.append(shoe.draw(dealt, left))
    assert Counter(dealt + gone) == Counter(DECK * 2)
    for _ in gone:
        dealt.append(shoe.draw(dealt, left))
    assert Counter(dealt) == Counter(DECK * 2)
    with pytest.raises(OutOfCardsError):
        shoe.draw(dealt, left)
