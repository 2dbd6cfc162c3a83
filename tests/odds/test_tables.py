"""The other tables' odds, against an independent calculator and against plain enumeration."""

from collections import Counter
from functools import cache

import pytest

from blackjack_mania.engine.rules import DoubleOn, Move, Rules
from blackjack_mania.engine.tables import RULE_CHOICES, TABLES, rules_from
from blackjack_mania.odds.hands import Situation
from blackjack_mania.odds.joint_results import split_results
from blackjack_mania.odds.solved import Odds, ShoeRules, SolvedShoe
from blackjack_mania.odds.solver.boxes import solve
from blackjack_mania.odds.splits import mean
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.odds.values import (
    AMPLE,
    Chances,
    always_resplitting_value,
    answer_values,
    move_chances,
    move_values,
)
from blackjack_mania.odds.whole_game import expected_result, rule_book_results, summed_results
from tests.odds.reference import rows, situation, solved

RETURNS = {row["table"]: row for row in rows("table_returns")}
STRIP, EUROPEAN = solved(TABLES["strip"]), TABLES["european"]
# One deck shows every card's effect most, and here the dealer's blackjack is still to come.
HARSH = Rules(decks=1, hits_soft_17=True, double=DoubleOn.ANY, hole_card=False)


def rules_in(row):
    return rules_from("mania", {key: row[key] for key in RULE_CHOICES if key in row})


@pytest.mark.parametrize("table", RETURNS)
def test_a_reference_tables_return_and_hands(table):
    row = RETURNS[table]
    rules = rules_in(row)
    odds = solved(rules)
    for ours in 1 + expected_result(odds), best_play_return(rules):
        assert ours == pytest.approx(float(row["rtp"]), abs=1e-9)
    hands = [hand for hand in rows("table_hands") if hand["table"] == table]
    assert len(hands) == 24
    for hand in hands:
        deal = situation(hand["up"], f"{hand['card1']} {hand['card2']}")
        expected = {move: float(hand[move]) for move in Move if hand.get(move)}
        expected |= {Move.SURRENDER: -0.5} if rules.surrender else {}
        values = move_values(deal, AMPLE, odds)
        if Move.SPLIT in values:
            values[Move.SPLIT] = always_resplitting_value(deal, odds)
        assert values == pytest.approx(expected, abs=1e-8), hand


@pytest.mark.parametrize("row", rows("new_rules"), ids=lambda row: row["table"])
def test_surrender_without_a_hole_card_and_resplit_aces_against_the_reference(row):
    odds = solved(rules_in(row))
    for ours in 1 + expected_result(odds), best_play_return(odds.rules):
        assert ours == pytest.approx(float(row["rtp"]), abs=1e-8)
    for up in ("6", "10") if row["aces_against_6"] else ():
        ours = always_resplitting_value(situation(up, "A A"), odds)
        assert ours == pytest.approx(float(row[f"aces_against_{up}"]), abs=1e-8)


def test_without_a_hole_card_surrender_is_worth_half_against_all_but_an_ace():
    odds = solved(TABLES["bratislava"])
    values = [move_values(situation(up, "10 6"), AMPLE, odds) for up in ("9", "10", "A")]
    assert [each.get(Move.SURRENDER) for each in values] == [-0.5, -0.5, None]


def test_resplitting_aces_needs_a_box_and_a_stake_for_each_split():
    def value(spare, **changes):
        odds = solved(TABLES["vegas"]._replace(**changes))
        return move_values(situation("6", "A A"), spare, odds)[Move.SPLIT]

    assert value(1) == pytest.approx(value(AMPLE, boxes=2)) == value(AMPLE, resplit_aces=False)
    assert value(1) < value(2) == pytest.approx(value(AMPLE, boxes=3))
    assert value(2) < value(3) == pytest.approx(value(AMPLE))
    again = move_values(Situation(6, (1, 1), 1), AMPLE, solved(TABLES["vegas"]))
    assert again.keys() == {Move.STAND, Move.SPLIT}


