import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from blackjack_mania.engine.notation import parse_moves
from blackjack_mania.engine.rules import (
    RULE_BOOK,
    STARTING_PURSE,
    TOP_UP,
    Move,
    Refusal,
    RefusedError,
)
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.journal import journal as journal_module
from blackjack_mania.journal import queries, schema
from blackjack_mania.journal.check import CheckResult, check
from blackjack_mania.journal.errors import JournalBusyError
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.journal.rows import sealed
from blackjack_mania.play.seat import Seat
from tests.benchmarks.journal import make_journal
from tests.benchmarks.kills import run_kills
from tests.journal.playing import (
    LONG_CARDS,
    LONG_MOVES,
    NOON,
    WIN,
    SetClock,
    play,
    play_randomly,
    stacked_table,
    take_a_step,
    tamper,
)
from tests.rounds import ALL_RULES


def test_the_starting_purse_applies_only_to_a_new_folder(folder):
    Journal.open(folder, 12_345).close()
    with closing(Journal.open(folder, 99)) as journal:
        assert (journal.purse, journal.last_stake, journal.last_round_id) == (12_345, None, 0)


def test_the_durability_settings_read_back(journal):
    database = journal._store.database
    assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert database.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
    assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert database.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)


def test_each_move_is_one_transaction(journal):
    statements = []
    journal._store.database.set_trace_callback(statements.append)
    play(journal, LONG_CARDS, LONG_MOVES)
    words = [statement.split()[0] for statement in statements]
    assert words == ["BEGIN", "REPLACE", "REPLACE", "COMMIT"] * 5


@pytest.mark.parametrize("made", range(4))
def test_a_round_resumes_exactly(folder, made):
    with closing(Journal.open(folder)) as journal:
        before = play(journal, LONG_CARDS, " ".join(LONG_MOVES.split()[:made])).round
    with closing(Journal.open(folder)) as journal:
        table = stacked_table(journal, " ".join(LONG_CARDS.split()[len(before.cards) :]))
        assert vars(table.round) == vars(before)
        assert (journal.purse, journal.last_round_id) == (before.purse, 0)
        for move in parse_moves(LONG_MOVES)[made:]:
            table.play(move)
    assert check(folder) == CheckResult(True, 1, STARTING_PURSE + 3500)


def test_a_resumed_round_keeps_its_loss_limit(journal):
    stacked = stacked_table(journal, "5 6 6 10")._shoe
    table = Seat(journal, stacked, SetClock(), budget=lambda: 1500, rules=RULE_BOOK)
    table.place(1000)
    table.deal()
    resumed = Seat(journal, ShuffledShoe(), SetClock(), rules=RULE_BOOK)
    assert resumed.move_refusal(Move.DOUBLE) is Refusal.LOSS_LIMIT


def test_t8_each_round_keeps_its_rules_through_a_restart_and_a_check(folder):
    random = Random(1)
    tables = [*TABLES.values(), *random.sample(ALL_RULES, 60)]
    with closing(Journal.open(folder)) as journal:
        table = Seat(journal, ShuffledShoe(random.randrange), SetClock(), rules=RULE_BOOK)
        for number, rules in enumerate(tables, 1):
            table.change_rules(rules)
            while journal.last_round_id < number:
                take_a_step(table, random)
        unfinished = play(
            journal, "8 6 8 10 8 8 8 2 3 4", "split split split", rules=TABLES["strip"]
        )
    with closing(Journal.open(folder)) as journal:
        assert [stored.record.rules for stored in journal.rounds_after(0, 99)] == tables
        assert vars(journal.unfinished_round()) == vars(unfinished.round)
    assert check(folder) == CheckResult(True, len(tables), unfinished.purse)


@pytest.mark.parametrize("rules", ["decks=3", "decks", "boxes=4", None])
def test_a_round_under_other_rules_than_its_own_is_damage(folder, rules):
    with closing(Journal.open(folder)) as journal:
        play(journal, "10 10 6 9", "surrender", rules=TABLES["strip"])
        (row,) = queries.rounds(journal._store.database, 1, 1)
    tamper(folder, schema.SAVE_ROUND, *sealed(row._replace(rules=rules)))
    assert "round 1" in check(folder).problem


def test_a_second_copy_is_refused_until_the_first_closes(journal, folder):
    with pytest.raises(JournalBusyError, match="already running"):
        Journal.open(folder)
    play(journal, WIN)
    journal.close()
    with closing(Journal.open(folder)) as second:
        assert second.purse == STARTING_PURSE + 1000


