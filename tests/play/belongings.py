"""Everything that is a player's, in a form that can be compared."""

import sqlite3
from contextlib import closing

from blackjack_mania.coaching.learn.progress import Progress
from blackjack_mania.coaching.statistics.all_time import AllTime
from blackjack_mania.engine.notation import round_command
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.journal.check import check
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.play.players.roster import read_roster
from blackjack_mania.play.settings import Settings
from tests.journal.playing import SetClock


def no_progress(_done, _total):
    pass


def every_row(folder):
    """Of every table, also those that a later version adds."""
    with closing(sqlite3.connect(folder / JOURNAL)) as database:
        return sorted(database.iterdump())


def names(data):
    return [player.called() for player in read_roster(data).present]


def standing(data):
    """Who is chosen, and for everyone: the name, whether set aside, and a full check's result."""
    roster = read_roster(data)
    everyone = [
        (player.name, player.set_aside is not None, check(player.folder_in(data)))
        for player in roster.everyone
    ]
    return roster.current.name, everyone


def account_of(folder):
    """The history, statistics, progress, limit and round on the table, as plain data.

    It says what the data means and not how it is stored, so it stays true for later versions.
    """
    with closing(Journal.open(folder)) as journal:
        all_time, progress = AllTime(journal), Progress(journal, RULE_BOOK, SetClock())
        all_time.catch_up(journal.last_round_id)
        progress.load()
        progress.catch_up(journal.last_round_id)
        report = all_time.tally.report()
        return {
            "history": [
                f"{stored.time:.0f} {round_command(stored.record)}"
                for stored in journal.rounds_after(0, journal.last_round_id)
            ],
            "unfinished": round_command(Record.of(journal.unfinished_round())),
            "purse": journal.purse,
            "limit": LossLimit(journal, SetClock()).limit,
            "language": (journal.read("settings", Settings.parse) or Settings()).language,
            "statistics": [
                report.rounds,
                report.net,
                report.luck,
                report.decisions,
                report.correct,
            ],
            "answers": progress.mastery.answers,
            "hands practised": len(progress.mastery.memories),
            "daily tests": {day.isoformat(): sum(marks) for day, marks in progress.tests.items()},
        }
