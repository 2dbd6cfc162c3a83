"""The subcommands in processes of their own, with broken streams and Ctrl+C."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.benchmarks.journal import make_journal
from tests.program.waiting import wait_until

PROGRAM = [sys.executable, "-m", "blackjack_mania"]
ROUND = ["round", "--cards", "A 9 K 7"]


@pytest.fixture(scope="module")
def data_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("data")
    make_journal(home / "blackjack-mania", 300)  # Its history is longer than a stream's buffer.
    return home


def run(data_home, words, redirection):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *PROGRAM, *words]
    environment = os.environ | {"XDG_DATA_HOME": str(data_home)}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("redirection", "cause"), [(">/dev/full", "No space"), (">&-", "closed")])
@pytest.mark.parametrize(
    "words",
    [ROUND, ["history", "--json"], ["check"], ["simulate", "--rounds", "1"], ["odds", "--help"]],
    ids=lambda words: words[0],
)
def test_output_that_cannot_be_written_is_one_line(data_home, words, redirection, cause):
    result = run(data_home, words, redirection)
    (line,) = result.stderr.splitlines()
    assert line.startswith("blackjack-mania: cannot write the output: ")
    assert (result.returncode, cause in line) == (1, True)


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
def test_without_standard_error_the_status_and_the_output_stay_right(data_home, redirection):
    result = run(data_home, ["round", "--cards", "joker"], redirection)
    assert (result.returncode, result.stdout) == (2, "")


def test_an_export_to_a_file_needs_no_standard_output(data_home, tmp_path):
    result = run(data_home, ["history", "--output", str(tmp_path / "rounds.csv")], ">&-")
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "rounds.csv").read_bytes().count(b"\n") == 301


def test_a_reader_that_leaves_early_is_no_complaint(data_home):
    result = run(data_home, ["history", "--json"], "| head -c 1")
    assert (result.stdout, result.stderr) == ("[", "")


def children(pid):
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def is_importing(pid):
    return "_sha" in (maps := Path(f"/proc/{pid}/maps").read_text()) or "_hashlib" in maps


def workers_are_playing(pid):
    return sum(len(list(Path(f"/proc/{child}/task").iterdir())) > 1 for child in children(pid)) > 1


@pytest.mark.skipif(os.cpu_count() < 2, reason="one core starts no workers")
@pytest.mark.parametrize("presses", [1, 3])
@pytest.mark.parametrize(
    "moment",
    [is_importing, lambda pid: len(children(pid)) > 1, workers_are_playing],
    ids=["as it starts", "as its workers start", "as they play"],
)
def test_ctrl_c_ends_a_simulation_quietly(moment, presses):
    with subprocess.Popen(
        [*PROGRAM, "simulate", "--rounds", "100000000000"],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as simulation:
        try:
            wait_until(lambda: moment(simulation.pid), "the moment")
            for _ in range(presses):
                os.killpg(simulation.pid, signal.SIGINT)  # A terminal tells the whole group.
                time.sleep(0.01)
            # The pipe closes only when every worker has gone too.
            assert simulation.communicate(timeout=30)[1] == b""
            assert simulation.returncode == 130
        finally:
            with suppress(ProcessLookupError):
                os.killpg(simulation.pid, signal.SIGKILL)
