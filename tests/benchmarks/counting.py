"""`python -m tests.benchmarks.counting [speed|statistics|luck|ramp]...`: the lasting shoe.

`speed` is the default and takes under a minute. The others play long runs, and take minutes.
"""

import json
import math
import os
import resource
import subprocess
import sys
import time
import timeit
from statistics import mean, median, quantiles, stdev
from threading import Event
from types import SimpleNamespace

from blackjack_mania.odds.solving import WarmSolver, ask_solver, solver_environment

if os.environ != solver_environment():  # The solver runs in this process too, and must run alike.
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], solver_environment())

from blackjack_mania.coaching.counting.outlook import prospects
from blackjack_mania.coaching.exact_cards import hand_question
from blackjack_mania.coaching.statistics.all_time import AllTime
from blackjack_mania.coaching.statistics.review import review
from blackjack_mania.engine.count import USUAL_RAMP
from blackjack_mania.engine.tables import TABLES, rules_from
from blackjack_mania.odds.solved import ShoeRules
from blackjack_mania.odds.solver import boxes, helper
from tests.counting.counters import UNIT, answered, lasting_records
from tests.play.players import records

VEGAS = TABLES["vegas"]
ONE_DECK = rules_from("single-deck", {"penetration": 50, "blackjack_pays": "3:2"})


def _cpu(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def _advice():
    """Every choice of 600 rounds, as they come, and then the splits alone."""
    rounds = lasting_records(600, VEGAS)
    asked = [hand_question(it) for each in rounds for it, _ in zip(each.states(), each.moves)]  # noqa: B905
    solver, wall = WarmSolver(), []
    solver.ask("hand", VEGAS, *asked[0].details)
    for question in asked:
        start = time.perf_counter()
        solver.ask("hand", VEGAS, *question.details)
        wall.append(1000 * (time.perf_counter() - start))
    solver.rest()
    cpu = [1000 * _cpu(helper.answer, "hand", VEGAS, *it.details) for it in asked]
    pairs = [ms for ms, it in zip(cpu, asked, strict=True) if it.details[0].is_pair]
    for name, times in ("wall, through the pipe", wall), ("CPU", cpu), ("CPU, pairs alone", pairs):
        slow = quantiles(times, n=100, method="inclusive")[98]
        print(
            f"advice, {len(times)} hands, {name}: median {median(times):.1f} ms, 99% {slow:.1f} ms"
        )
    return median(wall) <= 16 and quantiles(wall, n=100)[98] <= 100


def _whole_shoe():
    lefts = [it.left.by_points for it in lasting_records(45, VEGAS) if it.left][::5]
    for _ in range(2):
        boxes.solve(ShoeRules.of(VEGAS), lefts[0])
    ratios = [
        _cpu(boxes.solve, ShoeRules.of(VEGAS), left, False)
        / _cpu(lambda: sum(i * i for i in range(10**7)))
        for left in lefts
    ]
    print(f"every value of a shoe, warm: {median(ratios):.3f} times the yardstick")
    return median(ratios) <= 0.13


def _indices():
    def children():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start, rules = children(), TABLES["atlantic-city"]._replace(resplit_aces=True)
    ask_solver("indices", rules, cancel=Event())
    print(f"a table's indices, with the solver's start: {(taken := children() - start):.2f} CPU s")
    return taken <= 3


def speed():
    return all([_advice(), _whole_shoe(), _indices()])


def _opening(name, played):
    rows, saved = [SimpleNamespace(visit=0, record=record) for record in played], {}
    source = SimpleNamespace(
        last_round_id=len(rows),
        rounds_after=lambda after, limit: rows[after : after + limit],
        read=lambda key, parse: key in saved and parse(saved[key]),
        save_value=saved.__setitem__,
    )
    all_time, start = AllTime(source), time.process_time()
    while all_time.behind:
        answered(all_time.catch_up, 25)
    rate = len(rows) / (time.process_time() - start)
    all_time.save()

    def reopen():
        AllTime(source).tally.report()

    taken = 1000 * min(timeit.repeat(reopen, timer=time.process_time, number=1, repeat=20))
    print(f"{name}: opened in {taken:.1f} ms; counted from nothing at {rate:,.0f} rounds a CPU s")
    return taken


def statistics(count=100_000):
    fresh = _opening("mania", records(count, slips=0.03))
    return _opening("vegas, counted", lasting_records(count, VEGAS, slips=0.03)) <= 1.5 * fresh


def luck(count=50_000):
    errors = []
    for name, rules in ("vegas", VEGAS), ("one deck", ONE_DECK):
        for player, way in ("flat", {"ramp": (1,), "counted": False}), ("counter", {}):
            reviews = (
                answered(review, it) for it in lasting_records(count, rules, slips=0.01, **way)
            )
            each = [(it.played.returned - it.played.staked - it.expected) / UNIT for it in reviews]
            error = stdev(each) / math.sqrt(count)
            print(
                f"{name}, {player}: luck {100 * mean(each):+.2f} ± {100 * error:.2f} units in 100"
            )
            errors.append(mean(each) / error)
    return max(map(abs, errors)) <= 3


def ramp(count=500_000):
    errors = []
    for options, rules in (
        ("--table vegas", VEGAS),
        (
            "--table single-deck --rule penetration=50 --rule blackjack_pays=3:2",
            ONE_DECK,
        ),
    ):
        command = f"-m blackjack_mania simulate --json --seed 1 --rounds {count} {options}".split()
        run = json.loads(subprocess.check_output([sys.executable, *command, "--ramp=1 2 4 8 12"]))
        page = answered(prospects, rules, UNIT, USUAL_RAMP, 10**5).ramp
        error = 100 * run["standard_error"] * run["average_stake"]
        print(
            f"{options}: simulate {100 * run['per_round']:+.2f} ± {error:.2f} units in 100 rounds,"
            f" average stake {run['average_stake']:.3f};"
            f" the page {page.mean:+.2f} ± {page.error:.2f}, {page.average_stake / UNIT:.3f}"
        )
        errors.append((100 * run["per_round"] - page.mean) / math.hypot(error, page.error))
    return max(map(abs, errors)) <= 3


if __name__ == "__main__":
    measures = {it.__name__: it for it in (speed, statistics, luck, ramp)}
    met = [measures[name]() for name in sys.argv[1:] or ["speed"]]
    raise SystemExit(not all(met))
