"""`python -m tests.benchmarks.learning`: review pace, opening Learn, and a model learner."""

import os
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from blackjack_mania.testing import open_table
from tests.benchmarks.journal import make_journal
from tests.coaching import forgetful
from tests.ui.helpers import backend, taps, wait_until
from tests.ui.learning import right_move

NEXT_HAND_LIMIT, OPENING_LIMIT = 0.5, 1.5
_SIZES, _SEEDS = (100, 100_000), range(5)


def _next_hand_is_quick():
    """From the touch on a right answer until the next hand's buttons take a press."""
    waits = []
    with open_table(speed="normal") as table:
        game = backend(table).game
        taps(table, "learn review")
        for _ in range(19):
            move, began = right_move(table), perf_counter()
            table.tap(move, wait=False)
            wait_until(lambda: game.state.ready)
            waits.append(perf_counter() - began)
    print(f"The next review hand: median {median(waits):.2f} s, longest {max(waits):.2f} s")
    return max(waits) <= NEXT_HAND_LIMIT


def _opening_time(folder, then_count):
    """CPU seconds from the touch until the page is drawn, as the first opening of a sitting."""
    with open_table(data_dir=folder) as table:
        pages = backend(table).pages
        wait_until(lambda: not pages.statistics.counting, 600)
        began = process_time()
        table.tap("learn", wait=False)
        table.window.grabWindow()
        opened = process_time()
        if then_count:
            wait_until(lambda: not pages.pupil.counting, 600)
            print(f"Counting {int(folder.name):,} rounds: {process_time() - opened:.1f} CPU s")
        return opened - began


def _opening_is_quick():
    with TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in _SIZES]
        for folder, size in zip(folders, _SIZES, strict=True):
            make_journal(folder, size)
        _opening_time(folders[0], False)  # The process's first opening loads code.
        ratios = []
        for state in ("not yet counted", "counted"):
            turns = [[_opening_time(folder, False) for folder in folders] for _ in range(5)]
            few, many = (median(times) for times in zip(*turns, strict=True))
            ratios.append(many / few)
            print(f"Opening Learn, rounds {state}: {few * 1000:.0f} ms, and {ratios[-1]:.2f} x")
            for folder in folders if state != "counted" else ():
                _opening_time(folder, True)
    return max(ratios) <= OPENING_LIMIT


def _show_learners():
    for half_life in (1, 2, 7):
        for method in (forgetful.reviews, forgetful.uniform_drills):
            hands = [forgetful.hands_to_reach(3, method, s, 100, half_life) for s in _SEEDS]
            print(f"Hands to a cost of 3, half-life {half_life}, {method.__name__}: {hands}")


def main():
    os.environ.setdefault("BLACKJACK_MANIA_SILENT", "1")
    _show_learners()
    return int(not all([_next_hand_is_quick(), _opening_is_quick()]))


if __name__ == "__main__":
    raise SystemExit(main())
