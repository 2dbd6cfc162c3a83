"""Names, and the changes to a data folder's list of players."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_mania.journal.check import CheckResult
from blackjack_mania.journal.errors import JournalTooNewError
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.limits import LossLimit, Pending
from blackjack_mania.play.players import changes
from blackjack_mania.play.players.names import (
    LONGEST_NAME,
    BadNameError,
    NameFault,
    free_name,
    name_fault,
    named,
)
from blackjack_mania.play.players.roster import INDEX, Player, Roster, read_roster
from tests.benchmarks import player_kills
from tests.journal.playing import DAY, LOSS, NOON, SetClock, contents, play
from tests.journal.test_released_data import RELEASED
from tests.play.belongings import names, standing

RELEASED_CHECK, NEW_CHECK = CheckResult(True, 5, 199_000), CheckResult(True, 0, 100_000)


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASED / "desktop", tmp_path / "data")


def test_a_released_folder_is_the_first_player_and_no_change_touches_its_files(data):
    before = contents(data)
    assert read_roster(data).present == (Player(),)
    assert contents(data) == before
    changes.add_beginner(data, "Ben", "en")
    changes.rename(data, 1, "Ann")
    changes.remove(data, 1, NOON)
    assert standing(data) == ("Ben", [("Ann", True, RELEASED_CHECK), ("Ben", False, NEW_CHECK)])
    changes.bring_back(data, 1, "en")
    assert names(data) == ["Ann", "Ben"]
    assert before.items() <= contents(data).items()


def test_a_name_is_never_a_path(tmp_path):
    given = ["../../x", "/etc", "C:\\", "CON", ".", "..", "2", "<b>%1</b>", "'); DROP--", "🂡 李"]
    for name in given:
        changes.add_beginner(tmp_path / "a" / "data", name, "en")
    assert names(tmp_path / "a" / "data") == given
    folders = {path.name for path in tmp_path.rglob("*") if path.is_dir()}
    assert folders == {"a", "data", "players", *map(str, range(2, 11))}


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", NameFault.EMPTY),
        ("\u3164 \u2800\u0301", NameFault.EMPTY),
        (" \u200b\t", NameFault.EMPTY),
        ("x" * 33, NameFault.TOO_LONG),
        ("z\u030c" * 32, None),
        ("\x1b[2J", NameFault.NOT_TEXT),
        ("\udcff", NameFault.NOT_TEXT),
        (" z\u030cOFIA   m\n", NameFault.TAKEN),
        ("hráč 1", NameFault.TAKEN),
        ("Player 1", NameFault.TAKEN),
        ("Gone", None),
    ],
)
def test_what_is_wrong_with_a_name(typed, fault):
    roster = Roster((Player(), Player(2, "Žofia M"), Player(3, "Gone", NOON)))
    assert name_fault(roster, typed) is fault


@given(st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=LONGEST_NAME))
def test_any_name_can_be_made_free_and_then_found(name):
    roster = Roster()
    for number in (1, 2, 3):
        player = Player(number, free_name(roster, name))
        assert name_fault(roster, player.name) is None
        roster = Roster((*roster.everyone, player))
        assert named(roster, player.name) == player


def test_a_taken_name_is_refused_except_to_its_owner(data):
    changes.add_beginner(data, "Ben", "en")
    with pytest.raises(BadNameError, match="already"):
        changes.rename(data, 1, "BEN")
    changes.rename(data, 2, "BEN")
    assert names(data) == ["Player 1", "BEN"]


def test_the_last_player_stays(data):
    changes.remove(data, 1, NOON)
    assert names(data) == ["Player 1"]


def test_changes_at_the_same_time_all_count(data):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: changes.add_beginner(data, name, "en"), "ABCD"))
    assert sorted(names(data)) == [*"ABCD", "Player 1"]


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        "[]",
        '{"version": 1, "last_chosen": 1, "players": []}',
        '{"version": 1, "last_chosen": 1, "players": [{"number": "../x"}]}',
    ],
)
def test_without_a_sound_list_the_folders_say_who_there_is(data, text):
    changes.add_beginner(data, "Ben", "en")
    (data / INDEX).unlink() if text is None else (data / INDEX).write_text(text)
    changes.add_beginner(data, "Cyd", "en")
    assert names(data) == ["Player 1", "Player 2", "Cyd"]
    assert text is None or (data / f"{INDEX}.damaged").read_text() == text


def test_a_newer_list_is_refused_and_kept(data):
    (data / INDEX).write_text(json.dumps({"version": 2}))
    with pytest.raises(JournalTooNewError):
        changes.add_beginner(data, "Ben", "en")
    assert (data / INDEX).read_text() == '{"version": 2}'


def test_starting_afresh_shortens_no_wait_and_forgives_no_loss(tmp_path):
    clock = SetClock()
    with closing(Journal.open(tmp_path)) as old:
        limit = LossLimit(old, clock)
        limit.set(5000)
        play(old, LOSS, stake=2000)
        limit.set(None)
        clock.wait(3600)
        play(old, LOSS, "", stake=1000)
        fresh = changes.start_afresh(tmp_path, 1, old, clock)
        fresh = changes.start_afresh(
            tmp_path, fresh.number, second := Journal.open(fresh.folder_in(tmp_path)), clock
        )
        second.close()
    with closing(Journal.open(fresh.folder_in(tmp_path))) as new:
        limit = LossLimit(new, clock)
        assert (new.purse, new.last_round_id, new.unfinished_round()) == (100_000, 0, None)
        assert (limit.limit, limit.budget()) == (5000, 2000)
        assert limit.pending == Pending(None, DAY - 3600)
        clock.wait(DAY - 3600)
        assert (limit.limit, limit.lost_today()) == (None, 0)
    changes.bring_back(tmp_path, 1, "sk")
    assert names(tmp_path) == ["Player 1", "Hráč 1 (2)"]


@pytest.mark.parametrize("change", player_kills.CHANGES[:4])
def test_a_kill_loses_nothing(tmp_path, change):
    """Near the end, where the change takes effect. The benchmark kills it at every step."""
    assert player_kills.run_kills(tmp_path, change, lambda steps: [steps[-8]]).total() == 1
