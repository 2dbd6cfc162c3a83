from random import Random

import pytest

from blackjack_mania.coaching.causes import Cause
from blackjack_mania.coaching.coach import Mistake, advise, judge, mistakes
from blackjack_mania.coaching.statistics import Tally
from blackjack_mania.coaching.verdict import verdict_on
from blackjack_mania.engine.cards import RANKS
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import RULE_BOOK, Move, RefusedError
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds.chart import Cell, chart
from tests.coaching.claims import false_claims
from tests.play.players import records
from tests.rounds import ALL_RULES, stated


@pytest.mark.parametrize(
    ("cards", "moves", "purse", "best", "cause", "cell"),
    [
        ("10 A 9 5", "", 9000, "no", Cause.INSURANCE, None),
        ("A A K 5", "", 9000, "no", Cause.EVEN_MONEY, None),
        ("A 6 6 5", "", 9000, "hit", Cause.SOFT_SEVENTEEN, ("soft", 17, 6)),
        ("10 K 6 5", "", 9000, "hit", Cause.NOTHING_TO_LOSE, ("hard", 16, 10)),
        ("7 K 4 5 5", "hit", 9000, "stand", Cause.EXACT_CARDS, ("hard", 16, 10)),
        ("K 6 8 5", "", 9000, "stand", Cause.ENOUGH, ("hard", 18, 6)),
        ("A 6 8 5", "", 9000, "stand", Cause.SOFT_ENOUGH, ("soft", 19, 6)),
        ("8 6 8 5 3 2", "split", 3000, "double", Cause.HIT_FOR_DOUBLE, ("hard", 11, 6)),
        ("8 6 8 5 8 2", "split", 9000, "stand", Cause.DEALERS_RISK, ("hard", 16, 6)),
        ("A 6 A 5", "", 2000, "split", Cause.KEPT_ACES, ("pair", 1, 6)),
        ("8 K 8 5", "", 9000, "split", Cause.KEPT_EIGHTS_AGAINST_STRONG, ("pair", 8, 10)),
    ],
)
def test_a_hint_says_why_the_next_best_move_is_worse(cards, moves, purse, best, cause, cell):
    hint = verdict_on(played := stated(cards, moves, purse=purse))
    assert (hint.better.move, hint.cause, advise(played).cell) == (best, cause, cell)
    assert hint.out_of_reach is None


@pytest.mark.parametrize(
    ("cards", "purse", "dearer"),
    [("6 6 5 5", 1999, "double"), ("A 6 A 5", 1999, "split"), ("4 6 4 5", 2000, "split")],
)
def test_a_hint_names_a_better_move_that_the_purse_cannot_cover(cards, purse, dearer):
    hint = verdict_on(stated(cards, purse=purse))
    assert (hint.better.move, hint.out_of_reach) == ("hit", dearer)


def test_the_charts_move_is_no_mistake_and_its_cost_is_house_edge():
    before = stated("J 4 2 9")
    assert (advise(before).best, advise(before).by_chart) == (Move.HIT, Move.STAND)
    assert judge(before, Move.STAND) is judge(before, Move.HIT) is None
    by_chart, by_cards = Tally(), Tally()
    by_chart.add(Record.of(stated("J 4 2 9 5", "stand", stake=10_000, purse=50_000)))
    by_cards.add(Record.of(stated("J 4 2 9 K", "hit", stake=10_000, purse=50_000)))
    assert (by_chart.report().mistakes, by_chart.report().correct) == (0, 1)
    assert by_chart.report().house_edge < by_cards.report().house_edge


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


def assert_sound(played):
    advice = advise(played)
    assert list(advice.values) == played.legal_moves()
    assert judge(played, advice.best) is judge(played, advice.by_chart) is None
    for move in [None, *advice.values]:
        compared = verdict_on(played, move)
        assert not false_claims(played, compared), (played.cards, move, compared)
        assert (compared.worse.move is move) >= bool(move and judge(played, move))
        for *_, win, push, lose in (compared.better, compared.worse):
            assert (win + push + lose, min(win, push, lose) > -1e-9) == (pytest.approx(1), True)


@pytest.mark.parametrize("purse", [1000, 1500, 2000, 3000, 9000])
def test_any_open_choice_gets_sound_advice(purse):
    cells = {None, *chart(RULE_BOOK)}
    for record in records(200, seed=purse, slips=0.7, purse=purse):
        for played in record.states():
            if not played.finished:
                assert advise(played).cell in cells
                assert_sound(played)


@pytest.mark.parametrize("first_cards", ["", "8 6 8 9 8", "4 5 4"])
def test_advice_is_sound_under_any_rules_and_purse(first_cards):
    random = Random(1)
    for seed, rules in enumerate(random.sample(ALL_RULES, 40)):
        purse = random.choice([1000, 2000, 3500, 9000])
        for record in records(
            4, seed=seed, slips=0.5, purse=purse, first_cards=first_cards, rules=rules
        ):
            for played in record.states():
                if not played.finished:
                    assert_sound(played)


def test_without_a_hole_card_the_dealers_blackjack_is_still_to_come():
    assert advise(stated("6 K 5", rules=TABLES["european"])).best is Move.HIT
    assert advise(stated("6 K 5 9")).best is Move.DOUBLE


def test_mistakes_are_priced_move_by_move():
    record = Record.of(stated("A A 2 9 K", "yes stand"))
    assert mistakes(record) == [
        Mistake(Move.YES, Move.NO, pytest.approx(0.5 * (1 - 3 * 96 / 309)), None),
        # From two_cards.csv.
        Mistake(Move.STAND, Move.HIT, pytest.approx(0.607, abs=5e-4), Cell("soft", 13, 1)),
    ]
    assert mistakes(Record.of(stated("10 9 9 9", "stand"))) == [None]
    assert mistakes(Record.of(stated("A 9 K 9"))) == []


def test_there_is_nothing_to_say_on_a_finished_round_or_an_illegal_move():
    with pytest.raises(RefusedError):
        advise(stated("A 9 K 9"))
    with pytest.raises(RefusedError):
        judge(stated("10 9 9 9"), Move.DOUBLE)
