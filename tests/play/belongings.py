"""Everything that is a player's, in a form that can be compared."""

import sqlite3
from contextlib import closing

from blackjack_mania.journal.check import check
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.play.players.roster import read_roster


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
