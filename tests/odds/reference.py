"""The figures of an independent calculator; tests/data/odds/README.md gives the credit."""

import csv
from pathlib import Path

from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.odds import library
from blackjack_mania.odds.hands import Situation

RETURN = 1 - 0.005519966755
DEVIATION = 1.124134
# A fair run's chi-square over the ten results stays below this 999 times in 1,000.
CHI_SQUARE_LIMIT = 27.88


def rows(name):
    path = Path(__file__).parents[1] / "data" / "odds" / f"{name}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


RESULTS = {float(row["net"]): float(row["probability"]) for row in rows("round_results")}


def solved(rules):
    library.solve(rules)
    return library.odds_at(rules)


def situation(up, cards):
    return Situation(parse_cards(up)[0].points, tuple(sorted(c.points for c in parse_cards(cards))))


def chi_square(counts):
    """How far the counts of net results lie from the reference."""
    assert counts.keys() <= RESULTS.keys()
    rounds = sum(counts.values())
    return sum((counts.get(net, 0) - rounds * p) ** 2 / (rounds * p) for net, p in RESULTS.items())
