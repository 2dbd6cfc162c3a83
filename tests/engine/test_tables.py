"""The other tables' rulings (T), and rules as keys and values."""

import pytest

from blackjack_mania.engine import events
from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, Move, Outcome, Phase, Refusal, Rules
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.engine.tables import (
    TABLES,
    identified,
    identity,
    name_of,
    rule_values,
    rules_from,
)
from tests.engine.test_rules import ranks, result
from tests.rounds import ALL_RULES, stated

STRIP, EUROPEAN, SINGLE_DECK = TABLES["strip"], TABLES["european"], TABLES["single-deck"]
BRATISLAVA, VEGAS = TABLES["bratislava"], TABLES["vegas"]
WIN, LOSE, PUSH, BUST = Outcome.WIN, Outcome.LOSE, Outcome.PUSH, Outcome.BUST


def test_the_named_tables():
    assert {name: " ".join(map(str, rule_values(TABLES[name]).values())) for name in TABLES} == {
        "mania": "6 stand 9-11 yes 2 no 3:2 yes no 0",
        "european": "6 stand 9-11 yes 2 no 3:2 no no 0",
        "strip": "6 stand any yes 4 yes 3:2 yes no 0",
        "downtown": "2 hit any yes 4 no 3:2 yes no 0",
        "atlantic-city": "8 stand any yes 4 yes 3:2 yes no 0",
        "single-deck": "1 hit 10-11 no 2 no 6:5 yes no 0",
        "bratislava": "6 stand any yes 4 yes 3:2 no no 75",
        "vegas": "6 hit any yes 4 no 3:2 yes yes 75",
    }
    assert (name_of(RULE_BOOK), name_of(STRIP), name_of(Rules(decks=4))) == ("mania", "strip", None)


def test_all_rules_read_back_from_their_values():
    assert len(set(ALL_RULES)) == 2880
    assert [rules_from("strip", rule_values(rules)) for rules in ALL_RULES] == ALL_RULES
    assert [identified(identity(rules)) for rules in ALL_RULES] == ALL_RULES
    assert (identity(RULE_BOOK), identity(STRIP)) == ("", "double=any boxes=4 surrender=yes")


def test_rules_are_read_as_people_type_them():
    typed = {" Decks": " 1 ", "SOFT 17": "Hit", "double": "10 – 11", "double-after-split": False}
    typed |= {"boxes": 2, "surrender": "off", "blackjack_pays": "6 : 5", "hole card": True}
    assert rules_from(" Atlantic City ", typed) == SINGLE_DECK


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"decks": True}, "use 1, 2, 4, 6, 8"),
        ({"decks": -1}, "use 1, 2, 4, 6, 8"),
        ({"boxes": None}, "use 2, 3, 4"),
        ({"soft_17": "yes"}, "use stand, hit"),
        ({"double": "x" * 9999}, r"x\.\.\.': use any, 9-11, 10-11"),
        ({7: 7}, "'7' is not a rule"),
        ({"decks": 1, "DECKS": 2}, "given twice"),
    ],
)
def test_a_bad_rule_names_what_is_allowed(changes, cause):
    with pytest.raises(BadInputError, match=cause):
        rules_from("mania", changes)


def test_a_round_draws_from_its_own_tables_decks():
    sizes, places = set(), iter(range(99))
    Round([50], 50, ShuffledShoe(lambda size: sizes.add(size) or next(places)), rules=SINGLE_DECK)
    assert sizes == {52}


@pytest.mark.parametrize("dealer", ["6 A 2", "6 A 5 9", "2 4 A 10", "10 7", "10 6 A", "7 A"])
def test_a_dealer_who_hits_soft_17(dealer):
    up, rest = dealer.split(" ", 1)
    assert ranks(stated(f"10 {up} 10 {rest} 2", "stand", rules=SINGLE_DECK).dealer) == dealer


def test_t1_any_two_cards_double_and_can_bust():
    played = stated("10 6 6 10 K", "double", rules=STRIP)
    assert (result(played), ranks(played.dealer)) == (([BUST], 2000, 0), "6 10")
    assert result(stated("A 6 7 10 2 K", "double", rules=STRIP)) == ([WIN], 2000, 4000)


