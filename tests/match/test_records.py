"""A player's best results, and a terminal's board."""

from datetime import date, datetime

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.journal.journal import Journal
from blackjack_mania.match import records
from blackjack_mania.match.records import Best, BoardEntry


def at(day):
    """In June 2026, which began on a Monday."""
    return datetime(2026, 6, day, 12).timestamp()


@pytest.fixture
def journal(tmp_path):
    opened = Journal.open(tmp_path)
    yield opened
    opened.close()


def test_the_five_best_of_each_length_are_kept_once(journal):
    for chips in (3, 9, 9, 1, 7, 5, 8):
        records.keep_best(journal, Best(chips, 0, 20, chips))
    records.keep_best(journal, Best(2, 0, 10, 0))
    assert [it.chips for it in records.bests(journal)] == [9, 8, 7, 5, 3, 2]


def test_the_board_has_the_day_and_the_week_from_monday(journal):
    days = {"SUN": 7, "MON": 8, "WED": 10, "FUT": 22}
    records.save_board(
        journal, [BoardEntry(name, 30_000 - d, at(d - 1), 1, at(d)) for name, d in days.items()]
    )
    board = records.board(journal, at(10))
    assert [it.initials for it in board.of_day] == ["WED"]
    assert [it.initials for it in board.of_week] == ["MON", "WED"]


def test_a_good_result_is_a_gain_among_the_days_best_five(journal):
    assert not records.board(journal, at(3)).takes(20_000, at(3), 1)
    records.save_board(journal, [BoardEntry("A", 25_000, at(3) + n, 1, at(3)) for n in range(5)])
    board = records.board(journal, at(3))
    assert [board.takes(chips, at(3), 0) for chips in (25_000, 25_050)] == [False, True]
    assert not board.takes(25_050, at(3), 1)  # That seat has signed already.
    assert records.board(journal, at(4)).takes(20_050, at(4), 1)


def test_initials_are_up_to_three_letters():
    texts = ("A", "ĽŠČ", "ABCD", "A1", "", "=A", "<b>")
    assert [*filter(records.are_initials, texts)] == ["A", "ĽŠČ"]


def test_matches_are_counted_by_day(journal, tmp_path, capsys):
    for day in (3, 3, 4):
        records.count_match(journal, at(day))
    assert records.matches_by_day(journal) == {date(2026, 6, 3): 2, date(2026, 6, 4): 1}
    assert main(["meters", "--matches", "--by", "day", "--data-dir", str(tmp_path)]) == 0
    headings, first, _ = capsys.readouterr().out.splitlines()
    assert headings == "day,visits,rounds,staked,returned,matches"
    assert first == "2026-06-03,0,0,0.00,0.00,2"
