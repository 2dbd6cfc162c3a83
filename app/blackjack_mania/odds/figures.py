"""How a table's rounds are spread under best play. Only the named tables' figures are shipped."""

import json
import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from blackjack_mania.engine.rules import Outcome, Rules
from blackjack_mania.engine.tables import name_of
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.solved import Odds
from blackjack_mania.odds.splits import mean
from blackjack_mania.odds.values import Chances, net_result
from blackjack_mania.odds.whole_game import expected_result, first_cards, round_results

NAMED_FIGURES = Path(__file__).with_name("named_figures.json")


class Figures(NamedTuple):
    """For a player who can afford every move and never insures. Results are in initial stakes."""

    expected: float
    deviation: float  # The standard deviation of a round's net result.
    # These four chances add up to 1.
    blackjack: float  # Of being dealt one, however the round ends.
    win: float
    push: float
    loss: float


@lru_cache(maxsize=256)
def figures(rules: Rules) -> Figures:
    """A table without a name must be solved, and takes about a tenth of a second the first time."""
    if name := name_of(rules):
        return Figures(**json.loads(NAMED_FIGURES.read_text(encoding="utf-8"))[name])
    return work_out_figures(odds_at(rules))


def work_out_figures(odds: Odds) -> Figures:
    results = round_results(odds)
    average = mean(results)
    variance = sum(chance * (net - average) ** 2 for net, chance in results.items())
    blackjack = sum(chance for deal, chance in first_cards(odds) if deal.is_blackjack)
    paid = results.get(
        net_result(Outcome.BLACKJACK, odds.rules), 0
    )  # No other round has that result.
    win, push, lose = Chances.of(results)
    others = (win - paid, push - (blackjack - paid), lose)
    return Figures(expected_result(odds), math.sqrt(variance), blackjack, *others)
