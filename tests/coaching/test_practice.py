from itertools import islice
from random import Random

import pytest

from blackjack_mania.coaching.chart_sheet import sheet_of
from blackjack_mania.coaching.coach import advise
from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.practice import drill, drill_of_mistakes, drillable, seat_before_move
from blackjack_mania.coaching.statistics import Tally
from blackjack_mania.engine.notation import require_one_shoe
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Tightening
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import library
from blackjack_mania.odds.chart import Cell, chart
from tests.play.players import records
from tests.rounds import stated


@pytest.mark.parametrize("name", ["mania", "european", "single-deck"])
def test_a_drill_deals_each_of_its_cells_before_any_again(name):
    library.solve(rules := TABLES[name])
    cells = list(filter(drillable, chart(RULE_BOOK)))
    dealt = [
        seat.round for seat in islice(drill(list(chart(RULE_BOOK)), Random(1), rules), len(cells))
    ]
    assert sorted(advise(played).cell for played in dealt) == sorted(cells)
    for played in dealt:
        require_one_shoe(played.cards, rules)


def test_only_rows_that_no_deal_reaches_cannot_be_drilled():
    rows = {cell[:2] for cell in chart(RULE_BOOK) if not drillable(cell)}
    assert rows == {("hard", 4), ("hard", 20), ("hard", 21), ("soft", 12), ("soft", 21)}


@pytest.mark.parametrize("name", TABLES)
def test_every_row_on_show_can_be_drilled(name):
    library.solve(rules := TABLES[name])
    for kind, rows in sheet_of(rules).parts:
        for row in rows:
            cells = [Cell(kind, total, 6) for total in range(row.lowest, row.highest + 1)]
            assert advise(next(drill(cells, Random(1), rules)).round).cell in cells


def test_drills_vary_their_cards():
    seats = islice(drill([Cell("hard", 16, 10)], Random(1), RULE_BOOK), 200)
    assert {seat.round.cards[0].rank for seat in seats} == {"6", "7", "9", "10", "J", "Q", "K"}


@pytest.mark.parametrize("name", ["mania", "european", "strip", "single-deck"])
def test_every_mistake_comes_back_as_the_hand_that_was_misplayed(name):
    library.solve(rules := TABLES[name])
    tally = Tally()
    for record in records(400, slips=0.8, rules=rules):
        tally.add(record)
    misplayed = Tally.from_json(tally.to_json()).misplayed
    assert misplayed == tally.misplayed
    seats = islice(drill_of_mistakes([*misplayed.values()], Random(1)), len(misplayed))
    assert len(misplayed) > 100
    assert {advise(seat.round).cell: Record.of(seat.round) for seat in seats} == misplayed


def test_a_practised_mistake_keeps_its_purse_and_a_limit_tightened_in_mid_round():
    record = Record.of(stated("6 6 5 10 10", "stand"))._replace(budget=10**6)
    for short in (
        record._replace(purse=record.stake),
        record._replace(tightenings=(Tightening(0, record.stake),)),
    ):
        tally = Tally()
        tally.add(short)
        misplayed = Tally.from_json(tally.to_json()).misplayed
        seat = next(drill_of_mistakes([*misplayed.values()], Random(1)))
        assert seat.round.legal_moves() == [Move.HIT, Move.STAND]


def test_a_hit_on_21_is_practised_as_21():
    tally = Tally()
    tally.add(Record.of(stated("5 9 6 9 K 2", "hit hit")))
    seats = islice(drill_of_mistakes([*tally.misplayed.values()], Random(1)), 2)
    assert {situation_of(seat.round).hand for seat in seats} == {(5, 6), (5, 6, 10)}


def test_a_stored_round_can_be_taken_up_at_any_move():
    for record in records(50, slips=0.6, first_cards="8 6 8"):
        for number, before in zip(range(len(record.moves)), record.states(), strict=False):
            assert seat_before_move(record, number).round.events == before.events
