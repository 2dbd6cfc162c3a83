"""The solver's process. Each question names its job, and gives that job's arguments."""

from collections.abc import Callable

from blackjack_mania.odds.solver import boxes, indices
from blackjack_mania.system.helper_side import Parent

_JOBS: dict[str, Callable[..., object]] = {"shoe": boxes.solve, "indices": indices.work_out}


def serve(parent: Parent) -> None:
    parent.answer_with(lambda job, *arguments: _JOBS[job](*arguments))
