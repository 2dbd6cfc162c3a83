"""What every helper process shares. The worker pool's helper runs any function that it is sent."""

import os
import pickle
import signal
import subprocess
import sys
import time
from threading import Event

import pytest

from blackjack_mania.coaching.worker_pool import in_parallel
from blackjack_mania.system.helper import Helper, HelperFailedError, HelperLostError, ask

POOL = "coaching.worker_pool"


def test_what_a_library_prints_does_not_spoil_the_answer():
    assert ask(POOL, os.write, (1, b"chatter\n")) == 8


def test_an_exception_and_a_crash_are_told_apart():
    with pytest.raises(HelperFailedError, match="ZeroDivisionError"):
        ask(POOL, divmod, (1, 0))
    with pytest.raises(HelperLostError, match="status 7"):
        ask(POOL, os._exit, (7,), tries=1)


def test_cancelling_does_not_wait_for_the_work():
    (cancel := Event()).set()
    assert ask(POOL, time.sleep, (3600,), cancel=cancel) is None


def test_a_helper_can_be_killed_at_any_moment_of_its_start():
    for milliseconds in range(0, 200, 10):
        with Helper(POOL) as helper:
            time.sleep(milliseconds / 1000)
            helper.kill()
            with pytest.raises(HelperLostError):
                helper.receive()


def test_no_launcher_stands_between_the_game_and_a_helper():
    assert ask(POOL, os.getppid, ()) == os.getpid()
    assert ask(POOL, eval, ("__import__('sys').prefix",)) == sys.prefix


def test_a_busy_helper_ends_with_its_parent():
    command = [sys.executable, "-m", "blackjack_mania", "--helper", POOL]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as helper:
        helper.stdin.write(pickle.dumps(pickle.dumps((time.sleep, (3600,)))))
        helper.stdin.close()
        assert helper.wait(60) == 0


def test_the_pool_carries_on_without_a_lost_helper():
    results = in_parallel(os.getpid, [()] * 20, workers=2)
    os.kill(next(results), signal.SIGTERM)
    later = list(results)
    assert (len(later), os.getpid() in later) == (19, True)


def test_nothing_in_the_current_folder_is_run(tmp_path):
    for name in ("signal", "pickle", "random", "json", "argparse", "queue"):
        (tmp_path / f"{name}.py").write_text("open('was-run', 'w')")
    command = [sys.executable, "-m", "blackjack_mania", "simulate", "--rounds", "5001"]
    assert b"Rounds: 5,001" in subprocess.check_output(command, cwd=tmp_path)
    assert not (tmp_path / "was-run").exists()