@pytest.mark.parametrize("row", rows("shoe_returns")[::3], ids=lambda row: row["left"])
def test_odds_solved_for_a_partly_dealt_shoe_can_be_passed_in(row):
    rules, left = TABLES[row["table"]], tuple(map(int, row["left"].split()))
    shoe = ShoeRules.of(rules)
    odds = Odds(rules, SolvedShoe(shoe, solve(shoe, left)), left)
    assert 1 + expected_result(odds) == pytest.approx(float(row["rtp"]), abs=2e-5)
    with pytest.raises(ValueError, match="other cards"):
        move_values(situation("6", "10 6"), AMPLE, odds)


def test_the_european_return_is_a_little_above_that_of_play_by_totals():
    assert 0 < best_play_return(EUROPEAN) - (1 - 0.00665) < 0.0001


def total(cards):
    return sum(cards) + (10 if 1 in cards and sum(cards) <= 11 else 0)


def next_card(*seen):
    left = {card: (16 if card == 10 else 4) - seen.count(card) for card in range(1, 11)}
    return [(card, count / (52 - len(seen))) for card, count in left.items() if count]


@cache
def standing(hand, dealer):
    """At HARSH, card by card and sharing no code with the solver: (win, push)."""
    if total(hand) > 21 or (len(dealer) == 2 and total(dealer) == 21):
        return 0, 0
    if total(dealer) > 17 or sum(dealer) == 17:
        return total(dealer) > 21 or total(hand) > total(dealer), total(hand) == total(dealer)
    return averaged((p, standing(hand, with_card(dealer, c))) for c, p in next_card(*hand, *dealer))


def drawing(hand, up, may_go_on):
    def afterwards(hand):
        choices = [standing(hand, (up,))]
        if may_go_on and total(hand) <= 21:
            choices.append(drawing(hand, up, may_go_on))
        return max(choices, key=lambda choice: 2 * choice[0] + choice[1])

    return averaged((p, afterwards(with_card(hand, card))) for card, p in next_card(*hand, up))


def with_card(cards, card):
    return tuple(sorted((*cards, card)))


def averaged(weighted):
    pairs = [(p * win, p * push) for p, (win, push) in weighted]
    return tuple(map(sum, zip(*pairs, strict=True)))


@pytest.mark.parametrize(("up", "hand"), [(10, (6, 10)), (1, (5, 9)), (10, (5, 7)), (6, (7, 8))])
def test_without_a_hole_card_against_plain_enumeration(up, hand):
    deal, odds = Situation(up, hand), solved(HARSH)
    values, chances = move_values(deal, AMPLE, odds), move_chances(deal, AMPLE, odds)
    for move, stakes, (win, push) in (
        (Move.STAND, 1, standing(hand, (up,))),
        (Move.HIT, 1, drawing(hand, up, may_go_on=True)),
        (Move.DOUBLE, 2, drawing(hand, up, may_go_on=False)),
    ):
        assert chances[move] == pytest.approx((win, push, 1 - win - push), abs=1e-8)
        assert values[move] == pytest.approx(stakes * (2 * win + push - 1), abs=1e-8)


def resplitting(waiting, kept, boxes, up):
    """At HARSH, what split aces come to with all of their cards dealt from the one deck."""
    if not waiting:
        return sum(2 * win + push - 1 for win, push in standing_together(kept, up))
    value, aces = 0, [1] * (waiting + len(kept))
    for card, p in next_card(up, *aces, *kept):
        if card == 1 and len(aces) < boxes:
            value += p * resplitting(waiting + 1, kept, boxes, up)
        else:
            value += p * resplitting(waiting - 1, with_card(kept, card), boxes, up)
    return value


def standing_together(seconds, up):
    ends = dealers_ends((up,), tuple(sorted(seconds + (1,) * len(seconds))))
    for own in (total((1, card)) for card in seconds):
        yield sum(p for end, p in ends if end < own), sum(p for end, p in ends if end == own)


