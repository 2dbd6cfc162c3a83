import io
import os
import sys

import pytest

from blackjack_mania.cli import set_pin as command
from blackjack_mania.cli.main import main
from blackjack_mania.journal.recovery import start_afresh
from blackjack_mania.terminal import pin
from blackjack_mania.terminal.lockout import LOCKOUT_FILE, Lockout
from blackjack_mania.terminal.pin import PIN_FILE, PinGate, has_pin, set_pin
from tests.journal.playing import DAY, SetClock, contents

PIN, WRONG = "024680135791", "1111"


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def gate(tmp_path, clock):
    set_pin(tmp_path, PIN)
    return PinGate(tmp_path, clock)


@pytest.fixture
def locked(gate):
    assert [gate.try_pin(WRONG) for _ in range(3)] == [False] * 3
    return gate


def test_there_is_no_default_and_a_damaged_pin_is_none(tmp_path, clock):
    assert not has_pin(tmp_path)
    (tmp_path / PIN_FILE).write_text("scrypt:16384:8:1::")
    assert not has_pin(tmp_path)
    assert not any(PinGate(tmp_path, clock).try_pin(guess) for guess in ("", "0000"))


def test_the_pin_is_stored_salted_and_outlives_a_damaged_journal(gate, tmp_path):
    first = (tmp_path / PIN_FILE).read_bytes()
    set_pin(tmp_path, PIN)
    assert (tmp_path / PIN_FILE).read_bytes() != first
    assert not any(PIN.encode() in data for data in contents(tmp_path).values())
    (tmp_path / "journal.sqlite3").write_text("damage")
    start_afresh(tmp_path)
    assert gate.try_pin(PIN)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
def test_a_pin_set_by_root_belongs_to_the_folders_owner_alone(tmp_path):
    os.chown(tmp_path, 4321, 4321)
    set_pin(tmp_path, PIN)
    found = {(path.stat().st_uid, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()}
    assert found == {(4321, 0o600)}


def test_the_lock_out_doubles_up_to_an_hour():
    lockout, waits = Lockout(), []
    for _ in range(11):
        lockout = lockout.after_failure()
        waits.append(lockout.seconds)
    assert waits == [0, 0, 30, 60, 120, 240, 480, 960, 1920, 3600, 3600]


def test_even_the_right_pin_waits_and_then_clears_the_count(locked, clock):
    clock.wait(29.5)
    assert (locked.try_pin(PIN), locked.seconds_locked()) == (False, 1)
    clock.wait(0.5)
    assert locked.try_pin(PIN)
    assert (locked.try_pin(WRONG), locked.seconds_locked()) == (False, 0)


@pytest.mark.parametrize("jump", [DAY, -DAY])
def test_neither_the_clock_nor_a_restart_shortens_a_lock_out(locked, clock, tmp_path, jump):
    clock.wait(10)
    clock.calendar += jump
    locked.tick()
    assert locked.seconds_locked() == 20
    later = SetClock(clock.calendar + jump, uptime=1)
    again = PinGate(tmp_path, later)
    assert again.seconds_locked() == 20
    later.wait(20)
    assert (again.try_pin(WRONG), again.seconds_locked()) == (False, 60)


def test_a_kill_during_a_try_still_counts_it(gate, clock, tmp_path, monkeypatch):
    monkeypatch.setattr(pin, "_hash", lambda *_: sys.exit())
    for _ in range(3):
        with pytest.raises(SystemExit):
            PinGate(tmp_path, clock).try_pin(WRONG)
    assert PinGate(tmp_path, clock).seconds_locked() == 30


def test_a_try_that_cannot_be_counted_fails(gate, tmp_path):
    (tmp_path / LOCKOUT_FILE).unlink()
    (tmp_path / LOCKOUT_FILE).mkdir()
    assert not gate.try_pin(PIN)


def test_a_damaged_lock_out_file_costs_one_short_wait(gate, clock, tmp_path):
    (tmp_path / LOCKOUT_FILE).write_bytes(b"\xff" * 99)
    again = PinGate(tmp_path, clock)
    assert not again.try_pin(PIN)
    clock.wait(30)
    assert again.try_pin(PIN)
    assert Lockout.load(tmp_path) == (0, 0)


def test_a_new_pin_takes_effect_in_a_running_game(locked, tmp_path):
    set_pin(tmp_path, "9876")
    assert (locked.try_pin(PIN), locked.try_pin("9876")) == (False, True)


def run_set_pin(folder, monkeypatch, piped=b"", typed=None):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
    if typed is not None:
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
        monkeypatch.setattr(command, "getpass", lambda _: typed.pop(0))
    return main(["set-pin", "--data-dir", str(folder)])


@pytest.mark.parametrize("piped", [b"0420", b"\xef\xbb\xbf0420\r\n", b"0420\n0420\n"])
def test_set_pin_reads_a_pipe(tmp_path, monkeypatch, capsys, clock, piped):
    assert run_set_pin(tmp_path / "new", monkeypatch, piped) == 0
    assert PinGate(tmp_path / "new", clock).try_pin("0420")
    assert "0420" not in capsys.readouterr().out.replace(str(tmp_path), "")


@pytest.mark.parametrize("piped", ["", "123", "1" * 13, "12a4", "١٢٣٤", "1234\n4321"])
def test_set_pin_refuses_a_bad_pin(tmp_path, monkeypatch, capsys, piped):
    assert run_set_pin(tmp_path, monkeypatch, piped.encode()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert ("PIN" in line, list(tmp_path.iterdir())) == (True, [])


def test_set_pin_asks_twice_on_a_terminal(tmp_path, monkeypatch):
    assert (run_set_pin(tmp_path, monkeypatch, typed=[PIN, WRONG]), has_pin(tmp_path)) == (2, False)
    assert (run_set_pin(tmp_path, monkeypatch, typed=[PIN, PIN]), has_pin(tmp_path)) == (0, True)
