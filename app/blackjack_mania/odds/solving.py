"""Runs the solver as a helper process, so that NumPy never enters the game's."""

import os
from threading import Event
from typing import Any

from blackjack_mania.odds.errors import SolveCancelledError, SolveFailedError
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.system.helper import ask

_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def ask_solver(job: str, *arguments: object, cancel: Event) -> Any:
    """From a process that ends with its answer. `solver/helper.py` lists the jobs."""
    environment = os.environ | _ONE_THREAD
    try:
        answer = ask("odds.solver.helper", job, *arguments, cancel=cancel, environment=environment)
    except OSError as error:
        raise SolveFailedError(error.strerror or str(error)) from error
    if answer is None:
        raise SolveCancelledError
    return answer


def run_solver(shoe: ShoeRules, cancel: Event) -> bytes:
    return bytes(ask_solver("shoe", shoe, cancel=cancel))
