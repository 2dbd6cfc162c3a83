"""`python tests/benchmarks/driver.py`: how long a test takes to open a table and to play a round.

It uses only the public interface, so it also measures an installed release.
"""

import os
import time
from statistics import median

from blackjack_mania.testing import open_table


def once():
    began = time.perf_counter()
    with open_table(cards="10 9 10 8", language="en") as table:
        opened = time.perf_counter()
        for name in ("spot", "deal", "stand"):
            table.tap(name)
        return opened - began, time.perf_counter() - opened


if __name__ == "__main__":
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "BLACKJACK_MANIA_SILENT": "1"}
    first, *later = (once() for _ in range(41))
    for name, (opening, playing) in (
        ("The first table", first),
        ("Median of 40 more", map(median, zip(*later, strict=True))),
    ):
        print(f"{name}: opens in {opening * 1000:.0f} ms, a round in {playing * 1000:.0f} ms")
