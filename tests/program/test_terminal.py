"""A terminal in a process of its own: the watchdog and a short soak."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from blackjack_mania.cli.main import main
from tests.benchmarks.soak import soak
from tests.program.waiting import wait_until

# The real program, whose UI loop hangs on a signal while its other threads run on.
HANGING = """
import signal, time
from blackjack_mania.cli.main import main
signal.signal(signal.SIGUSR1, lambda *_: (print("hung", flush=True), time.sleep(600)))
main()
"""


def test_without_a_pin_start_up_says_how_to_set_one(start):
    game = start(os.environ, "--terminal")
    assert "blackjack-mania set-pin" in game.stderr.readline()


def test_the_watchdog_is_fed_until_the_ui_loop_hangs(short_folder):
    address = str(short_folder / "notify")
    environment = os.environ | {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "150000"}
    command = [sys.executable, "-c", HANGING, "--terminal", "--data-dir", short_folder]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, ExitStack() as running:
        systemd.bind(address)
        systemd.settimeout(60)
        game = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
        running.enter_context(game)
        running.callback(game.kill)
        heard = set()
        while not {b"READY=1", b"WATCHDOG=1", b"STATUS=in-service"} <= heard:
            heard.add(systemd.recv(99))
        game.send_signal(signal.SIGUSR1)
        assert game.stdout.readline() == b"hung\n"
        systemd.settimeout(1)
        with pytest.raises(TimeoutError):
            for _ in range(12):  # Beats sent before the hang may still wait in the socket.
                systemd.recv(99)
        assert game.poll() is None


def test_it_is_seen_from_outside_and_only_a_kill_counts_as_a_bad_end(start, tmp_path, capsys):
    def status():
        code = main(["status", "--json", "--data-dir", str(tmp_path)])
        return code, json.loads(capsys.readouterr().out)

    for ending, bad_ends in ((signal.SIGKILL, 0), (signal.SIGTERM, 1), (signal.SIGTERM, 1)):
        game = start(os.environ, "--terminal", "--data-dir", tmp_path)
        wait_until(lambda: status()[0] == 0, "a terminal in service")
        assert len(status()[1]["faults"]) == bad_ends
        game.send_signal(ending)
        assert (game.wait(), status()[1]["state"]) == (-ending, "stopped")


def test_a_short_soak(tmp_path):
    assert soak(tmp_path, visits=12, rounds=80, kills=2)["meters"]["rounds"] >= 80
