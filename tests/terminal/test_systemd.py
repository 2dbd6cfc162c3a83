import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_mania.terminal.exits import ExitStatus
from blackjack_mania.terminal.watchdog import Watchdog

UNITS = sorted((Path(__file__).parents[2] / "packaging/terminal").glob("*.service"))

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd runs only on Linux")


@pytest.fixture(params=["path", "abstract"])
def manager(request, tmp_path, monkeypatch):
    name = str(tmp_path / "n") if request.param == "path" else f"@blackjack-test-{os.getpid()}"
    monkeypatch.setenv("NOTIFY_SOCKET", name)
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(name.replace("@", "\0"))
        listener.setblocking(False)
        yield listener


def test_the_manager_hears_each_message(manager):
    watchdog = Watchdog()
    watchdog.ready()
    watchdog.beat()
    watchdog.stopping()
    assert [manager.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"STOPPING=1"]
    assert watchdog.interval == 10


def test_a_manager_that_stalls_or_leaves_does_not_stop_the_game(manager):
    watchdog = Watchdog()
    for _ in range(1000):
        watchdog.beat()
    assert manager.recv(99) == b"WATCHDOG=1"
    manager.close()
    watchdog.beat()


@pytest.mark.parametrize("timeout", ["", "0", "-5", "soon"])
def test_no_usable_timeout_means_no_beat(manager, monkeypatch, timeout):
    monkeypatch.setenv("WATCHDOG_USEC", timeout)
    assert Watchdog().interval is None


def test_without_a_manager_there_is_no_beat(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    assert Watchdog().interval is None


@pytest.mark.parametrize(
    ("ending", "request_made"),
    [
        (f"exited {ExitStatus.RESTART}", "reboot"),
        (f"exited {ExitStatus.SHUT_DOWN}", "poweroff"),
        (f"exited {ExitStatus.LOST_SCREEN}", "try-restart blackjack-mania-display.service"),
        (f"exited {ExitStatus.EXIT}", ""),
        ("killed 11", ""),
    ],
)
def test_only_the_games_own_status_restarts_or_stops_the_machine(ending, request_made):
    unit = UNITS[-1].read_text().replace("\\\n", " ").replace("$$", "$")
    script = re.search("ExecStopPost=.*?'(.*)'", unit)[1].replace("systemctl --no-block", "echo")
    variables = dict(zip(("EXIT_CODE", "EXIT_STATUS"), ending.split(), strict=True))
    printed = subprocess.check_output(["/bin/sh", "-c", script], env=variables | {"PATH": ""})
    assert printed.decode().strip() == request_made


@pytest.mark.skipif(shutil.which("systemd-analyze") is None, reason="needs systemd")
def test_systemd_accepts_the_units(tmp_path):
    copies = [tmp_path / unit.name for unit in UNITS]
    for unit, copy in zip(UNITS, copies, strict=True):
        text = unit.read_text()
        # It also insists that each program is installed, which a checkout's are not.
        for program in ("blackjack-mania", "weston", "chvt"):
            text = text.replace(f"/usr/bin/{program}", "/bin/true")
        copy.write_text(text)
    done = subprocess.run(
        ["systemd-analyze", "verify", *copies], capture_output=True, text=True, check=False
    )
    complaints = [line for line in done.stderr.splitlines() if "blackjack-mania" in line]
    assert (len(copies), done.returncode, complaints) == (2, 0, [])
