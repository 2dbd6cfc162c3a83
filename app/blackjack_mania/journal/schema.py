"""The tables, as the steps that lead from an empty file to the present version."""

import json
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from blackjack_mania.journal.rows import sealed
from blackjack_mania.system.shapes import UNUSABLE, checked

# How many of `State`'s fields each version stores.
STATE_COLUMNS = {1: 5, 2: 13, 3: 15, 4: 17}

SAVE_STATE = "REPLACE INTO state VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?, 1)"
SAVE_ROUND = "REPLACE INTO rounds VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"
SAVE_PURSE_CHANGE = "INSERT INTO purse_changes VALUES (?,?,?,?,?,?)"
SAVE_VALUE = "REPLACE INTO saved_values VALUES (?,?,?)"
SAVE_LOG_ENTRY = "INSERT INTO event_log VALUES (?,?,?,?,?)"


def _to_version_1(database: Connection) -> None:
    database.execute(
        """CREATE TABLE state (
            checksum INTEGER, purse INTEGER, last_stake INTEGER, rounds INTEGER,
            unfinished INTEGER, purse_changes INTEGER, id INTEGER PRIMARY KEY)"""
    )
    database.execute("INSERT INTO state VALUES (?,?,?,?,?,?, 1)", sealed((0, None, 0, 0, 0)))
    database.execute(
        """CREATE TABLE rounds (
            checksum INTEGER, id INTEGER PRIMARY KEY, time REAL, stake INTEGER,
            purse_before INTEGER, budget INTEGER, cards TEXT, moves TEXT, events TEXT,
            staked INTEGER, returned INTEGER)"""
    )
    database.execute(
        """CREATE TABLE purse_changes (
            checksum INTEGER, id INTEGER PRIMARY KEY, time REAL, after_round INTEGER,
            kind TEXT, amount INTEGER)"""
    )
    database.execute(
        "CREATE TABLE saved_values (checksum INTEGER, key TEXT PRIMARY KEY, text TEXT)"
    )


def _to_version_2(database: Connection) -> None:
    """Visits, meters and the event log."""
    old = database.execute(
        "SELECT purse, last_stake, rounds, unfinished, purse_changes FROM state"
    ).fetchone()
    meters = database.execute(
        """SELECT ifnull(sum(stake), 0), ifnull(sum(staked), 0), ifnull(sum(returned), 0)
        FROM rounds WHERE id <= (SELECT rounds FROM state)"""
    ).fetchone()
    database.execute("DROP TABLE state")
    database.execute(
        """CREATE TABLE state (
            checksum INTEGER, purse INTEGER, last_stake INTEGER, rounds INTEGER,
            unfinished INTEGER, purse_changes INTEGER, visits INTEGER, initial_stakes INTEGER,
            staked INTEGER, returned INTEGER, visit_first_round INTEGER, visit_started REAL,
            desktop_purse INTEGER, desktop_last_stake INTEGER, id INTEGER PRIMARY KEY)"""
    )
    database.execute(
        "INSERT INTO state VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?, 1)",
        sealed((*old, 0, *meters, None, None, 0, None)),
    )
    database.execute("ALTER TABLE rounds ADD COLUMN visit INTEGER")
    database.execute(
        """CREATE TABLE event_log (
            checksum INTEGER, id INTEGER PRIMARY KEY, time REAL, kind TEXT, detail TEXT)"""
    )


