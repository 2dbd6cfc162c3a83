"""`python -m tests.benchmarks.solver`: CPU seconds to solve each named table from nothing."""

import os
import resource
import subprocess
import sys
from statistics import median

from blackjack_mania.engine.tables import TABLES

TARGETS = {2: 0.5, 4: 2.0}  # CPU seconds, by the table's most boxes.
_RUNS = 7

# A new process with no cache and no shipped file. It counts its own work and its child's, which
# starts Python and imports NumPy.
_FROM_NOTHING = """
import resource, sys, tempfile, time
from pathlib import Path
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds import cache, library
from blackjack_mania.odds.whole_game import expected_result
with tempfile.TemporaryDirectory() as folder:
    cache.path_of = lambda shoe: Path(folder, "solved.bin")
    rules, start = TABLES[sys.argv[1]], time.process_time()
    library.solve(rules)
    expected_result(library.odds_at(rules))
    child = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(time.process_time() - start + child.ru_utime + child.ru_stime)
"""
_NUMPY_IMPORT = "import time, numpy; print(time.process_time())"
_YARDSTICK = """
import time
start = time.process_time()
sum(i * i for i in range(10**7))
print(time.process_time() - start)
"""


def _seconds(code, *arguments):
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return float(subprocess.check_output([sys.executable, "-c", code, *arguments], env=one_thread))


def main():
    jobs = {"yardstick": [_YARDSTICK], "starting Python with NumPy": [_NUMPY_IMPORT]}
    jobs |= {name: [_FROM_NOTHING, name] for name in TABLES}
    # In turns, so that other load on the machine hits them all alike.
    turns = [{name: _seconds(*job) for name, job in jobs.items()} for _ in range(_RUNS)]
    seconds = {name: median(turn[name] for turn in turns) for name in jobs}
    for name, taken in seconds.items():
        print(f"{name}: {taken:.2f} s, {taken / seconds['yardstick']:.2f} times the yardstick")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(
        f"the solver's peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"
    )
    return int(any(seconds[name] > TARGETS[rules.boxes] for name, rules in TABLES.items()))


if __name__ == "__main__":
    raise SystemExit(main())
