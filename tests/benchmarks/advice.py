"""`python -m tests.benchmarks.advice`: advice from cold, and statistics on a long history."""

import subprocess
import sys
import time
import timeit
from statistics import median, quantiles
from types import SimpleNamespace

from blackjack_mania.coaching.statistics.all_time import KEY, AllTime
from blackjack_mania.engine.notation import spaced
from blackjack_mania.engine.tables import TABLES
from tests.play.players import records

ADVICE_LIMIT_MS = 16

# Run in a new process each time, so that no table has been read and nothing is cached.
_COLD_ADVICE = """
import sys, time
from blackjack_mania.engine.notation import parse_cards, parse_moves
from blackjack_mania.engine.record import Record
from blackjack_mania.coaching.coach import advise
from blackjack_mania.engine.tables import TABLES
cards, moves, rules = parse_cards(sys.argv[1]), parse_moves(sys.argv[2]), TABLES[sys.argv[3]]
played = Record((1000,), int(sys.argv[4]), cards, moves, rules=rules).replay()
wall, cpu = time.perf_counter(), time.process_time()
advise(played)
print(time.perf_counter() - wall, time.process_time() - cpu)
"""


def _open_choices():
    """Hands as they come, then the dearest: pairs against a 2 or an ace, and with short funds."""
    for name, rules in TABLES.items():
        for count, first_cards, purse in (12, "", 10_000), (3, "2 2 2", 4000), (3, "4 A 4", 4000):
            for record in records(
                count, slips=0.5, purse=purse, first_cards=first_cards, rules=rules
            ):
                for made in range(len(record.moves)):
                    yield spaced(record.cards), spaced(record.moves[:made]), name, str(purse)


def _advice_is_quick():
    runs = [
        subprocess.check_output([sys.executable, "-c", _COLD_ADVICE, *choice]).split()
        for choice in _open_choices()
    ]
    slowest = {}
    for column, clock in enumerate(["wall", "CPU"]):
        times = [float(run[column]) * 1000 for run in runs]
        slowest[clock] = quantiles(times, n=100)[98]
        print(
            f"cold advice, {len(times)} hands, {clock} time: median {median(times):.1f} ms,"
            f" 99th percentile {slowest[clock]:.1f} ms"
        )
    return slowest["wall"] <= ADVICE_LIMIT_MS


def _measure_statistics(count):
    """Load the saved tally and report on it, for a player who slips on one move in ten."""
    rows = [SimpleNamespace(visit=0, record=record) for record in records(count, slips=0.1)]
    saved = {}
    source = SimpleNamespace(
        last_round_id=count,
        rounds_after=lambda after, limit: rows[after : after + limit],
        read=lambda key, parse: key in saved and parse(saved[key]),
        save_value=saved.__setitem__,
    )
    start = time.process_time()
    (all_time := AllTime(source)).catch_up(count)
    rate = count / (time.process_time() - start)
    all_time.save()
    loading, reporting = (
        min(timeit.repeat(step, number=1, repeat=50)) * 1000
        for step in (lambda: AllTime(source), AllTime(source).tally.report)
    )
    print(
        f"statistics, {count} rounds: counted at {rate:,.0f} a CPU second,"
        f" {len(saved[KEY]) / 1000:.0f} kB saved, loaded in {loading:.2f} ms,"
        f" reported in {reporting:.2f} ms"
    )


def main():
    quick = _advice_is_quick()
    for count in 100, 100_000:
        _measure_statistics(count)
    return int(not quick)


if __name__ == "__main__":
    raise SystemExit(main())
