"""Data folders that release 1.0.0 wrote open whole."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_mania.coaching.statistics.all_time import AllTime
from blackjack_mania.engine.notation import spaced
from blackjack_mania.engine.rules import RULE_BOOK, Move
from blackjack_mania.journal import schema
from blackjack_mania.journal.check import CheckResult, check
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.journal.recovery import restore_backup
from blackjack_mania.journal.rows import sealed
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.play.settings import Settings
from blackjack_mania.terminal.config import load_config
from blackjack_mania.terminal.pin import PinGate
from tests.journal.playing import DAY, LOSS, SetClock, play, stacked_table, tamper

RELEASED = Path(__file__).parents[1] / "data" / "release-1.0.0"
SOON_AFTER = 1_798_219_000.0  # Minutes after the folders were made.


def released(name, tmp_path):
    return shutil.copytree(RELEASED / name, tmp_path / name)


def test_a_desktops_folder(tmp_path):
    folder = released("desktop", tmp_path)
    assert check(folder) == CheckResult(True, 5, 199_000)
    with closing(Journal.open(folder)) as journal:
        settings = journal.read("settings", Settings.parse) or Settings()
        assert (settings.language, settings.music) == ("sk", False)
        limit = LossLimit(journal, SetClock(SOON_AFTER))
        assert (limit.limit, limit.budget()) == (5000, 5000)
        assert {stored.record.rules for stored in journal.rounds_after(0, 9)} == {RULE_BOOK}
        all_time = AllTime(journal)
        all_time.catch_up(9)
        report = all_time.tally.report()
        assert (report.rounds, report.net, report.decisions, report.correct) == (5, 1000, 7, 4)
        assert report.net - report.luck == -470  # As that release worked it out.
        table = stacked_table(journal, "9 K")
        assert [spaced(box.cards) for box in table.round.boxes] == ["8s 3s", "8d 10h"]
        assert (table.round.rules, table.round.budget) == (RULE_BOOK, 5000)
        table.play(Move.DOUBLE)
        table.play(Move.STAND)
    assert check(folder) == CheckResult(True, 6, 204_000)


def test_a_desktops_backup(tmp_path):
    folder = released("desktop", tmp_path)
    (folder / JOURNAL).write_bytes(b"ruined")
    restore_backup(folder)
    with closing(Journal.open(folder)) as journal:
        assert (journal.last_round_id, journal.purse) == (1, 99_000)
    assert check(folder) == CheckResult(True, 1, 99_000)


def test_a_terminals_folder(tmp_path):
    folder = released("terminal", tmp_path)
    config = load_config(folder / "terminal.toml")
    assert (config.language, config.starting_purse, config.idle_seconds) == ("sk", 25_050, 90)
    gate = PinGate(folder, SetClock())
    assert (gate.try_pin("1357"), gate.try_pin("2468")) == (False, True)
    with closing(Journal.open(folder)) as journal:
        assert (journal.visit.id, journal.visit.first_round_id) == (2, 3)
        assert journal.meters() == (2, 3, 4500, 4500, 4000)
        assert [stored.visit for stored in journal.rounds_after(0, 9)] == [1, 1, 2]
        assert [entry.kind for entry in journal.log_entries(9)] == ["start"]
    assert check(folder) == CheckResult(True, 3, 24_550)


def test_a_visitors_loss_that_the_release_counted_is_not_the_desktops(tmp_path):
    folder = released("both", tmp_path)
    with closing(Journal.open(folder)) as journal:
        journal.end_visit(SOON_AFTER)
        limit = LossLimit(journal, SetClock(SOON_AFTER))
        assert (limit.lost_today(), limit.budget(), limit.seconds_until_play()) == (500, 1500, 0)
        all_time = AllTime(journal)
        all_time.catch_up(9)
        assert (all_time.behind, all_time.tally.rounds, all_time.tally.net) == (0, 1, -500)
    assert check(folder) == CheckResult(True, 2, 99_500)


@pytest.mark.parametrize(("rounds", "loss"), [(1, 500), (2, 2500)], ids=["before", "after"])
def test_a_released_day_that_began_before_or_after_a_visit(tmp_path, rounds, loss):
    folder = released("both", tmp_path)
    with Reader(folder) as reader:
        terms = json.loads(reader.value("loss-limit"))
    terms |= {"rounds_before_day": rounds, "loss_before_day": loss}
    tamper(folder, schema.SAVE_VALUE, *sealed(("loss-limit", json.dumps(terms))))
    with closing(Journal.open(folder)) as journal:
        journal.end_visit(SOON_AFTER)
        limit = LossLimit(journal, SetClock(SOON_AFTER))
        assert (limit.budget(), limit._current().day_ends_at) == (2000, None)
        play(journal, LOSS)
        assert limit.budget() == 1000
        play(journal, LOSS)
        assert (limit.budget(), limit.seconds_until_play()) == (0, DAY)


def test_an_interrupted_migration_leaves_the_released_journal(tmp_path, monkeypatch):
    folder = released("desktop", tmp_path)
    steps = (*schema.STEPS[:2], (schema.STEPS[2][0], "the power fails"))
    with monkeypatch.context() as patch, pytest.raises(JournalError):
        patch.setattr(schema, "STEPS", steps)
        Journal.open(folder)
    assert check(folder) == CheckResult(True, 5, 199_000)
    with closing(Journal.open(folder)) as journal:
        assert journal.desktop_play() == (5, -1000)