def test_t1_a_range_goes_by_the_best_total():
    refusals = [
        stated(cards, rules=SINGLE_DECK).refusal(Move.DOUBLE)
        for cards in ("5 6 4 9", "A 6 9 9", "6 6 4 9")
    ]
    assert refusals == [Refusal.DOUBLE_TOTAL, Refusal.DOUBLE_TOTAL, None]
    split = stated("8 6 8 9 3 3", "split", rules=SINGLE_DECK)
    assert split.refusal(Move.DOUBLE) is Refusal.NO_DOUBLE_AFTER_SPLIT


def test_t2_a_new_box_comes_right_after_the_one_split():
    played = stated("8 6 8 10 8 2 3 8 8 4", "split split stand split", rules=STRIP)
    assert [ranks(box.cards) for box in played.boxes] == ["8 3", "8 8", "8 4", "8 2"]
    assert (played.active, played.refusal(Move.SPLIT)) == (1, Refusal.ALREADY_SPLIT)
    assert played.events[-4] == events.MoveMade(Move.SPLIT, 1, 1000)
    assert [event.hand for event in played.events[-3:-1]] == [1, 2]


def test_split_aces_are_not_split_again_or_doubled():
    assert result(stated("A 9 A 10 A A", "split", rules=STRIP)) == ([LOSE] * 2, 2000, 0)


def test_t3_surrender_returns_half_and_the_dealer_only_turns():
    played = stated("10 10 6 2", "surrender", stake=50, rules=STRIP)
    assert (result(played), ranks(played.dealer)) == (([Outcome.SURRENDER], 50, 25), "10 2")
    insured = stated("10 A 6 2", "yes surrender", rules=STRIP)
    assert result(insured) == ([Outcome.SURRENDER], 1500, 500)


@pytest.mark.parametrize(
    ("cards", "moves", "refusal"),
    [
        ("10 A 6 2", "", Refusal.ANSWER_FIRST),
        ("10 K 6 A", "", Refusal.NO_ROUND),
        ("10 K 2 9 2", "hit", Refusal.SURRENDER_TOO_LATE),
        ("8 K 8 9 7 7", "split", Refusal.SURRENDER_TOO_LATE),
    ],
)
def test_t3_surrender_comes_after_the_check_and_before_any_move(cards, moves, refusal):
    assert stated(cards, moves, rules=STRIP).refusal(Move.SURRENDER) is refusal


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize(
    ("second", "answer", "expected"),
    [
        ("9", "no", ([Outcome.BLACKJACK], 50, 110)),
        ("9", "yes", ([Outcome.BLACKJACK], 75, 110)),
        ("Q", "no", ([PUSH], 50, 50)),
        ("Q", "yes", ([PUSH], 75, 125)),
    ],
)
def test_t4_at_6_to_5_a_blackjack_is_offered_insurance(hole_card, second, answer, expected):
    rules = SINGLE_DECK._replace(hole_card=hole_card)
    assert stated(f"A A K {second}", rules=rules).phase is Phase.INSURANCE
    played = stated(f"A A K {second}", answer, stake=50, rules=rules)
    assert result(played) == expected
    settled = [event for event in played.events if isinstance(event, events.InsuranceSettled)]
    assert len(settled) == (answer == "yes")


def test_t5_without_a_hole_card_nothing_is_hidden_or_checked():
    played = stated("10 K 9 8", "stand", rules=EUROPEAN)
    assert [type(event).__name__ for event in played.events[2:]] == [
        *["CardDealt"] * 3,
        "ChoiceOffered",
        "MoveMade",
        "CardDealt",
        "BoxSettled",
        "RoundFinished",
    ]
    assert [event.hand for event in played.events[2:5]] == [0, DEALER, 0]


