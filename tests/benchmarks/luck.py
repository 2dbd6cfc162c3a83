"""`python -m tests.benchmarks.luck [PLAYERS]`: how many three-spot players end in their band."""

import sys
from statistics import fmean, stdev

from blackjack_mania.coaching.statistics import Tally
from blackjack_mania.engine.tables import TABLES
from tests.play.players import records

_ROUNDS = 40
# The table, the stakes, and the share of moves that are picked at random.
_KINDS = [
    ("strip", (1000, 1000, 1000), 0),
    ("european", (500, 2000, 100), 0),
    ("downtown", (1000, 1000, 1000), 0.3),
]


def _report(name, stakes, slips, seed):
    tally = Tally()
    play = {"seed": seed, "slips": slips, "stake": stakes, "purse": 10**6, "rules": TABLES[name]}
    for record in records(_ROUNDS, **play):
        tally.add(record)
    return tally.report()


def _holds(kind, players):
    reports = [_report(*kind, seed) for seed in range(players)]
    inside = fmean(it.curve[-1].low <= it.net <= it.curve[-1].high for it in reports)
    luck = [it.luck for it in reports]
    errors = fmean(luck) / stdev(luck) * players**0.5
    print(f"{kind}: {inside:.1%} inside; mean luck is {errors:+.2f} standard errors from zero")
    return abs(inside - 0.95) <= 3 * (0.95 * 0.05 / players) ** 0.5 and abs(errors) <= 3


def main(players="1000"):
    held = [_holds(kind, int(players)) for kind in _KINDS]
    return int(not all(held))


if __name__ == "__main__":
    raise SystemExit(main(*sys.argv[1:]))
