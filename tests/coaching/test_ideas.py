"""The ideas, their exceptions and the course, against the solver."""

from itertools import pairwise
from random import Random

import pytest

from blackjack_mania.coaching.causes import Cause, Gravity
from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.departures import Departure
from blackjack_mania.coaching.ideas import ALL_IDEAS, WEAK_CARDS, Idea
from blackjack_mania.coaching.learn.course import IDEAS, Chapter, chapters, ideas_of, saving
from blackjack_mania.coaching.learn.exercises import CHAPTER_LENGTH, chapter_topics
from blackjack_mania.coaching.learn.slides import SLIDES, scene_of
from blackjack_mania.coaching.learn.units import unit_of
from blackjack_mania.coaching.pictures import BUST, ten_endings
from blackjack_mania.coaching.verdict import verdict_on
from blackjack_mania.engine.cards import total
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import chart
from blackjack_mania.odds.hands import POINTS
from tests.coaching.by_thumb import estimated_loss, simulated_loss
from tests.coaching.choices import choices, wrong_moves
from tests.coaching.claims import dealer_ends, false_claims
from tests.odds.reference import rows, situation
from tests.rounds import ALL_RULES, stated


@pytest.fixture(params=TABLES)
def rules(request):
    library.solve(TABLES[request.param])
    return TABLES[request.param]


def test_every_wrong_move_has_one_idea_and_a_true_cause(rules):
    assert {advise(played).cell for played in choices(rules)} == {None, *chart(rules)}
    for played, move in wrong_moves(rules):
        it = verdict_on(played, move)
        assert (it.worse.move, it.better.move) == (move, advise(played).by_chart)
        assert it.idea in ideas_of(chapters(rules)) - {Idea.DEALERS_CARD}
        assert not false_claims(played, it), (played.cards, move, it.cause, it.departure)
        if move is it.by_thumb:
            assert it.cause is Cause.EXCEPTION


def test_the_check_notices_a_false_claim():
    played = stated("10 K 5 5")
    it = verdict_on(played, Move.STAND)
    assert false_claims(played, it._replace(cause=Cause.TWELVE)) == ["cause"]
    assert "departure" in false_claims(played, it._replace(departure=Departure.FEW_DECKS))


def test_two_to_six_are_weak_and_the_rest_strong(rules):
    for up in POINTS:
        ends = dealer_ends(up, rules)
        assert ends[BUST] > 1 / 3 if up in WEAK_CARDS else ends[BUST] < 0.28
        assert all(abs(ten_endings(up, rules).count(end) - 10 * ends[end]) < 1 for end in ends)


def test_the_figures_agree_with_an_independent_calculator():
    reference = {
        situation(it["up"], f"{it['card1']} {it['card2']}"): it for it in rows("two_cards")
    }
    checked = 0
    for played, move in wrong_moves(RULE_BOOK):
        if (row := reference.get(situation_of(played))) and played.purse and advise(played).cell:
            it = verdict_on(played, move)
            for odds in (it.better, it.worse):
                assert odds.value == pytest.approx(float(row[odds.move]), abs=1e-6)
            checked += 1
    assert checked > 200


@pytest.mark.parametrize(
    ("table", "cards", "moves", "cause", "departure", "gravity"),
    [
        ("strip", "10 6 2 5", "double", "DOUBLED_DEALERS_RISK", None, "BLUNDER"),
        ("strip", "10 6 3 5", "hit", "DEALERS_RISK", None, "SLIP"),
        ("mania", "10 K 6 5", "stand", "NOTHING_TO_LOSE", None, "CLOSE_CALL"),
        ("mania", "2 6 4 5 5", "hit stand", "FREE_CARD", None, "BLUNDER"),
        ("european", "6 K 5", "double", "SECOND_STAKE", None, "SLIP"),
        ("vegas", "6 A 5 5", "no hit", "EXCEPTION", "DEALER_DRAWS_ON_SOFT_17", "SLIP"),
        ("downtown", "5 2 4 5", "hit", "EXCEPTION", "FEW_DECKS", "CLOSE_CALL"),
        ("single-deck", "3 2 3 5", "split", "EXCEPTION", "NO_DOUBLE_AFTER_SPLIT", "SLIP"),
        ("bratislava", "10 K 4", "hit", "EXCEPTION", "NO_HOLE_CARD", "CLOSE_CALL"),
    ],
)
def test_the_cause_is_about_the_move_and_the_table(table, cards, moves, cause, departure, gravity):
    library.solve(TABLES[table])
    *before, move = moves.split()
    it = verdict_on(stated(cards, " ".join(before), rules=TABLES[table]), Move(move))
    expected = Cause[cause], departure and Departure[departure], Gravity[gravity]
    assert (it.cause, it.departure, it.gravity) == expected


def test_insurances_average_is_of_the_same_bet_as_its_chances():
    it = verdict_on(stated("10 A 6 7"))
    assert (it.better.value, it.better.push) == (0, 1)
    assert it.worse.value == pytest.approx(it.worse.win - it.worse.lose / 2)


def test_the_rules_of_thumb_alone_lose_little_against_the_chart(rules):
    assert 0 < simulated_loss(rules, rounds=1500) <= 0.15
    assert estimated_loss(rules) <= 0.15


def test_the_savings_are_what_a_player_really_loses():
    """The course's figures are estimates. Here rounds are played, with one chapter known."""
    known = ideas_of([Chapter.DEALERS_CARD])
    really = simulated_loss(RULE_BOOK, 6000, known)
    assert estimated_loss(RULE_BOOK, known) == pytest.approx(really, rel=0.1)


def test_the_course_leads_from_the_dealers_way_to_near_the_chart():
    order = chapters(RULE_BOOK)
    steps = [saving(it, order[:place], RULE_BOOK) for place, it in enumerate(order)]
    assert (round(100 * steps[0].before, 1), round(100 * steps[-1].after, 1)) == (5.6, 0.6)
    assert all(a.before - a.after > b.before - b.after > 0 for a, b in pairwise(steps))
    assert ideas_of(IDEAS) == ALL_IDEAS


def _other_rules():
    return [it for it in Random(1).sample(ALL_RULES, 60) if it[:2] in ((6, False), (1, True))]


@pytest.mark.parametrize("rules", [*TABLES.values(), *_other_rules()[:4]])
def test_each_chapter_shows_a_true_example_and_deals_only_what_has_been_taught(rules):
    library.solve(rules)
    order = chapters(rules)
    assert order[0] is Chapter.DEALERS_CARD
    for place, chapter in enumerate(order):
        before, after, _ = saving(chapter, order[:place], rules)
        assert before > after
        for slide in SLIDES[chapter]:
            _, _, played_out, it = scene_of(slide, rules)
            assert it.worse.move is slide.tempting
            assert it.better.move is it.by_chart
            if played_out:
                assert sum(total(hand).best > 21 for hand in played_out) == it.in_ten
        ideas = [unit_of(rules)[it].idea for it in chapter_topics(chapter, rules, Random(place))]
        assert len(ideas) == CHAPTER_LENGTH
        assert set(ideas) <= ideas_of(order[: place + 1])
        assert ideas[0] in IDEAS[chapter]
        assert 4 <= sum(idea in IDEAS[chapter] for idea in ideas) < CHAPTER_LENGTH
