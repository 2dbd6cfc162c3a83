"""Rounds on several spots in the journal."""

from contextlib import closing

from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.check import CheckResult, check
from blackjack_mania.journal.journal import Journal
from tests.journal.playing import NOON, WIN, play
from tests.rounds import stated


def test_the_spots_outlast_a_restart_and_a_visit(tmp_path):
    def played(moves):
        return stated("10 9 7 10 8 10", moves, (1000, 0, 500), 100_000, rules=TABLES["strip"])

    with closing(Journal.open(tmp_path)) as journal:
        assert journal.last_stakes == ()
        journal.record(played("stand"), NOON)
    with closing(Journal.open(tmp_path)) as journal:
        assert journal.unfinished_round().boxes == played("stand").boxes
        journal.record(played("stand stand"), NOON)
        journal.begin_visit(5000, NOON)
        assert journal.last_stakes == ()
        play(journal, WIN)
        assert journal.last_stakes == (1000,)
        journal.end_visit(NOON)
        assert (journal.last_stakes, journal.meters().initial_stakes) == ((1000, 0, 500), 2500)
    assert check(tmp_path) == CheckResult(True, 2, 101_000)
