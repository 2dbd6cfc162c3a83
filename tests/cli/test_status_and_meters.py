import json
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from blackjack_mania import __version__
from blackjack_mania.cli.main import main
from blackjack_mania.journal.journal import Journal
from blackjack_mania.system.clock import Clock
from blackjack_mania.terminal.beacon import Beacon, TerminalState
from tests.journal.playing import WIN, SetClock, contents, play, tamper
from tests.terminal.local_times import at


@pytest.fixture
def run(tmp_path, capsys):
    def command(words, folder=tmp_path):
        status = main([*words.split(), "--data-dir", str(folder)])
        printed = capsys.readouterr()
        return status, json.loads(printed.out) if "json" in words else printed.out + printed.err

    return command


@pytest.fixture
def beacon(tmp_path):
    with closing(Beacon(tmp_path, "Stôl 1")) as opened:
        assert not opened.open()
        yield opened


@pytest.fixture
def two_days(tmp_path):
    with closing(Journal.open(tmp_path)) as journal:
        journal.begin_visit(5000, at("2026-06-01 23:58"))
        for time in ("06-01 23:59:59", "06-02 00:00", "06-02 00:01"):
            play(journal, WIN, clock=SetClock(at(f"2026-{time}")))
        play(journal, WIN, "", stake=50)  # Unfinished, so not counted.


@pytest.mark.parametrize("state", [*TerminalState][:5])
def test_only_in_service_or_closed_by_its_hours_is_healthy(run, beacon, state):
    beacon.tell(state)
    told = {"name": "Stôl 1", "state": state, "version": __version__}
    code = 0 if state in ("in-service", "closed") else 1
    assert run("status --json") == (code, told | {"last_round": None, "faults": []})
    assert f"State: {state}\n" in run("status")[1]


def test_a_frozen_a_killed_and_a_stopped_terminal(run, beacon, tmp_path, monkeypatch):
    beacon.tell(TerminalState.IN_SERVICE)
    later = Clock().monotonic() + 21
    monkeypatch.setattr(Clock, "monotonic", lambda _: later)
    assert run("status --json")[1]["state"] == "not-responding"
    beacon.tell(TerminalState.IN_SERVICE)
    assert run("status")[0] == 0
    beacon.close(ended_well=False)
    assert (run("status")[0], run("status --json")[1]["state"]) == (1, "stopped")
    for ended_badly in (True, False):
        with closing(Beacon(tmp_path, "")) as again:
            assert again.open() == ended_badly


def test_looking_changes_nothing(run, two_days, tmp_path):
    before = contents(tmp_path)
    assert [run(words)[0] for words in ("status", "meters", "meters --by day")] == [1, 0, 0]
    assert contents(tmp_path) == before


def test_the_last_round_and_the_last_days_faults(run, beacon, two_days, tmp_path):
    now = Clock().now()
    with closing(Journal.open(tmp_path)) as journal:
        for kind, age in (("fault", 90_000), ("bad-end", 60), ("start", 59), ("fault", 5)):
            journal.log(kind, now - age, "why" * (kind == "fault"))
    beacon.tell(TerminalState.OUT_OF_SERVICE, "the disk\nis full")
    status = run("status --json")[1]
    assert datetime.fromisoformat(status["last_round"]).timestamp() == at("2026-06-02 00:01")
    assert [(fault["kind"], fault["detail"]) for fault in status["faults"]] == [
        ("fault", "the disk is full"),
        ("fault", "why"),
        ("bad-end", ""),
    ]


def test_a_damaged_journal_is_a_fault_and_no_traceback(run, tmp_path):
    (tmp_path / "journal.sqlite3").write_text("damage")
    (tmp_path / "terminal.state").write_text("[")
    code, status = run("status --json")
    assert (code, status["state"]) == (1, "stopped")
    assert "damaged" in status["faults"][0]["detail"]
    assert run("meters")[0] == 1


def test_meters_in_all_and_by_day(run, two_days):
    total = {"visits": 1, "rounds": 3, "staked": "30.00", "returned": "60.00"}
    assert run("meters --format json") == run("meters --json") == (0, total)
    assert run("meters") == (0, "visits,rounds,staked,returned\n1,3,30.00,60.00\n")
    assert run("meters --by day --format csv")[1].split() == [
        "day,visits,rounds,staked,returned",
        "2026-06-01,1,1,10.00,20.00",
        "2026-06-02,0,2,20.00,40.00",
    ]
    assert [day["day"] for day in run("meters --by day --json")[1]] == ["2026-06-01", "2026-06-02"]


def test_altered_rounds_are_not_added_up(run, two_days, tmp_path):
    tamper(tmp_path, "UPDATE rounds SET returned = 0 WHERE id = 2")
    code, words = run("meters --by day")
    assert (code, "do not add up" in words) == (1, True)


def test_no_journal_is_not_a_quiet_terminal(run, tmp_path):
    assert "there is no journal" in run("meters")[1]
    Journal.open(tmp_path).close()
    assert run("meters --by day --json") == (0, [])


@pytest.mark.parametrize("old", ["journal-v1.sqlite3", "release-1.0.0/terminal/journal.sqlite3"])
def test_an_earlier_releases_meters_equal_its_history(run, tmp_path, old):
    shutil.copy(Path(__file__).parents[1] / "data" / old, tmp_path / "journal.sqlite3")
    rounds, meters = run("history --json")[1], run("meters --json")[1]
    assert float(meters["staked"]) == sum(float(it["staked"]) for it in rounds) > 0
    assert sum(day["rounds"] for day in run("meters --by day --json")[1]) == len(rounds)
    assert run("status --json")[1]["last_round"] == rounds[-1]["time"]


def test_csv_rounds_can_be_told_apart_by_visit(run, tmp_path):
    with closing(Journal.open(tmp_path)) as journal:
        for _ in range(3):
            play(journal, WIN)
            journal.begin_visit(5000, 0)
    rows = run("history --language en")[1].splitlines()
    assert [row.split(",")[15] for row in rows] == ["visit", "0", "1", "2"]
