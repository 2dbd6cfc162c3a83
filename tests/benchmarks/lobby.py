"""`python -m tests.benchmarks.lobby`: how soon the lobby shows the cost of a change of rule."""

import gc
import os
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtCore import QMetaObject

from blackjack_mania.engine.rules import RULES
from blackjack_mania.testing import open_table

SHOWN_LIMIT, FRAME = 0.5, 1 / 60
_CHANGES = 200


def _change(table, name):
    """CPU seconds for which the press holds up the scene, and seconds until its cost is drawn."""
    option = table.item(name)
    began, cpu = perf_counter(), thread_time()
    QMetaObject.invokeMethod(option, "activate")
    held = thread_time() - cpu
    assert option.property("lit")
    table.window.grabWindow()
    return held, perf_counter() - began


def _first_opening(table, name):
    began = thread_time()
    table.tap(name, wait=False)
    table.window.grabWindow()
    print(f"The first tap on {name}, drawn: {(thread_time() - began) * 1000:.0f} CPU ms")
    table.settle()


def main():
    os.environ.setdefault("BLACKJACK_MANIA_SILENT", "1")
    names = [f"rule-{key}-{value}" for key, rule in RULES.items() for value in rule.choices]
    random, times = Random(1), []
    with TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache  # No table is solved, as on a new machine.
        with open_table(size=(1920, 1080), language="en", strict=True) as table:
            gc.freeze()  # As the real launch does.
            _first_opening(table, "lobby")
            _first_opening(table, "tab-rules")
            while len(times) < _CHANGES:
                if not table.checked(name := random.choice(names)):
                    times.append(_change(table, name))
    held, shown = zip(*times, strict=True)
    for what, taken in (("Cost drawn after", shown), ("Scene held up, CPU", held)):
        print(f"{what}: median {median(taken) * 1000:.1f} ms, longest {max(taken) * 1000:.1f} ms")
    return int(max(shown) > SHOWN_LIMIT or max(held) > FRAME)


if __name__ == "__main__":
    raise SystemExit(main())
