from itertools import combinations_with_replacement, product
from random import Random

import pytest

from blackjack_mania.coaching.coach import Mistake, Reason, advise, judge, mistakes
from blackjack_mania.coaching.decision import affordable_chances
from blackjack_mania.engine.cards import RANKS, total
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import Move, RefusedError
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import Cell, chart
from tests.play.players import records
from tests.rounds import ALL_RULES, stated


@pytest.mark.parametrize(
    ("cards", "moves", "purse", "best", "reason", "cell"),
    [
        ("10 A 9 5", "", 9000, "no", Reason.INSURANCE_LOSES, None),
        ("A A K 5", "", 9000, "no", Reason.BLACKJACK_PAYS_MORE, None),
        ("A 6 6 5", "", 9000, "hit", Reason.CANNOT_BUST, ("soft", 17, 6)),
        ("10 K 6 5", "", 9000, "hit", Reason.TOO_LOW_TO_STAND, ("hard", 16, 10)),
        ("7 K 4 5 5", "hit", 9000, "stand", Reason.LET_DEALER_BUST, ("hard", 16, 10)),
        ("K 6 10 5", "", 9000, "stand", Reason.LIKELY_TO_BUST, ("pair", 10, 6)),
        ("A 6 8 5", "", 9000, "stand", Reason.GOOD_ENOUGH, ("soft", 19, 6)),
        ("8 6 8 5 3 2", "split", 3000, "double", Reason.DOUBLE_WHILE_AHEAD, ("hard", 11, 6)),
        ("8 6 8 5 8 2", "split", 9000, "stand", Reason.LET_DEALER_BUST, ("hard", 16, 6)),
        ("A 6 A 5", "", 2000, "split", Reason.SPLIT_TO_WIN, ("pair", 1, 6)),
        ("8 K 8 5", "", 9000, "split", Reason.SPLIT_TO_LOSE_LESS, ("pair", 8, 10)),
        ("6 6 5 5", "", 1999, "hit", Reason.CANNOT_AFFORD_DOUBLE, ("hard", 11, 6)),
        ("A 6 A 5", "", 1999, "hit", Reason.CANNOT_AFFORD_SPLIT, ("soft", 12, 6)),
        ("4 6 4 5", "", 2000, "hit", Reason.CANNOT_AFFORD_SPLIT, ("pair", 4, 6)),
    ],
)
def test_advice(cards, moves, purse, best, reason, cell):
    advice = advise(stated(cards, moves, purse=purse))
    assert (advice.best, advice.reason, advice.cell) == (best, reason, cell)


def test_a_loss_limit_counts_like_a_short_purse():
    assert advise(stated("6 6 5 5", budget=1500)) == advise(stated("6 6 5 5", purse=1500))


@pytest.mark.parametrize(
    ("deal", "moves", "hidden"),
    [
        ("10 A 6 {}", "", RANKS),
        ("A A K {}", "", RANKS),
        ("10 A 6 {}", "no", RANKS[:9]),
        ("8 K 8 {} 3 9", "split", RANKS[1:]),
        ("5 6 2 {} 5", "hit", RANKS),
    ],
)
def test_advice_does_not_change_with_the_hidden_card(deal, moves, hidden):
    first, *others = (advise(stated(deal.format(rank), moves)) for rank in hidden)
    assert others == [first] * len(others)


def test_after_a_split_only_the_pair_of_the_other_box_counts():
    low, high = (stated(f"8 6 8 10 {card} 4", "split stand") for card in "2K")
    assert advise(low) == advise(high)
    assert advise(low).values != advise(stated("8 6 4 10")).values


def sentence_is_true(advice, hand):
    value = advice.values[advice.best]
    return {
        Reason.INSURANCE_LOSES: advice.dealer_blackjack_chance < 1 / 3,
        Reason.BLACKJACK_PAYS_MORE: value > 1,
        Reason.CANNOT_BUST: advice.bust_chance == 0,
        Reason.TOO_LOW_TO_STAND: hand.best <= 17 and advice.dealer_bust_chance < 0.5,
        Reason.LET_DEALER_BUST: hand.best < 17 and advice.bust_chance > 0,
        Reason.LIKELY_TO_BUST: advice.bust_chance > 0.5,
        Reason.GOOD_ENOUGH: hand.soft and advice.bust_chance == 0,
        Reason.DOUBLE_WHILE_AHEAD: value > 0,
        Reason.SPLIT_TO_WIN: value > 0,
        Reason.SPLIT_TO_LOSE_LESS: value <= 0,
        Reason.SURRENDER_LOSES_LESS: sorted(advice.values.values())[-2:][0] < value == -0.5,
        Reason.CANNOT_AFFORD_DOUBLE: Move.DOUBLE not in advice.values,
        Reason.CANNOT_AFFORD_SPLIT: advice.best is not Move.SPLIT,
    }[advice.reason]


