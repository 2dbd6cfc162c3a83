"""What a data folder and a daily test mean, as plain data that can be compared across releases."""

from contextlib import closing
from datetime import date
from pathlib import Path

from blackjack_mania.coaching.learn.daily_test import daily_test
from blackjack_mania.coaching.learn.progress import Progress
from blackjack_mania.coaching.statistics.all_time import AllTime
from blackjack_mania.engine.notation import round_command, spaced
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.tables import rules_from
from blackjack_mania.journal.event_text import event_text
from blackjack_mania.journal.journal import Journal
from blackjack_mania.odds import library
from blackjack_mania.play import table_choice
from tests.journal.playing import SetClock

RELEASE = Path(__file__).parents[1] / "data" / "release-1.1.0"
SOON_AFTER = 1_798_600_000.0  # Less than a day after the folders were made.


def rules_of(table):
    """From words such as "strip boxes=3"."""
    name, *changes = table.split()
    rules = rules_from(name, dict(change.split("=") for change in changes))
    library.solve(rules)
    return rules


def daily_hands(day, table):
    seats = daily_test(date.fromisoformat(day), rules_of(table))
    return [spaced(seat.round.cards) for seat in seats]


class _AtOneTable(Progress):
    """Release 1.1.0 carried nothing over from other tables."""

    def _borrow(self, kept):
        pass

    def _count(self, row):
        if row.record.rules == self.rules:
            super()._count(row)


def progress_at(journal, table):
    progress = _AtOneTable(journal, rules_of(table), SetClock(SOON_AFTER))
    progress.load()
    progress.catch_up(journal.last_round_id)
    memories = progress.mastery.memories.items()
    return {
        "answers": progress.mastery.answers,
        "met": sorted(f"{topic and tuple(topic)} {memory.missed}" for topic, memory in memories),
        "tests": {day.isoformat(): list(marks) for day, marks in progress.tests.items()},
    }


def account(folder, tables):
    """With the progress at each of these tables."""

    def told(played):
        return played and [round_command(Record.of(played)), event_text(played.events)]

    with closing(Journal.open(folder)) as journal:
        rounds = journal.rounds_after(0, journal.last_round_id)
        progress = {table: progress_at(journal, table) for table in tables}
        all_time = AllTime(journal)
        all_time.catch_up(journal.last_round_id)
        report = all_time.tally.report()
        chosen = table_choice.chosen(journal)
        return {
            "purse": journal.purse,
            "meters": list(journal.meters()),
            "table": [table for table in tables if rules_of(table) == chosen],
            "history": [told(stored.record.replay()) for stored in rounds],
            "unfinished": told(journal.unfinished_round()),
            "statistics": [
                report.rounds,
                report.net,
                report.luck,
                report.decisions,
                report.correct,
            ],
            "progress": progress,
        }
