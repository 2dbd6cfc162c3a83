"""Runs the solver as a helper process, so that NumPy never enters the game's."""

import os
from threading import Event

from blackjack_mania.odds.errors import SolveCancelledError, SolveFailedError
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.system.helper import ask

_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def run_solver(shoe: ShoeRules, cancel: Event) -> bytes:
    environment = os.environ | _ONE_THREAD
    try:
        contents: bytes | None = ask(
            "odds.solver.helper", shoe, cancel=cancel, environment=environment
        )
    except OSError as error:
        raise SolveFailedError(error.strerror or str(error)) from error
    if contents is None:
        raise SolveCancelledError
    return contents
