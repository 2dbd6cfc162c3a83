"""The running counts that a player gave when asked, and when to ask again."""

import json
from typing import NamedTuple

from blackjack_mania.system.shapes import Count, from_json

KEY = "count-checks"
_MOST_KEPT = 60  # More than two shoes can hold.
_FEWEST_ROUNDS, _MORE_ROUNDS = 4, 4  # From one question to the next.


class CountCheck(NamedTuple):
    round_id: Count  # The round after which it was asked.
    said: int | None  # None if the player did not know.
    running: int

    @property
    def is_right(self) -> bool:
        return self.said == self.running


def parse(text: str) -> list[CountCheck]:
    return from_json(list[CountCheck], text)


def text_with(checks: list[CountCheck], check: CountCheck) -> str:
    earlier = [it for it in checks if it.round_id < check.round_id]
    return json.dumps([*earlier, check][-_MOST_KEPT:])


def is_due(checks: list[CountCheck], first_id: int, last_id: int, is_spent: bool) -> bool:
    """Every four to seven rounds of the shoe that has these rounds, and at its end."""
    latest = max([first_id - 1, *(it.round_id for it in checks if it.round_id <= last_id)])
    wait = 1 if is_spent else _FEWEST_ROUNDS + latest * latest // 3 % _MORE_ROUNDS
    return last_id - latest >= wait
