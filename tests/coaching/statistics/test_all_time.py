from contextlib import closing
from types import SimpleNamespace

import pytest

from blackjack_mania.coaching.statistics import Tally, all_time
from blackjack_mania.coaching.statistics.all_time import KEY, AllTime
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import TOP_UP
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal.errors import WriteFailedError, WriteFault
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.odds import library
from tests.journal.playing import LOSS, WIN, play
from tests.play.players import records
from tests.rounds import stated


class Shelf:
    """The part of a journal that statistics use."""

    def __init__(self, count):
        self.rounds = list(records(count, slips=0.3))
        self.values = {}
        self.value, self.save_value = self.values.get, self.values.__setitem__

    read = Reader.read

    @property
    def last_round_id(self):
        return len(self.rounds)

    def rounds_after(self, round_id, limit):
        numbered = enumerate(self.rounds[round_id : round_id + limit], round_id + 1)
        return [SimpleNamespace(id=number, visit=0, record=record) for number, record in numbered]


@pytest.fixture
def shelf():
    """Forty rounds, counted and saved."""
    source = Shelf(40)
    AllTime(source).catch_up(40)
    assert AllTime(source).behind == 0
    return source


def test_earlier_rounds_are_counted_in_slices(shelf):
    sliced, behind = AllTime(Shelf(40)), []
    while sliced.behind:
        sliced.catch_up(15)
        behind.append(sliced.behind)
    assert behind == [25, 10, 0]
    assert sliced.tally == AllTime(shelf).tally


def test_one_more_round_is_saved_only_when_asked(shelf):
    statistics = AllTime(shelf)
    shelf.rounds += records(1)
    statistics.catch_up(10)
    assert (statistics.behind, AllTime(shelf).behind) == (0, 1)
    statistics.save()
    assert AllTime(shelf).behind == 0


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: "1:0 []",
        lambda text: text[:-9],
        lambda text: text.replace('"staked":', '"staked":1'),
        lambda text: text.replace('"rounds":40', '"rounds":"40"'),
    ],
)
def test_a_spoilt_cache_is_rebuilt(shelf, spoil):
    shelf.values[KEY] = spoil(shelf.values[KEY])
    assert AllTime(shelf).behind == 40


def test_another_versions_cache_is_rebuilt(shelf, monkeypatch):
    monkeypatch.setattr(all_time, "VERSION", all_time.VERSION + 1)
    assert AllTime(shelf).behind == 40


def test_a_cache_of_rounds_that_the_journal_lost_is_rebuilt(shelf):
    already_open = AllTime(shelf)
    del shelf.rounds[30:]
    assert AllTime(shelf).behind == already_open.behind == 30
    shelf.rounds += records(20, seed=9)
    assert AllTime(shelf).behind == 50


def test_counting_goes_on_when_the_cache_cannot_be_saved():
    def disk_full(key, text):
        raise WriteFailedError(WriteFault.DISK_FULL)

    source = Shelf(40)
    source.save_value = disk_full
    statistics = AllTime(source)
    statistics.catch_up(40)
    assert (statistics.behind, source.values) == (0, {})
    source.save_value = source.values.__setitem__
    statistics.save()
    assert AllTime(source).behind == 0


def test_on_the_real_journal_a_top_up_is_no_result(tmp_path):
    with closing(Journal.open(tmp_path)) as journal:
        journal.top_up(TOP_UP, 1.0)
        journal.record(stated("A 9 K 7", purse=journal.purse), 2.0)
        statistics = AllTime(journal)
        statistics.catch_up(10)
        statistics.save()
    with closing(Journal.open(tmp_path)) as journal:
        report = AllTime(journal).tally.report()
    assert (report.rounds, report.net) == (1, 1500)


def test_visits_are_no_part_of_all_time(tmp_path):
    with closing(Journal.open(tmp_path)) as journal:
        play(journal, WIN)
        journal.begin_visit(9000, 1.0)
        play(journal, LOSS, stake=2000)
        journal.end_visit(2.0)
        statistics = AllTime(journal)
        statistics.catch_up(10)
        statistics.save()
        assert (statistics.behind, AllTime(journal).behind) == (0, 0)
        play(journal, WIN)
        resumed = AllTime(journal)
        resumed.catch_up(10)
        assert (resumed.tally.rounds, resumed.tally.net) == (2, 2000)


def test_an_unsolved_table_leaves_the_count_as_it_was_until_it_is_solved(nothing_solved):
    source, rules = Shelf(3), TABLES["single-deck"]
    source.rounds.append(Record.of(stated("10 9 10 9", "stand", rules=rules)))
    statistics = AllTime(source)
    for count in lambda: statistics.catch_up(9), lambda: statistics.tally.add(source.rounds[-1]):
        with pytest.raises(library.NotSolvedError) as raised:
            count()
        assert (raised.value.rules, statistics.behind, statistics.tally) == (rules, 4, Tally())
    library.solve(rules)
    statistics.catch_up(9)
    assert statistics.tally.rounds == 4
