"""Runs the solver as a helper process, so that NumPy never enters the game's."""

import os
from contextlib import ExitStack
from threading import Event
from typing import Any

from blackjack_mania.odds.errors import SolveCancelledError, SolveFailedError
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.system.helper import Helper, HelperLostError, ask

_MODULE = "odds.solver.helper"
_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# glibc would hand each large array's memory back at once, and asking for it again takes a third
# of the solver's time.
_KEEP_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(2**27), "MALLOC_MMAP_THRESHOLD_": str(2**25)}


def solver_environment() -> dict[str, str]:
    return os.environ | _ONE_THREAD | _KEEP_MEMORY


def ask_solver(job: str, *arguments: object, cancel: Event) -> Any:
    """From a process that ends with its answer. `solver/helper.py` lists the jobs."""
    try:
        answer = ask(_MODULE, job, *arguments, cancel=cancel, environment=solver_environment())
    except OSError as error:
        raise SolveFailedError(error.strerror or str(error)) from error
    if answer is None:
        raise SolveCancelledError
    return answer


def run_solver(shoe: ShoeRules, cancel: Event) -> bytes:
    return bytes(ask_solver("shoe", shoe, cancel=cancel))


class WarmSolver:
    """A solver that stays between questions. One thread asks and rests it; any may `cancel`."""

    def __init__(self) -> None:
        self._running = ExitStack()
        self._helper: Helper | None = None
        self._cancelled = False

    @property
    def is_running(self) -> bool:
        return self._helper is not None

    def ask(self, job: str, *arguments: object) -> Any:
        """It starts the process if need be, and replaces a lost one once."""
        try:
            try:
                return self._exchange(job, *arguments)
            except HelperLostError:
                self.rest()
                return self._exchange(job, *arguments)
        except OSError as error:
            self.rest()
            raise SolveFailedError(error.strerror or str(error)) from error

    def rest(self) -> None:
        """Ends the process, until the next question."""
        self._helper = None
        self._running.close()

    def cancel(self) -> None:
        """For good. A question that is waiting raises SolveCancelledError."""
        self._cancelled = True
        if helper := self._helper:
            helper.kill()

    def _exchange(self, *question: object) -> Any:
        if self._helper is None and not self._cancelled:
            started = Helper(_MODULE, environment=solver_environment())
            self._helper = self._running.enter_context(started)
        if self._cancelled or self._helper is None:
            self.rest()
            raise SolveCancelledError
        self._helper.send(*question)
        return self._helper.receive()
