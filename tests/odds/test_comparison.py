from random import Random

import pytest

from blackjack_mania.engine.tables import TABLES, differences
from blackjack_mania.odds.comparison import compared, cost_in_cents
from tests.odds.test_shipped import BETTER_AND_BETTER
from tests.rounds import ALL_RULES


def signs(table, other):
    found = compared(TABLES[table], TABLES[other])
    return " ".join(("+" if gain > 0 else "-") + key for key, gain in found)


def test_the_weightiest_difference_comes_first():
    assert signs("single-deck", "mania").startswith("-blackjack_pays +decks ")
    assert (signs("mania", "mania"), cost_in_cents(TABLES["mania"])) == ("", 55)


def test_the_gain_of_an_early_surrender_is_not_put_down_to_the_missing_card():
    assert signs("bratislava", "strip") == "+surrender -hole_card -penetration"
    assert signs("strip", "bratislava") == "-surrender +hole_card -penetration"
    total = sum(gain for _, gain in compared(TABLES["bratislava"], TABLES["strip"]))
    assert total == pytest.approx(0.99736568 - 0.99669738, abs=1e-7)


def test_between_any_two_tables_each_difference_points_the_right_way():
    random = Random(1)
    for _ in range(1000):
        rules, other = random.sample(ALL_RULES, 2)
        gains, theirs = dict(compared(rules, other)), differences(other, rules)
        for key, value in differences(rules, other).items():
            order = BETTER_AND_BETTER[key]
            if key in gains:
                assert (gains[key] > 0) == (order.index(value) > order.index(theirs[key]))
            else:
                assert (key, rules.boxes) == ("resplit_aces", 2)
