"""The rule book's items (R) and this project's rulings (D), as the engine plays them."""

import pytest

from blackjack_mania.engine import events
from blackjack_mania.engine.cards import total
from blackjack_mania.engine.money import parse_amount
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import Move, Outcome, Phase, Refusal, RefusedError
from tests.rounds import ROUNDS, stated


def ranks(cards):
    return " ".join(card.rank for card in cards)


def result(played):
    assert played.finished
    return [box.outcome for box in played.boxes], played.staked, played.returned


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["case"])
def test_reference_round(row):
    stake, purse = parse_amount(row["stake"]), parse_amount(row["purse"])
    played = stated(row["cards"], row["moves"], stake, purse)
    assert played.finished
    assert [played.staked, played.returned, played.purse] == [
        parse_amount(row[column]) for column in ("staked", "returned", "purse_after")
    ]
    assert Record.of(played).replay().events == played.events


def test_r2_one_box_and_two_after_a_split():
    assert len(stated("8 6 8 10").boxes) == 1
    assert len(stated("8 6 8 10 2 3", "split").boxes) == 2


@pytest.mark.parametrize(
    ("cards", "best", "soft"),
    [
        *((str(number), number, False) for number in range(2, 11)),
        ("J Q K", 30, False),
        ("A 6", 17, True),
        ("A 6 K", 17, False),
        ("A A", 12, True),
        ("A A 9", 21, True),
        ("A A K", 12, False),
    ],
)
def test_r3_card_values(cards, best, soft):
    assert total(parse_cards(cards)) == (best, soft)


def test_r4_two_open_cards_against_one():
    played = stated("2 3 4 5")
    assert (ranks(played.boxes[0].cards), ranks(played.dealer)) == ("2 4", "3")


@pytest.mark.parametrize(("up", "moves"), [("A", ""), ("A", "yes hit"), ("K", "hit"), ("6", "")])
def test_r4_no_event_tells_the_hidden_card(up, moves):
    assert stated(f"5s {up}s 4s 2h 3s", moves).events == stated(f"5s {up}s 4s 9c 3s", moves).events


def test_r5_hit_is_open_on_21_and_a_bust_loses():
    assert stated("10 6 5 10 6", "hit").legal_moves() == [Move.HIT, Move.STAND]
    assert result(stated("10 6 5 10 6 A", "hit hit")) == ([Outcome.BUST], 1000, 0)


def test_r5_a_bust_loses_although_the_dealer_busts_too():
    played = stated("8 6 8 10 10 10 K K", "split hit stand")
    assert result(played) == ([Outcome.BUST, Outcome.WIN], 2000, 2000)


@pytest.mark.parametrize("dealer", ["10 6 A", "10 7", "6 A", "2 4 A", "5 A 10 2", "2 2 2 2 2 6 5"])
def test_r6_the_dealer_draws_to_any_17(dealer):
    up, rest = dealer.split(" ", 1)
    assert ranks(stated(f"10 {up} 10 {rest} 2 2", "stand").dealer) == dealer


@pytest.mark.parametrize(
    ("cards", "outcome", "returned"),
    [
        ("10 10 9 8", Outcome.WIN, 2000),
        ("10 10 2 6 6", Outcome.WIN, 2000),
        ("10 10 8 8", Outcome.PUSH, 1000),
        ("10 10 7 8", Outcome.LOSE, 0),
    ],
)
def test_r7_totals_are_compared(cards, outcome, returned):
    assert result(stated(cards, "stand")) == ([outcome], 1000, returned)


def test_r8_blackjack_pays_3_to_2_and_pushes_only_with_blackjack():
    assert result(stated("A 6 Q 5 10")) == ([Outcome.BLACKJACK], 1000, 2500)
    assert result(stated("A K Q A")) == ([Outcome.PUSH], 1000, 1000)
    assert result(stated("7 9 7 9 7", "hit stand")) == ([Outcome.WIN], 1000, 2000)


@pytest.mark.parametrize("second", range(2, 11))
def test_r9_double_only_on_9_10_11(second):
    expected = None if 3 + second in (9, 10, 11) else Refusal.DOUBLE_TOTAL
    assert stated(f"3 6 {second} 10").refusal(Move.DOUBLE) is expected


def test_r9_double_takes_two_cards_an_equal_stake_and_one_more_card():
    played = stated("5 6 4 10 2 K", "double")
    assert ranks(played.boxes[0].cards) == "5 4 2"
    assert result(played) == ([Outcome.WIN], 2000, 4000)
    assert stated("2 6 3 10 5", "hit").refusal(Move.DOUBLE) is Refusal.NOT_TWO_CARDS


