"""Every table's figures under best play, as the solver stored them. Reading them solves nothing."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import rule_values

FIGURES = Path(__file__).with_name("table_figures.csv")
RULE_BOOK_RESULTS = Path(__file__).with_name("rule_book_results.json")


class Figures(NamedTuple):
    """For a player who can afford every move and never insures. Results are in initial stakes."""

    expected: float
    deviation: float
    # These four chances add up to 1.
    blackjack: float  # Of being dealt one, however the round ends.
    win: float
    push: float
    loss: float


def row_label(rules: Rules) -> str:
    return " ".join(map(str, rule_values(rules).values()))


@cache
def figures(rules: Rules = RULE_BOOK) -> Figures:
    """Raises KeyError for rules that cannot be played."""
    _, found, rest = FIGURES.read_text(encoding="utf-8").partition(f"\n{row_label(rules)},")
    if not found:
        raise KeyError(rules)
    return Figures(*map(float, rest.partition("\n")[0].split(",")))


def best_play_return(rules: Rules = RULE_BOOK) -> float:
    """What comes back for each unit of initial stake: 0.99..."""
    return 1 + figures(rules).expected


def round_deviation(rules: Rules = RULE_BOOK) -> float:
    """The standard deviation of a round's net result, in initial stakes."""
    return figures(rules).deviation


def rule_book_results() -> dict[float, float]:
    """The exact chance of each net result of a round."""
    stored = json.loads(RULE_BOOK_RESULTS.read_text(encoding="utf-8"))
    return {float(net): chance for net, chance in stored.items()}
