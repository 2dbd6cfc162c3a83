import pytest

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.notation import parse_cards, parse_moves, require_one_shoe, spaced
from blackjack_mania.engine.rules import RULE_BOOK, Move


def test_any_case_and_separator():
    assert spaced(parse_cards("aS,th  10D, Kc")) == "As 10h 10d Kc"
    assert parse_moves("Hit,STAND no") == [Move.HIT, Move.STAND, Move.NO]


def test_every_card_and_move_reads_back():
    assert parse_cards(spaced(DECK)) == list(DECK)
    assert parse_moves(spaced(Move)) == list(Move)


def test_cards_without_a_suit_get_the_same_ones_every_time():
    assert spaced(parse_cards("8 6 8 10 K")) == "8s 6h 8d 10c Ks"


def test_chosen_suits_leave_room_for_the_stated_ones():
    cards = parse_cards("A " * 18 + "As " * 6)
    require_one_shoe(cards, RULE_BOOK)
    assert [cards.count(card) for card in set(cards)] == [6] * 4


@pytest.mark.parametrize("word", ["1", "11", "0", "Ax", "joker", "s"])
def test_a_bad_card_is_named(word):
    with pytest.raises(BadInputError, match=f"'{word}' is not a card"):
        parse_cards(f"A {word}")