def test_r10_split_equal_points_once():
    played = stated("K 6 10 9 K 10", "split")
    assert [box.stake for box in played.boxes] == [1000, 1000]
    assert played.refusal(Move.SPLIT) is Refusal.ALREADY_SPLIT
    assert stated("9 6 10 9").refusal(Move.SPLIT) is Refusal.NOT_A_PAIR


def test_r11_split_aces_get_one_card_each():
    played = stated("A 9 A 10 A 2", "split")
    assert [ranks(box.cards) for box in played.boxes] == ["A A", "A 2"]
    assert played.finished


def test_r11_21_after_a_split_is_not_blackjack():
    assert result(stated("K 9 K 10 A A", "split stand stand")) == ([Outcome.WIN] * 2, 2000, 4000)
    assert result(stated("A 6 A 5 K K 10", "split")) == ([Outcome.PUSH] * 2, 2000, 2000)


def test_r12_insurance():
    assert stated("10 A 9 K").legal_moves() == [Move.YES, Move.NO]
    assert stated("10 K 9 9").refusal(Move.YES) is Refusal.NO_QUESTION
    assert result(stated("10 A 9 K", "yes")) == ([Outcome.LOSE], 1500, 1500)
    assert result(stated("10 A 9 K", "no")) == ([Outcome.LOSE], 1000, 0)
    assert result(stated("10 A 9 7", "yes stand")) == ([Outcome.WIN], 1500, 2000)


@pytest.mark.parametrize("hidden", ["K", "9"])
def test_r13_d3_even_money_needs_no_spare_funds(hidden):
    assert stated(f"A A K {hidden}").phase is Phase.EVEN_MONEY
    played = stated(f"A A K {hidden}", "yes", purse=1000)
    assert result(played) == ([Outcome.EVEN_MONEY], 1000, 2000)


@pytest.mark.parametrize(
    ("stake", "refusal"),
    [(0, Refusal.BELOW_MINIMUM), (200_050, Refusal.OVER_MAXIMUM), (75, Refusal.OFF_STEP)],
)
def test_r14_d7_stakes_off_the_limits(stake, refusal):
    with pytest.raises(RefusedError, match=refusal):
        stated("10 9 9 9", stake=stake, purse=10**6)


def test_r15_d4_the_largest_round_is_not_clipped():
    played = stated("8 A 8 6 3 2 10 10", "yes split double double", 200_000, 900_000)
    assert result(played) == ([Outcome.WIN] * 2, 900_000, 1_600_000)


def test_d1_dealing_order_with_a_split():
    assert stated("8 6 8 10 2 3", "split").active == 0
    played = stated("8 6 8 10 2 3 4 5 7", "split hit stand hit stand")
    assert [ranks(box.cards) for box in played.boxes] == ["8 2 4", "8 3 5"]
    assert ranks(played.dealer) == "6 10 7"


def test_d2_the_dealer_checks_under_a_ten_and_after_the_answer():
    peek = events.DealerPeeked
    assert result(stated("5 Q 6 A")) == ([Outcome.LOSE], 1000, 0)
    assert peek in map(type, stated("5 Q 6 9").events)
    assert peek not in map(type, stated("5 9 6 A").events)
    assert peek not in map(type, stated("5 A 6 K").events)
    assert peek in map(type, stated("5 A 6 9", "no").events)


@pytest.mark.parametrize("second", ["8", "9"])
def test_d4_soft_hands_cannot_double(second):
    assert stated(f"A 6 {second} 10").refusal(Move.DOUBLE) is Refusal.DOUBLE_TOTAL


@pytest.mark.parametrize(
    ("cards", "moves"),
    [("10 2 6 3 K", "hit"), ("A 2 K 3", ""), ("8 2 8 3 K K K K", "split hit hit")],
)
def test_d5_the_dealer_turns_but_does_not_draw_with_nothing_to_compare(cards, moves):
    assert ranks(stated(cards, moves).dealer) == "2 3"


def test_d7_nothing_is_rounded():
    assert stated("A 9 K 7", stake=50).returned == 125
    assert stated("10 A 9 7", "yes", stake=50).boxes[0].insurance == 25


@pytest.mark.parametrize(
    ("cards", "move", "needed"),
    [("5 6 5 9", Move.DOUBLE, 2000), ("5 6 5 9", Move.SPLIT, 2000), ("5 A 5 9", Move.YES, 1500)],
)
def test_d9_a_move_needs_its_whole_cost(cards, move, needed):
    assert stated(cards, purse=needed, budget=needed).refusal(move) is None
    assert stated(cards, purse=needed - 1).refusal(move) is Refusal.NO_FUNDS
    assert stated(cards, budget=needed - 1).refusal(move) is Refusal.LOSS_LIMIT


def test_d9_insurance_is_asked_without_the_funds():
    assert stated("5 A 5 9", purse=1000).legal_moves() == [Move.NO]
