"""The coach under T10 and T11, where the moves that are open are not the usual ones."""

import pytest

from blackjack_mania.coaching.coach import advise, judge
from blackjack_mania.coaching.decision import affordable_values
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from tests.play.players import records
from tests.rounds import stated

VEGAS = TABLES["vegas"]
BOTH = TABLES["bratislava"]._replace(resplit_aces=True, boxes=3)


def test_split_aces_are_split_again_even_where_the_chart_would_hit_the_pair():
    library.solve(BOTH)
    assert advise(stated("A A A", "no", rules=BOTH)).by_chart is Move.HIT
    again = stated("A A A A 9", "no split", rules=BOTH)
    assert advise(again).by_chart is advise(again).best
    assert judge(again, advise(again).best) is None


def test_aces_that_a_lowered_limit_keeps_from_splitting_again_stand_without_a_mistake():
    library.solve(VEGAS)
    played = stated("A 6 A 10 A 9", "split", rules=VEGAS)
    assert judge(played, Move.STAND).best is Move.SPLIT
    played.tighten(0)
    assert (played.legal_moves(), judge(played, Move.STAND)) == ([Move.STAND], None)


@pytest.mark.parametrize("rules", [VEGAS, BOTH], ids=["vegas", "both"])
@pytest.mark.parametrize("purse", [2000, 3000, 10_000])
def test_the_coach_values_exactly_the_moves_that_the_engine_allows(rules, purse):
    for cards in ("A 6 A A A", "A A A A A", "10 10 6", "10 A 6", ""):
        for record in records(40, slips=0.5, purse=purse, first_cards=cards, rules=rules):
            for played in record.states():
                assert played.finished or [*affordable_values(played)] == played.legal_moves()
