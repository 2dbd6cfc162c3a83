"""Runs the solver as a child process, so that NumPy never enters the game's."""

import os
import subprocess
import sys
from threading import Event

from blackjack_mania.odds.errors import SolveCancelledError, SolveFailedError
from blackjack_mania.odds.solved import ShoeRules

# -P keeps the current folder off the import path. A frozen game's entry knows these words too.
ARGUMENTS = ("-P", "-m", "blackjack_mania.odds.solver")
_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_LOOK_EVERY_SECONDS = 0.02


def run_solver(shoe: ShoeRules, cancel: Event) -> bytes:
    # The child ends when this pipe closes, which it also does if the game is killed.
    childs_end, our_end = os.pipe()
    try:
        child = subprocess.Popen(
            [sys.executable, *ARGUMENTS, str(shoe.decks), "hit" if shoe.hits_soft_17 else "stand"],
            stdin=childs_end,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | _ONE_THREAD,
            creationflags=_NO_CONSOLE,
        )
        with child:
            return _output(child, cancel)
    except OSError as error:
        raise SolveFailedError(error.strerror or str(error)) from error
    finally:
        os.close(childs_end)
        os.close(our_end)


def _output(child: "subprocess.Popen[bytes]", cancel: Event) -> bytes:
    try:
        while not cancel.is_set():
            try:
                output, complaint = child.communicate(timeout=_LOOK_EVERY_SECONDS)
            except subprocess.TimeoutExpired:
                continue
            if child.returncode:
                lines = complaint.decode(errors="replace").strip().splitlines()
                raise SolveFailedError(lines[-1] if lines else f"exit status {child.returncode}")
            return output
        raise SolveCancelledError
    finally:
        child.kill()
