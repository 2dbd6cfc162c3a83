"""Spreads jobs over helper processes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import cycle
from typing import Any, TypeVar

from blackjack_mania.system.helper import Helper, HelperLostError
from blackjack_mania.system.helper_side import Parent

Result = TypeVar("Result")
_JOBS_AHEAD = 4  # For each helper. It never waits for work, and any number of jobs fits in memory.


def serve(parent: Parent) -> None:
    parent.answer_with(lambda work, job: work(*job))


def in_parallel(
    work: Callable[..., Result], jobs: Iterable[tuple[Any, ...]], workers: int
) -> Iterator[Result]:
    """`work(*job)` for each job, in order. This process takes over a lost helper's share."""

    def result(helper: Helper, job: tuple[Any, ...]) -> Result:
        try:
            answer: Result = helper.receive()
        except HelperLostError:
            return work(*job)
        return answer

    with ExitStack() as running:
        helpers = [running.enter_context(Helper("coaching.worker_pool")) for _ in range(workers)]
        waiting: deque[tuple[Helper, tuple[Any, ...]]] = deque()
        for helper, job in zip(cycle(helpers), jobs):
            helper.send(work, job)
            waiting.append((helper, job))
            if len(waiting) >= _JOBS_AHEAD * workers:
                yield result(*waiting.popleft())
        while waiting:
            yield result(*waiting.popleft())
