from itertools import combinations_with_replacement

import pytest

from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds.chart import Cell, cell_of, chart, chart_with_fallbacks
from blackjack_mania.odds.hands import POINTS, Situation


@pytest.mark.parametrize(
    ("kind", "total", "against_2_to_ace"),
    [
        ("hard", 9, "HDDDDHHHHH"),
        ("hard", 11, "DDDDDDDDDH"),
        ("hard", 12, "HHSSSHHHHH"),
        ("hard", 16, "SSSSSHHHHH"),
        ("hard", 21, "SSSSSSSSSS"),
        ("soft", 12, "HHHHHHHHHH"),
        ("soft", 17, "HHHHHHHHHH"),
        ("soft", 18, "SSSSSSSHHH"),
        ("pair", 1, "PPPPPPPPPP"),
        ("pair", 4, "HHHPPHHHHH"),
        ("pair", 5, "DDDDDDDDHH"),
        ("pair", 9, "PPPPPSPPSS"),
    ],
)
def test_rows(kind, total, against_2_to_ace):
    letters = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P"}
    moves = chart(RULE_BOOK)
    row = "".join(letters[moves[Cell(kind, total, up)]] for up in (*range(2, 11), 1))
    assert row == against_2_to_ace


def test_it_advises_no_double_that_the_table_forbids():
    doubles = {cell[:2] for cell, move in chart(RULE_BOOK).items() if move is Move.DOUBLE}
    assert doubles == {("hard", 9), ("hard", 10), ("hard", 11), ("pair", 5)}


def test_its_cells_are_those_that_hands_fall_in():
    cards = [hand for size in (2, 3, 4) for hand in combinations_with_replacement(POINTS, size)]
    hands = [Situation(7, hand) for hand in cards if sum(hand) <= 21]
    named = {cell_of(hand, may_split) for hand in hands for may_split in (True, False)}
    assert named == {cell for cell in chart(RULE_BOOK) if cell.up == 7}


@pytest.mark.parametrize(
    ("kind", "total", "against_2_to_ace"),
    [
        ("hard", 15, "S S S S S H H H RH H"),
        ("hard", 16, "S S S S S H H RH RH RH"),
        ("soft", 13, "H H H DH DH H H H H H"),
        ("soft", 17, "H DH DH DH DH H H H H H"),
        ("soft", 18, "S DS DS DS DS S S H H H"),
        ("pair", 8, "PS PS PS PS PS PH PH PRH PRH PRH"),
    ],
)
def test_the_usual_casinos_rows_and_what_to_do_when_a_move_is_not_open(
    kind, total, against_2_to_ace
):
    letters = dict(zip(Move, "HSDPR", strict=False))
    ranked = chart_with_fallbacks(TABLES["strip"])
    cells = [ranked[Cell(kind, total, up)] for up in (*range(2, 11), 1)]
    assert " ".join("".join(letters[move] for move in cell) for cell in cells) == against_2_to_ace


def test_without_a_hole_card_only_aces_add_a_stake_against_a_ten_or_an_ace():
    dear = (Move.DOUBLE, Move.SPLIT)
    moves = chart(TABLES["european"])
    assert [c for c in moves if c.up in (1, 10) and moves[c] in dear] == [Cell("pair", 1, 10)]
