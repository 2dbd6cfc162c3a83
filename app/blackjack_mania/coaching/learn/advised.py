"""The real rounds in which the coach showed the best move. They say nothing of the player."""

import json
from bisect import bisect_right
from contextlib import suppress

KEY = "advised-rounds"
_MOST_RUNS = 2000


class AdvisedRounds:
    def __init__(self, text: str | None) -> None:
        self._runs: list[tuple[int, int]] = []  # Each is a first and a last round, in order.
        with suppress(ValueError, TypeError, OverflowError, RecursionError):
            self._runs = [(int(first), int(last)) for first, last in json.loads(text or "[]")]

    def __contains__(self, round_id: int) -> bool:
        place = bisect_right(self._runs, round_id, key=lambda run: run[0])
        return place > 0 and round_id <= self._runs[place - 1][1]

    def text_with(self, latest_round: int) -> str:
        runs, first = self._runs[-_MOST_RUNS:], latest_round
        if runs and runs[-1][1] >= latest_round - 1:
            first, _ = runs.pop()
        return json.dumps([*runs, (first, latest_round)], separators=(",", ":"))
