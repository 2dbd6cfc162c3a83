"""Our solver's figures against an independent calculator's."""

import pytest

from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.figures import figures
from blackjack_mania.odds.hands import bust_chance, dealer_blackjack_chance, next_cards
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.odds.values import AMPLE, answer_values, move_values
from blackjack_mania.odds.whole_game import rule_book_results
from tests.odds import reference
from tests.odds.reference import rows, situation, solved

ODDS = solved(RULE_BOOK)


def near(expected):
    return pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize(("name", "count"), [("two_cards", 275), ("more_cards", 150)])
def test_every_reference_hand(name, count):
    assert len(rows(name)) == count
    for row in rows(name):
        hand = situation(row["up"], row.get("cards") or f"{row['card1']} {row['card2']}")
        expected = {move: float(row[move]) for move in Move if row.get(move)}
        assert move_values(hand, AMPLE, ODDS) == near(expected), row


@pytest.mark.parametrize(
    "row", rows("dealer"), ids=lambda r: f"{r['up']}-{r['given_no_blackjack']}"
)
def test_the_dealers_totals(row):
    start = situation(row["up"], "")
    checked = row["given_no_blackjack"] == "1"
    blackjack = 0 if checked else dealer_blackjack_chance(start.up, start.unseen(RULE_BOOK))
    totals = final_totals(start.up, start.unseen(RULE_BOOK), RULE_BOOK)
    ours = {**totals, "bust": 1 - sum(totals.values())}
    assert blackjack == near(float(row["blackjack"]))
    for ending, chance in ours.items():
        assert chance * (1 - blackjack) == near(float(row[str(ending)]))


def test_the_whole_game():
    assert best_play_return(RULE_BOOK) == near(reference.RETURN)
    assert figures(RULE_BOOK).deviation == pytest.approx(reference.DEVIATION, abs=1e-6)
    assert rule_book_results() == near(reference.RESULTS)


def test_insurance_and_even_money_by_counting_tens():
    insurance = answer_values(situation("A", "10 9"), AMPLE, AMPLE, ODDS)
    assert insurance[Move.YES] - insurance[Move.NO] == near((95 - 214 / 2) / 309)
    assert answer_values(situation("A", "A K"), AMPLE, AMPLE, ODDS) == near(
        {Move.YES: 1, Move.NO: 1.5 * 214 / 309}
    )


def test_the_chance_to_bust_knows_that_the_dealer_has_checked():
    assert bust_chance(situation("6", "10 2"), RULE_BOOK) == near(95 / 309)
    assert bust_chance(situation("A", "10 2"), RULE_BOOK) == near(
        95 / 308
    )  # The hidden card is no ten.
    assert bust_chance(situation("6", "A 9"), RULE_BOOK) == 0
    assert sum(next_cards(10, situation("10", "A 5").unseen(RULE_BOOK), RULE_BOOK)) == near(1)


def test_a_split_is_worth_more_for_each_double_that_can_follow():
    pair = situation("6", "4 4")
    none, one, both = (move_values(pair, spare, ODDS)[Move.SPLIT] for spare in (1, 2, 3))
    assert none < move_values(pair, AMPLE, ODDS)[Move.HIT] < one < both
    assert move_values(pair, 0, ODDS).keys() == {Move.HIT, Move.STAND}