def test_kills_lose_nothing_and_leave_no_lock(tmp_path):
    assert run_kills(tmp_path, 6)["kills"] == 6


def test_paging_gives_finished_rounds_only(journal):
    play_randomly(journal, 7)
    play(journal, WIN, "")

    def ids(rounds):
        return [stored.id for stored in rounds]

    assert ids(journal.rounds_before(99, 3)) == [7, 6, 5]
    assert ids(journal.rounds_before(3, 9)) == [2, 1]
    assert ids(journal.rounds_before(8, 9, first_id=6)) == [7, 6]
    assert ids(journal.rounds_after(0, 2)) == [1, 2]
    assert ids(journal.rounds_after(5, 9)) == [6, 7]
    assert journal.rounds_before(1, 9) == journal.rounds_after(7, 9) == []
    with pytest.raises(KeyError):
        journal.round(8)


def test_values_survive_a_restart(folder):
    with closing(Journal.open(folder)) as journal:
        journal.save_value("a", "old")
        journal.save_value("a", "mešec" * 10_000)
        journal.save_value("7", "007")
    with closing(Journal.open(folder)) as journal:
        assert [journal.value(key) for key in "a7b"] == ["mešec" * 10_000, "007", None]


def test_visits_have_their_own_purse_and_give_the_desktop_its_own_back(folder):
    with closing(Journal.open(folder)) as journal:
        play(journal, WIN)
        journal.begin_visit(9000, NOON)
        journal.top_up(TOP_UP, NOON)
        journal.begin_visit(5000, NOON + 1)
        assert (journal.purse, journal.last_stake) == (5000, None)
        play(journal, LONG_CARDS, LONG_MOVES, stake=100)
    assert check(folder) == CheckResult(True, 2, 5350)
    with closing(Journal.open(folder)) as journal:
        assert journal.visit == (2, 2, NOON + 1)
        journal.end_visit(NOON + 2)
        assert (journal.visit, journal.purse, journal.last_stake) == (None, 101_000, 1000)
        assert [stored.visit for stored in journal.rounds_after(0, 9)] == [0, 2]
        assert journal.meters() == (2, 2, 1100, 1450, 2800)
    assert check(folder) == CheckResult(True, 2, 101_000)


def test_a_visit_neither_begins_nor_ends_in_a_round(journal):
    journal.begin_visit(5000, NOON)
    play(journal, WIN, "")
    with pytest.raises(RefusedError):
        journal.begin_visit(5000, NOON)
    with pytest.raises(RefusedError):
        journal.end_visit(NOON)
    assert (journal.visit.id, journal.purse) == (1, 4000)


def test_the_event_log_is_bounded(journal, monkeypatch):
    monkeypatch.setattr(journal_module, "LOG_ENTRIES_KEPT", 3)
    for time in range(5):
        journal.log("fault", time, "\udcff" + "x" * 9999)
    assert journal.log_entries(99) == [(time, "fault", "?" + "x" * 499) for time in (4, 3, 2)]


def test_a_reader_holds_up_no_move_and_sees_one_moment(journal, folder):
    play_randomly(journal, 5)
    with Reader(folder) as reader:
        rounds = reader.rounds()
        first = next(rounds)
        play_randomly(journal, 5)
        assert [first, *rounds] == journal.rounds_after(0, 5)
    with ThreadPoolExecutor(1) as worker:
        assert worker.submit(check, folder).result() == CheckResult(True, 10, journal.purse)


def test_a_game_can_start_while_a_reader_is_open(folder):
    make_journal(folder, 300)
    with Reader(folder) as reader:
        with closing(Journal.open(folder)) as journal:
            play_randomly(journal, 5)
        assert len(list(reader.rounds(101))) == reader.count(101) == 200
    assert check(folder).rounds == 305


def test_opening_and_paging_do_the_same_work_at_any_length(tmp_path, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting_connect(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 10)
        return database

    def work(rounds):
        make_journal(tmp_path / str(rounds), rounds)
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting_connect)
            with closing(Journal.open(tmp_path / str(rounds))) as journal:
                journal.rounds_before(rounds, 50)
        return len(steps)

    assert work(3000) <= 1.2 * work(100)
    assert (tmp_path / "3000" / JOURNAL).stat().st_size < 3000 * 1000
