import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from blackjack_mania.journal import schema
from blackjack_mania.journal.check import check
from blackjack_mania.journal.errors import JournalDamagedError, JournalTooNewError
from blackjack_mania.journal.files import JOURNAL, write_ahead_log
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.rows import RoundRow, sealed
from tests.benchmarks.journal import make_journal
from tests.journal.playing import NOON, WIN, contents, play, tamper

ROUNDS = 80  # More than start-up looks at.


@pytest.fixture
def path(folder):
    """A closed journal with something in every table, and the king of clubs face down."""
    make_journal(folder, ROUNDS)
    with closing(Journal.open(folder)) as journal:
        journal.save_value("settings", "{}")
        journal.log("start", NOON)
        journal.begin_visit(5000, NOON)
        play(journal, "8s 6h 9d Kc", "")
    return folder / JOURNAL


def assert_refused_untouched(folder):
    before = contents(folder)
    result = check(folder)
    assert not result.ok
    with pytest.raises(JournalDamagedError) as refusal:
        Journal.open(folder)
    assert "Kc" not in f"{result.problem} {refusal.value} {refusal.value.__cause__}"
    assert contents(folder) == before


BREAKAGES = {
    "zero-length": lambda data: b"",
    "one byte": lambda data: data[:1],
    "one byte short": lambda data: data[:-1],
    "one page short": lambda data: data[:-4096],
    "first page only": lambda data: data[:4096],
    "zeroed": lambda data: bytes(len(data)),
    "noise": lambda data: Random(1).randbytes(len(data)),
    "noise after the first page": lambda data: data[:4096] + Random(1).randbytes(len(data) - 4096),
    "hidden card swapped": lambda data: data.replace(b"9d Kc", b"9d 2c"),
    "broken text": lambda data: data.replace(b"6h 9d Kc", b"6\xff 9d Kc"),
    "broken schema": lambda data: data.replace(b"CREATE TABLE rounds", b"CREATE \xffABLE rounds"),
}


@pytest.mark.parametrize("name", BREAKAGES)
def test_a_broken_file_is_refused_untouched(path, name):
    path.write_bytes(BREAKAGES[name](path.read_bytes()))
    assert_refused_untouched(path.parent)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE state SET purse = purse + 1",
        "DELETE FROM state",
        "DELETE FROM rounds WHERE id = 81",
        "DELETE FROM rounds WHERE id = 70",
        "UPDATE rounds SET returned = returned + 1 WHERE id = 80",
        "DELETE FROM purse_changes",
        "UPDATE saved_values SET text = '[]'",
        "DROP TABLE rounds",
        "DROP TABLE event_log",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 1",
        "PRAGMA user_version = 2",
    ],
)
def test_start_up_catches_an_alteration_near_the_end(path, statement):
    tamper(path.parent, statement)
    assert_refused_untouched(path.parent)


def test_an_emptied_file_keeps_its_log(path):
    path.write_bytes(b"")
    write_ahead_log(path).write_bytes(b"the last moves")
    assert_refused_untouched(path.parent)


def test_a_newer_file_is_refused_untouched(path):
    tamper(path.parent, "PRAGMA user_version = 99")
    before = contents(path.parent)
    for attempt in (Journal.open, check):
        with pytest.raises(JournalTooNewError, match="newer version"):
            attempt(path.parent)
    assert contents(path.parent) == before


@pytest.mark.parametrize(
    ("read", "write"),
    [
        ("SELECT * FROM rounds WHERE id = 2", schema.SAVE_ROUND),
        ("SELECT * FROM state", schema.SAVE_STATE),
        ("SELECT * FROM purse_changes", "REPLACE INTO purse_changes VALUES (?,?,?,?,?,?)"),
        ("SELECT * FROM saved_values", schema.SAVE_VALUE),
        ("SELECT * FROM event_log", "REPLACE INTO event_log VALUES (?,?,?,?,?)"),
    ],
)
def test_check_catches_a_change_to_any_column(path, read, write):
    sound = path.read_bytes()
    with closing(sqlite3.connect(path)) as database:
        row = database.execute(read).fetchone()[: write.count("?")]
    for column, value in enumerate(row):
        altered = value + "x" if isinstance(value, str) else (value or 0) + 1
        tamper(path.parent, write, *row[:column], altered, *row[column + 1 :])
        assert not check(path.parent).ok, column
        path.write_bytes(sound)


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"returned": 12_345}, "round 2 differs from its replay"),
        ({"events": "end:0:0"}, "round 2 differs from its replay"),
        ({"cards": "As"}, "round 2 breaks the rules"),
        ({"moves": "cheat"}, "round 2 cannot be read"),
        ({"purse_before": 12_345}, "round 2 starts from the wrong purse"),
    ],
)
def test_the_replay_catches_a_change_with_a_matching_checksum(path, change, problem):
    with closing(sqlite3.connect(path)) as database:
        row = RoundRow(*database.execute("SELECT * FROM rounds WHERE id = 2").fetchone()[1:])
    tamper(path.parent, schema.SAVE_ROUND, *sealed(row._replace(**change)))
    assert check(path.parent).problem == problem


@pytest.mark.parametrize("field", ["purse", "visits", "initial_stakes", "staked", "returned"])
def test_the_purse_and_the_meters_must_follow_from_the_rounds(path, field):
    with closing(Journal.open(path.parent)) as journal:
        state = journal._state
    tamper(path.parent, schema.SAVE_STATE, *sealed(state._replace(**{field: 7})))
    assert "does not follow" in check(path.parent).problem


def test_a_flipped_bit_is_caught_or_changes_nothing(path):
    def everything():
        with closing(Journal.open(path.parent)) as journal:
            played = journal.rounds_after(0, ROUNDS), vars(journal.unfinished_round())
            return played, journal.purse, journal.meters(), journal.log_entries(9)

    random, sound, expected, caught = Random(1), path.read_bytes(), everything(), 0
    for _ in range(80):
        data = bytearray(sound)
        data[random.randrange(100, len(data))] ^= 1 << random.randrange(8)
        path.write_bytes(data)
        if check(path.parent).ok:
            assert everything() == expected
        else:
            caught += 1
    assert caught > 10


def test_damage_found_in_play_stops_play_also_after_a_restart(path):
    sound = path.read_bytes()
    tamper(path.parent, "UPDATE rounds SET staked = 1 WHERE id = 2")
    with closing(Journal.open(path.parent)) as journal:
        with pytest.raises(JournalDamagedError, match="round 2"):
            journal.rounds_before(5, 5)
        with pytest.raises(JournalDamagedError, match="round 2"):
            journal.save_value("any", "write")
    assert_refused_untouched(path.parent)
    path.write_bytes(sound)
    with closing(Journal.open(path.parent)) as journal:
        assert journal.last_round_id == ROUNDS


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows cannot delete an open file")
def test_play_stops_when_the_folder_is_deleted(journal):
    shutil.rmtree(journal.folder)
    with pytest.raises(JournalDamagedError, match="removed"):
        play(journal, WIN)
