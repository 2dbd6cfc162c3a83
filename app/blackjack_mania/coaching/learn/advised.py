"""The real rounds in which the coach showed the best move. They say nothing of the player."""

import json
from bisect import bisect_right

from blackjack_mania.journal.journal import Journal
from blackjack_mania.system.shapes import Count, from_json

KEY = "advised-rounds"
_MOST_RUNS = 2000


class AdvisedRounds:
    def __init__(self, runs: list[tuple[int, int]]) -> None:
        self._runs = runs  # Each is a first and a last round, in order.

    @classmethod
    def read(cls, journal: Journal) -> "AdvisedRounds":
        return cls(journal.read(KEY, lambda text: from_json(list[tuple[Count, Count]], text)) or [])

    def __contains__(self, round_id: int) -> bool:
        place = bisect_right(self._runs, round_id, key=lambda run: run[0])
        return place > 0 and round_id <= self._runs[place - 1][1]

    def text_with(self, latest_round: int) -> str:
        runs, first = self._runs[-_MOST_RUNS:], latest_round
        if runs and runs[-1][1] >= latest_round - 1:
            first, _ = runs.pop()
        return json.dumps([*runs, (first, latest_round)], separators=(",", ":"))