@cache
def dealers_ends(dealer, seen):
    """Final totals with their chances: 0 for a bust, and 22 for a blackjack."""
    if total(dealer) > 17 or sum(dealer) == 17:
        return [(22 if dealer == (1, 10) else total(dealer) * (total(dealer) <= 21), 1)]
    ends = Counter()
    for card, p in next_card(*dealer, *seen):
        for end, q in dealers_ends(with_card(dealer, card), seen):
            ends[end] += p * q
    return list(ends.items())


@pytest.mark.parametrize(("up", "boxes"), [(10, 2), (10, 3), (10, 4), (1, 3), (9, 3)])
def test_resplit_aces_without_a_hole_card_against_plain_enumeration(up, boxes):
    odds = solved(HARSH._replace(boxes=boxes, resplit_aces=True))
    ours = always_resplitting_value(Situation(up, (1, 1)), odds)
    assert ours == pytest.approx(resplitting(2, (), boxes, up), abs=1e-8)


@pytest.mark.parametrize(
    ("rules", "up", "card", "error"),
    [(Rules(), 10, 8, 0.001), (EUROPEAN, 10, 1, 0.001), (HARSH, 1, 9, 0.01), (HARSH, 6, 7, 0.01)],
)
def test_a_split_against_both_boxes_played_out_together(rules, up, card, error):
    pair = Situation(up, (card, card))
    exact = split_results(pair, odds := solved(rules))
    assert sum(exact.values()) == pytest.approx(1)
    assert move_values(pair, AMPLE, odds)[Move.SPLIT] == pytest.approx(mean(exact), abs=1e-8)
    estimate = move_chances(pair, AMPLE, odds)[Move.SPLIT]
    assert estimate == pytest.approx(Chances.of(exact), abs=error)


def test_the_estimate_of_a_rounds_results_against_the_exact_ones():
    assert summed_results(solved(Rules())) == pytest.approx(rule_book_results(), abs=5e-5)


def test_a_bad_split_is_valued_without_making_it_again():
    tens, eights = situation("6", "10 10"), situation("6", "8 8")
    once = move_values(tens, AMPLE, solved(STRIP.rules._replace(boxes=2)))[Move.SPLIT]
    assert (
        always_resplitting_value(tens, STRIP) < move_values(tens, AMPLE, STRIP)[Move.SPLIT] == once
    )
    assert always_resplitting_value(eights, STRIP) == move_values(eights, AMPLE, STRIP)[Move.SPLIT]


def test_each_spare_stake_adds_to_a_split_of_four_boxes():
    eights = situation("6", "8 8")
    values = [move_values(eights, spare, STRIP)[Move.SPLIT] for spare in range(1, AMPLE + 1)]
    assert values == sorted(set(values))
    assert values[0] == pytest.approx(move_values(eights, 1, solved(Rules()))[Move.SPLIT])


def test_a_box_may_split_again_until_the_tables_most():
    offered = [
        move_values(Situation(6, (8, 8), 8, n), AMPLE, STRIP).get(Move.SPLIT) for n in range(3)
    ]
    assert offered[0] > offered[1] > 0
    assert offered[2] is None


def test_at_6_to_5_insuring_a_blackjack_is_not_even_money():
    values, ten = (
        answer_values(situation("A", "A K"), AMPLE, AMPLE, solved(TABLES["single-deck"])),
        15 / 49,
    )
    insured = ten * 1 + (1 - ten) * (1.2 - 0.5)
    assert values == pytest.approx({Move.YES: insured, Move.NO: 1.2 * (1 - ten)})


def test_without_a_hole_card_a_blackjack_can_still_be_tied():
    assert move_values(situation("10", "A K"), AMPLE, solved(EUROPEAN)) == pytest.approx(
        {Move.STAND: 1.5 * (1 - 23 / 309)}
    )