@pytest.mark.parametrize(
    ("cards", "moves", "dealer", "expected"),
    [
        ("10 5 6 K", "hit", "5", ([BUST], 1000, 0)),
        ("10 A 6 K", "no hit", "A", ([BUST], 1000, 0)),
        ("10 A 6 K 2", "yes hit", "A 2", ([BUST], 1500, 0)),
        ("10 A 6 K Q", "yes hit", "A Q", ([BUST], 1500, 1500)),
        ("A 5 K 2", "", "5 2", ([Outcome.BLACKJACK], 1000, 2500)),
        ("A A K", "yes", "A", ([Outcome.EVEN_MONEY], 1000, 2000)),
        ("A A K 2", "no", "A 2", ([Outcome.BLACKJACK], 1000, 2500)),
        ("10 A 10 2 5", "yes stand", "A 2 5", ([WIN], 1500, 2000)),
        ("A K K A", "", "K A", ([PUSH], 1000, 1000)),
        ("5 K 6 10 A", "double", "K A", ([LOSE], 2000, 0)),
        ("A K A K K A", "split", "K A", ([LOSE, LOSE], 2000, 0)),
        ("8 A 8 K 3 K K K", "yes split hit double", "A K", ([BUST, LOSE], 3500, 1500)),
        ("5 K 6 10 5 6", "double", "K 5 6", ([PUSH], 2000, 2000)),
    ],
)
def test_t6_t7_the_dealers_second_card(cards, moves, dealer, expected):
    played = stated(cards, moves, rules=EUROPEAN)
    assert (ranks(played.dealer), result(played)) == (dealer, expected)


def test_t9_the_largest_round_of_four_boxes_is_not_clipped():
    moves = "yes split split split double double double double"
    played = stated("9 A 9 6 9 2 9 2 2 2 K K K K", moves, 200_000, 1_700_000, rules=STRIP)
    assert result(played) == ([WIN] * 4, 1_700_000, 3_200_000)


@pytest.mark.parametrize("up", ["2", "9", "K"])
def test_t10_a_box_surrendered_without_a_hole_card_costs_the_dealer_no_card(up):
    played = stated(f"10 {up} 6 A", "surrender", rules=BRATISLAVA)
    assert (result(played), ranks(played.dealer)) == (([Outcome.SURRENDER], 1000, 500), up)


def test_t10_there_is_no_surrender_against_an_ace_or_after_a_move():
    def refusal(cards, moves):
        return stated(cards, moves, rules=BRATISLAVA).refusal(Move.SURRENDER)

    assert refusal("10 A 6", "no") is Refusal.SURRENDER_AGAINST_ACE
    assert refusal("10 K 2 2", "hit") is refusal("8 K 8 7 7", "split") is Refusal.SURRENDER_TOO_LATE


def test_t11_a_split_ace_with_another_ace_may_only_split_or_stand():
    played = stated("A 6 A 10 9 A", "split", rules=VEGAS)
    assert (played.active, played.legal_moves()) == (1, [Move.STAND, Move.SPLIT])
    assert played.refusal(Move.HIT) is played.refusal(Move.DOUBLE) is Refusal.SPLIT_ACE
    assert result(stated("A 7 A 10 9 A", "split stand", rules=VEGAS)) == ([WIN, LOSE], 2000, 2000)
    again = stated("A 7 A 10 9 A K 2", "split split", rules=VEGAS)
    assert result(again) == ([WIN, WIN, LOSE], 3000, 4000)


@pytest.mark.parametrize("boxes", [2, 3, 4])
def test_t11_aces_split_until_the_tables_boxes_are_used_and_then_stand(boxes):
    cards = "A 7 A 10 A A A A A A"
    played = stated(cards, "split " * (boxes - 1), rules=VEGAS._replace(boxes=boxes))
    assert result(played) == ([LOSE] * boxes, 1000 * boxes, 0)


@pytest.mark.parametrize("funds", ["purse", "budget"])
def test_t11_aces_stand_by_themselves_when_the_split_cannot_be_paid(funds):
    cards = "A 7 A 10 A A"
    assert stated(cards, "split", rules=VEGAS, **{funds: 2999}).finished
    assert not stated(cards, "split", rules=VEGAS, **{funds: 3000}).finished


def test_t11_t7_a_late_blackjack_takes_every_resplit_ace():
    rules = VEGAS._replace(hole_card=False)
    assert result(stated("A K A A K K K A", "split split", rules=rules)) == ([LOSE] * 3, 3000, 0)