@pytest.mark.parametrize("purse", [1000, 1500, 2000, 3000, 9000])
def test_any_open_choice_gets_sound_advice(purse):
    cells = {None, *chart()}
    for record in records(500, seed=purse, slips=0.7, purse=purse):
        for played in record.states():
            if not played.finished:
                advice = advise(played)
                assert list(advice.values) == played.legal_moves()
                assert advice.cell in cells
                assert judge(played, advice.best) is None
                assert sentence_is_true(advice, total(played.boxes[played.active].cards))


@pytest.mark.parametrize("first_cards", ["", "8 6 8 9 8", "4 5 4"])
def test_advice_is_sound_under_any_rules_and_purse(first_cards):
    random = Random(1)
    for seed, rules in enumerate(random.sample(ALL_RULES, 60)):
        purse = random.choice([1000, 2000, 3500, 9000])
        for record in records(
            4, seed=seed, slips=0.5, purse=purse, first_cards=first_cards, rules=rules
        ):
            for played in record.states():
                if not played.finished:
                    advice, chances = advise(played), affordable_chances(played)
                    assert list(advice.values) == played.legal_moves()
                    assert sentence_is_true(advice, total(played.boxes[played.active].cards))
                    assert list(chances) == (played.legal_moves() if advice.cell else [])
                    for each in chances.values():
                        assert (sum(each), min(each) > -1e-9) == (pytest.approx(1), True)


@pytest.mark.parametrize("name", TABLES)
def test_the_reason_for_every_deal_is_true_at_each_named_table(name):
    library.solve(rules := TABLES[name])
    reasons = set()
    for up, (first, second) in product(RANKS[:10], combinations_with_replacement(RANKS[:10], 2)):
        for played in Record.of(
            stated(f"{first} {up} {second} 5", "no" * (up == "A"), rules=rules)
        ).states():
            if not played.finished:
                advice = advise(played)
                assert sentence_is_true(advice, total(played.boxes[0].cards)), played.cards
                reasons.add(advice.reason)
    assert (Reason.SURRENDER_LOSES_LESS in reasons) == rules.surrender


def test_without_a_hole_card_the_dealers_blackjack_is_still_to_come():
    advice = advise(stated("6 K 5", rules=TABLES["european"]))
    assert (advice.best, advice.dealer_blackjack_chance) == (Move.HIT, 24 / 309)
    assert advise(stated("6 K 5 9")).best is Move.DOUBLE


def test_the_dealers_chances_include_blackjack_until_the_check():
    before, after = (advise(stated("10 A 9 5", moves)) for moves in ("", "no"))
    assert (before.dealer_blackjack_chance, after.dealer_blackjack_chance) == (95 / 309, 0)
    assert before.dealer_bust_chance == pytest.approx(after.dealer_bust_chance * 214 / 309)
    assert list(after.dealer_totals) == [17, 18, 19, 20, 21]


def test_mistakes_are_priced_move_by_move():
    record = Record.of(stated("A A 2 9 K", "yes stand"))
    assert mistakes(record) == [
        Mistake(Move.YES, Move.NO, 34, None),  # 500 * (1 - 3 * 96 / 309)
        Mistake(Move.STAND, Move.HIT, 607, Cell("soft", 13, 1)),  # From two_cards.csv.
    ]
    assert mistakes(Record.of(stated("10 9 9 9", "stand"))) == [None]
    assert mistakes(Record.of(stated("A 9 K 9"))) == []


def test_there_is_nothing_to_say_on_a_finished_round_or_an_illegal_move():
    with pytest.raises(RefusedError):
        advise(stated("A 9 K 9"))
    with pytest.raises(RefusedError):
        judge(stated("10 9 9 9"), Move.DOUBLE)
