"""`python -m tests.benchmarks.player_kills`: kill each change of players at its every step.

A step is a call to the file system or to SQLite. The process kills itself just before one.
"""

import os
import shutil
import signal
import subprocess
import sys
from collections import Counter
from contextlib import closing
from io import IOBase
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from blackjack_mania.cli.progress import Progress
from blackjack_mania.engine.shoe import ShuffledShoe
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players import changes, moving
from blackjack_mania.play.players.roster import Player, read_roster
from tests.journal.playing import LONG_CARDS, SetClock, play, play_randomly
from tests.play.belongings import every_row, no_progress, standing

_ROOT = Path(__file__).parents[2]
CHANGES = ("switch", "backup", "restore", "removal", "afresh")
_FILE = "moved.bjmania"
_SYSTEM_CALLS = {"open", "replace", "rename", "fsync", "mkdir", "unlink", "rmdir", "sendfile"}
_ON_AN_OBJECT = {"execute", "backup", "write", "close"}


def prepare(place):
    """Two players, each in the middle of a round, and a backup of the second."""
    data = place / "data"
    for number, name in enumerate(("Ann", "Ben"), 1):
        with closing(Journal.open(changes.add_beginner(data, name, "en").folder_in(data))) as kept:
            play_randomly(kept, 3 * number, seed=number)
            play(kept, LONG_CARDS, "yes split")
    moving.back_up(data, Player(2, "Ben"), place / _FILE, no_progress)


def _change(place, name):
    """As the window makes it."""
    data = place / "data"
    if name == "backup":  # Over the older backup, which must never be left torn.
        return lambda: moving.back_up(data, Player(1, "Ann"), place / _FILE, no_progress)
    if name == "restore":
        return lambda: moving.restore(data, place / _FILE, "Cyd", no_progress)

    from blackjack_mania.bridge.backend import Backend
    from blackjack_mania.bridge.page_list import Page
    from blackjack_mania.gui.chart_pdf import chart_pdf
    from blackjack_mania.gui.display import application
    from blackjack_mania.play.settings import Settings
    from blackjack_mania.session.setup import Setup

    application()
    backend = Backend(
        Setup(data, ShuffledShoe(), SetClock()), Settings("en"), _ROOT / "resources", chart_pdf
    )
    backend.open()
    backend.navigation.open(Page.PLAYERS)
    players = backend.pages.people.players
    if name == "switch":
        return lambda: players.choose(2)
    players.ask_to_remove(1) if name == "removal" else players.ask_to_start_afresh()
    return players.confirm


def _die_before(step, change):
    """Prints how many steps there were, if it lives."""
    steps = 0

    def count(_frame, event, called):
        nonlocal steps
        if event == "c_call":
            on_object = isinstance(called.__self__, Connection | IOBase)
            if called.__name__ in (_ON_AN_OBJECT if on_object else _SYSTEM_CALLS):
                steps += 1
                if steps == step:
                    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    sys.setprofile(count)
    change()
    sys.setprofile(None)
    print(steps, flush=True)
    os._exit(0)


def _run(template, place, name, step):
    shutil.copytree(template, place)
    command = [sys.executable, "-m", "tests.benchmarks.player_kills", place, name, str(step)]
    scratch = dict.fromkeys(("TMPDIR", "TEMP"), str(place))
    environment = os.environ | scratch | {"QT_QPA_PLATFORM": "offscreen"}
    return subprocess.run(command, cwd=_ROOT, env=environment, stdout=subprocess.PIPE, check=False)


def _outcome(place):
    """The players, every card and move of theirs, and the same for what the backup file holds."""
    data, elsewhere = place / "data", place / "elsewhere"
    moving.restore(elsewhere, place / _FILE, "Moved", no_progress)
    folders = [*(it.folder_in(data) for it in read_roster(data).everyone), elsewhere]
    rounds = [[row for row in every_row(it) if 'INTO "rounds"' in row] for it in folders]
    return *standing(data), rounds


def run_kills(scratch, name, pick=lambda steps: steps):
    """`pick` chooses among the steps. Returns how many kills left which state."""
    template = scratch / "template"
    prepare(template)
    steps = range(1, int(_run(template, scratch / "whole", name, 0).stdout) + 1)
    before = _outcome(shutil.copytree(template, scratch / "before"))
    after = _outcome(scratch / "whole")
    assert before != after
    # The player at the table is removed only once another has taken their seat.
    allowed = {"not made": before, "made": after}
    if name == "removal":
        allowed["only switched"] = (after[0], *before[1:])
    tally = Counter()
    with Progress(name) as progress:
        for step in pick(steps):
            place = scratch / str(step)
            killed = _run(template, place, name, step)
            assert killed.returncode and not killed.stdout, f"it outlived step {step}"
            found = _outcome(place)
            matching = [state for state, outcome in allowed.items() if outcome == found]
            assert matching, f"a kill before step {step} of the {name} left {found[:2]}"
            tally.update(matching)
            # What the kill left behind must not stand in the way of the next change.
            moving.restore(place / "data", place / _FILE, "Later", no_progress)
            progress(step, len(steps))
    return tally


def main(arguments):
    if arguments:
        place, name, step = arguments
        _die_before(int(step), _change(Path(place), name))
    for name in CHANGES:
        with TemporaryDirectory() as scratch:
            tally = run_kills(Path(scratch), name)
        print(f"{name}: {tally.total()} kills lost nothing: {dict(tally)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
