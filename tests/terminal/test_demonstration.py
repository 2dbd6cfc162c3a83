from collections import Counter

import pytest

from blackjack_mania.coaching.coach import mistakes
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.terminal.demonstration import HANDS, demonstrations, played


def test_the_hands_are_played_by_the_chart():
    for hand in HANDS:
        assert not any(mistakes(Record.of(played(*hand, RULE_BOOK))))


@pytest.mark.parametrize("table", TABLES)
def test_they_end_alike_at_every_table(table):
    rules = TABLES[table]._replace(hole_card=RULE_BOOK.hole_card)  # It only orders the cards.
    for hand, scenes in zip(HANDS, demonstrations(), strict=True):
        assert played(*hand, rules).boxes[0].outcome is scenes[-1].outcome


def test_as_many_are_lost_as_won():
    results = [played(*hand, RULE_BOOK) for hand in HANDS]
    wins = Counter(it.returned > it.staked for it in results if it.returned != it.staked)
    assert wins[True] == wins[False] > 0
