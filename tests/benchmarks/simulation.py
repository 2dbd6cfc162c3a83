"""`python -m tests.benchmarks.simulation [ROUNDS [SEED [TABLE...]]]`: long runs at each table."""

import json
import os
import subprocess
import sys

from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds.figures import figures
from tests.odds.reference import CHI_SQUARE_LIMIT, chi_square


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _agrees(name: str, rounds: str, seed: str) -> bool:
    options = ["--table", name, "--rounds", rounds, "--seed", seed, "--json"]
    start, table = _children_seconds(), figures(TABLES[name])
    run = json.loads(
        subprocess.check_output([sys.executable, "-m", "blackjack_mania", "simulate", *options])
    )
    errors = (run["rtp"] - 1 - table.expected) / run["standard_error"]
    print(f"{name}: return {run['rtp']:.4%}, standard error {run['standard_error']:.4%}")
    print(f"  {errors:+.2f} standard errors from the exact {1 + table.expected:.4%}")
    seen = run["standard_error"] * run["rounds"] ** 0.5
    print(f"  deviation {seen:.4f}, expected {table.deviation:.4f}")
    if cpu := _children_seconds() - start:  # Windows does not report it.
        print(f"  {run['rounds'] / cpu:,.0f} rounds a CPU second")
    misfit = 0.0
    if name == "mania":  # Only there is the chance of each net result known exactly.
        misfit = chi_square({float(net): count for net, count in run["results"].items()})
        print(f"  chi-square {misfit:.2f} with 9 degrees of freedom")
    return abs(errors) <= 3 and misfit <= CHI_SQUARE_LIMIT


def main(rounds: str = "10000000", seed: str = "1", *names: str) -> int:
    agreed = [_agrees(name, rounds, seed) for name in names or TABLES]
    return int(not all(agreed))


if __name__ == "__main__":
    raise SystemExit(main(*sys.argv[1:]))
