"""`python -m tests.benchmarks.monkey`: long runs of the monkey, and of spoilt saved values."""

import argparse
import os
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import patch

os.environ.update(QT_QPA_PLATFORM="offscreen", BLACKJACK_MANIA_SILENT="1")

from PySide6.QtCore import qInstallMessageHandler

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.journal.check import check
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.testing import opening
from tests.ui import states
from tests.ui.blank_pictures import blank_pictures
from tests.ui.monkey import Monkey
from tests.ui.spare_engine import SharedScene, destroy_spare
from tests.ui.spoiling import play_a_little_of_everything, survive

# On these the game waits for a choice about its data, so no plain way leads back to the table.
_DEAD_ENDS = {"recovery", "out-of-service", "operator-damaged", "backing-up"}
_WALKS = [name for name in vars(states) if name.endswith("_states") and name != "all_states"]
_OUT_OF_REACH = {"recovery", "out-of-service", "transfer"}


def passes(name, work):
    warnings = []
    qInstallMessageHandler(lambda _kind, _context, text: warnings.append(text))
    try:
        work()
    except Exception:
        warnings.append(traceback.format_exc())
    for warning in dict.fromkeys(warnings):
        print(f"{name}: {warning}", flush=True)
    print(f"{name}: {'FAILED' if warnings else 'passed'}", flush=True)
    return not warnings


def from_the_start(asked, scratch, seen):
    for seed in range(asked.seed, asked.seed + asked.runs):
        monkey = Monkey(seed, scratch / f"monkey-{seed}", terminal=bool(seed % 2))
        yield passes(f"Monkey {seed}", partial(monkey.run, asked.steps))
        seen += monkey.pages + monkey.modes


def from_every_screen(asked, scratch, seen):
    """Chance seldom reaches the end of a match, so it also begins wherever states.py leads."""
    begun = set()
    for walk in (getattr(states, name) for name in asked.walks if asked.romp):
        for turn in count():
            folder = scratch / f"{walk.__name__}-{turn}"
            with closing(walk("en", folder)) as walking:
                for state, table in walking:
                    now = table.state
                    screen = now["page"] or (now["mode"], now["phase"], len(now["boxes"]) > 4)
                    if screen not in begun and state not in _DEAD_ENDS:
                        break
                else:
                    break
                begun.add(screen)
                monkey = Monkey(f"{asked.seed} {state}", folder, terminal=False)
                yield passes(f"Monkey from {state}", partial(monkey.romp, table, asked.romp))
                seen += monkey.pages + monkey.modes
            yield passes(f"The data after {state}", partial(_check_journals, folder))


def _check_journals(folder):
    for journal in folder.rglob(JOURNAL):
        assert (result := check(journal.parent)).ok, result.problem
    for log in folder.rglob("errors.log"):
        assert "Traceback" not in (errors := log.read_text("utf-8")), errors


def with_spoilt_values(asked, scratch, _seen):
    sample = asked.spoilt and play_a_little_of_everything(scratch / "sample")
    for seed in range(asked.seed, asked.seed + asked.spoilt):
        yield passes(f"Spoilt {seed}", partial(survive, sample, scratch / f"spoilt-{seed}", seed))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first one")
    parser.add_argument("--runs", type=int, default=4, help="odd seeds use a terminal")
    parser.add_argument("--steps", type=int, default=2000, help="in each run")
    parser.add_argument("--romp", type=int, default=60, help="steps from each screen")
    parser.add_argument("--walks", nargs="+", choices=_WALKS, default=_WALKS, help="only these")
    parser.add_argument("--spoilt", type=int, default=100, help="journals with every value changed")
    asked, results, seen = parser.parse_args(), [], Counter()
    with tempfile.TemporaryDirectory() as scratch:
        results += from_the_start(asked, Path(scratch), seen)
        with blank_pictures(), patch.object(opening, "table_scene", SharedScene):
            results += from_every_screen(asked, Path(scratch), seen)
            results += with_spoilt_values(asked, Path(scratch), seen)
        destroy_spare()
    pages = {page.name.lower().replace("_", "-") for page in Page if page is not Page.NONE}
    missed = pages - {*seen}
    print(f"Steps by page and by activity: {dict(seen.most_common())}")
    print(f"Pages not reached: {', '.join(sorted(missed)) or 'none'}")
    print(f"{sum(results)} of {len(results)} runs passed.")
    raise SystemExit(
        not all(results) or bool(asked.romp and asked.walks == _WALKS and missed - _OUT_OF_REACH)
    )


if __name__ == "__main__":
    main()
