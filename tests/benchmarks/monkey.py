"""`python -m tests.benchmarks.monkey`: long runs of the monkey, and of spoilt saved values."""

import argparse
import os
import tempfile
import traceback
from collections import Counter
from pathlib import Path

os.environ.update(QT_QPA_PLATFORM="offscreen", BLACKJACK_MANIA_SILENT="1")

from PySide6.QtCore import qInstallMessageHandler

from tests.ui.monkey import Monkey
from tests.ui.spoiling import play_a_little_of_everything, survive


def passes(name, work):
    warnings = []
    qInstallMessageHandler(lambda _kind, _context, text: warnings.append(text))
    try:
        work()
    except Exception:
        warnings.append(traceback.format_exc())
    for warning in dict.fromkeys(warnings):
        print(f"{name}: {warning}", flush=True)
    return not warnings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument(
        "--runs", type=int, default=10, help="of the monkey; odd seeds use a terminal"
    )
    parser.add_argument("--steps", type=int, default=2000, help="in each run")
    parser.add_argument("--spoilt", type=int, default=200, help="journals with every value changed")
    asked, results, pages = parser.parse_args(), [], Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(asked.first_seed, asked.first_seed + asked.runs):
            monkey = Monkey(seed, Path(scratch, f"monkey-{seed}"), terminal=bool(seed % 2))
            results.append(passes(f"Monkey {seed}", lambda it=monkey: it.run(asked.steps)))
            pages += monkey.pages + monkey.modes
        play_a_little_of_everything(sample := Path(scratch, "sample"))
        for seed in range(asked.first_seed, asked.first_seed + asked.spoilt):
            folder = Path(scratch, f"spoilt-{seed}")
            results.append(passes(f"Spoilt {seed}", lambda f=folder, s=seed: survive(sample, f, s)))
    print(f"Steps by page and by activity: {dict(pages.most_common())}")
    print(f"{sum(results)} of {len(results)} runs passed.")
    raise SystemExit(not all(results))


if __name__ == "__main__":
    main()