def _to_version_3(database: Connection) -> None:
    """Each round's rules and tightened limits, and the desktop's play apart from the visits'."""

    def desktop_play(last_round: int) -> tuple[int, int]:
        rounds, loss = database.execute(
            """SELECT count(*), ifnull(sum(staked - returned), 0)
            FROM rounds WHERE id <= ? AND visit IS NULL""",
            (last_round,),
        ).fetchone()
        return rounds, loss

    database.execute("ALTER TABLE rounds ADD COLUMN rules TEXT")
    database.execute("ALTER TABLE rounds ADD COLUMN tightenings TEXT")
    so_far = desktop_play(database.execute("SELECT rounds FROM state").fetchone()[0])
    old = database.execute("SELECT * FROM state").fetchone()[1:-1]
    database.execute("DROP TABLE state")
    database.execute(
        """CREATE TABLE state (
            checksum INTEGER, purse INTEGER, last_stake INTEGER, rounds INTEGER,
            unfinished INTEGER, purse_changes INTEGER, visits INTEGER, initial_stakes INTEGER,
            staked INTEGER, returned INTEGER, visit_first_round INTEGER, visit_started REAL,
            desktop_purse INTEGER, desktop_last_stake INTEGER, desktop_rounds INTEGER,
            desktop_loss INTEGER, id INTEGER PRIMARY KEY)"""
    )
    database.execute(
        "INSERT INTO state VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?, 1)", sealed((*old, *so_far))
    )
    # The loss limit marked the start of its day in all rounds, and now does so in the desktop's.
    saved = database.execute("SELECT text FROM saved_values WHERE key = 'loss-limit'").fetchone()
    with suppress(*UNUSABLE):  # There may be none. A bad one is set aside when it is read.
        terms = json.loads(saved[0])
        before_day = desktop_play(checked(int, terms["rounds_before_day"]))
        terms["rounds_before_day"], terms["loss_before_day"] = before_day
        if before_day == so_far:  # If a day is running, then a visitor began it.
            terms["day_ends_at"] = None
        database.execute(
            "REPLACE INTO saved_values VALUES (?,?,?)", sealed(("loss-limit", json.dumps(terms)))
        )


def _to_version_4(database: Connection) -> None:
    """Several spots, the cards left before a deal, and progress keyed by the rules' identity."""
    database.execute("ALTER TABLE rounds ADD COLUMN stakes TEXT")
    database.execute("ALTER TABLE rounds ADD COLUMN cards_left TEXT")
    database.execute("ALTER TABLE rounds ADD COLUMN ramp_stake INTEGER")
    old = database.execute("SELECT * FROM state").fetchone()[:-1]
    database.execute("DROP TABLE state")
    database.execute(
        """CREATE TABLE state (
            checksum INTEGER, purse INTEGER, last_stake INTEGER, rounds INTEGER,
            unfinished INTEGER, purse_changes INTEGER, visits INTEGER, initial_stakes INTEGER,
            staked INTEGER, returned INTEGER, visit_first_round INTEGER, visit_started REAL,
            desktop_purse INTEGER, desktop_last_stake INTEGER, desktop_rounds INTEGER,
            desktop_loss INTEGER, last_spots TEXT, desktop_last_spots TEXT,
            id INTEGER PRIMARY KEY)"""
    )
    database.execute(
        "INSERT INTO state VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?, NULL, NULL, 1)", old
    )
    saved = database.execute(
        "SELECT key, text FROM saved_values WHERE key LIKE 'progress %' OR key = 'visit-progress'"
    ).fetchall()
    for key, text in saved:
        # Progress that cannot be read stays as it is, and is counted again from the rounds.
        with suppress(*UNUSABLE):
            renamed = _progress_by_identity(key, text)
            database.execute("DELETE FROM saved_values WHERE key = ?", (key,))
            database.execute("REPLACE INTO saved_values VALUES (?,?,?)", sealed(renamed))


# Up to version 3, progress named its table by the values of these eight rules.
_RULE_BOOK_IN_VERSION_3 = (
    *("decks=6", "soft_17=stand", "double=9-11", "double_after_split=yes"),
    *("boxes=2", "surrender=no", "blackjack_pays=3:2", "hole_card=yes"),
)


def _progress_by_identity(key: str, text: str) -> tuple[str, str]:
    progress = json.loads(text)
    visit, *values = progress["owner"].rsplit(" ", len(_RULE_BOOK_IN_VERSION_3))
    rules = (
        f"{usual.partition('=')[0]}={value}"
        for usual, value in zip(_RULE_BOOK_IN_VERSION_3, values, strict=True)
    )
    identity = " ".join(rule for rule in rules if rule not in _RULE_BOOK_IN_VERSION_3)
    progress["owner"] = f"{visit} {identity}"
    new_key = key if key == "visit-progress" else f"progress:{identity}"
    return new_key, json.dumps(progress, separators=(",", ":"))


# A released step never changes; a new version appends one.
STEPS: tuple[tuple[Callable[[Connection], None], str], ...] = (
    (_to_version_1, "PRAGMA user_version = 1"),
    (_to_version_2, "PRAGMA user_version = 2"),
    (_to_version_3, "PRAGMA user_version = 3"),
    (_to_version_4, "PRAGMA user_version = 4"),
)
VERSION = len(STEPS)


def migrate(database: Connection, version: int) -> None:
    """Bring a file of `version` up to date, inside the caller's transaction."""
    for step, stamp in STEPS[version:]:
        step(database)
        database.execute(stamp)
