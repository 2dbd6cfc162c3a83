"""`python -m tests.benchmarks.soak [VISITS ROUNDS KILLS]`: weeks of a terminal's life.

The first runs are killed at random moments. The last one plays all that is left, so that its
memory can be watched, and then reads the operator's meters off the screen. Between the random
visits come those of soak_scenes.py: closing time, summer time, a clock set back and the rest.
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from PySide6.QtCore import qInstallMessageHandler

from blackjack_mania.engine.rules import MINIMUM_STAKE
from blackjack_mania.journal.check import check
from blackjack_mania.journal.reader import Reader
from blackjack_mania.session.visits import Service
from blackjack_mania.terminal.meters import meters_by_day
from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import open_table
from tests.benchmarks.process import megabytes
from tests.benchmarks.soak_scenes import CONFIG, IDLE, MAX_VOLUME, NOON, SCENES, ZONE
from tests.ui.helpers import (
    PIN,
    backend,
    cents,
    enter_pin,
    hold_corner,
    open_menu,
    set_calendar,
    taps,
)
from tests.ui.monkey import random_input

_NEXT = ("no", "stand", "repeat", "deal", "spot")
_VISITS_BETWEEN_SCENES = 10
# A terminal that starts behind its own journal distrusts the clock, and ignores its hours.
_AFTER_EVERY_SCENE = "2027-06-01 12:00"


def _visit(table, chance, rounds):
    journal, kiosk = backend(table).session.journal, backend(table).kiosk
    goal = journal.last_round_id + rounds
    if kiosk.state.service is Service.ATTRACT:
        table.tap(chance.choice(("language-sk", "language-en")))
    while journal.last_round_id < goal and kiosk.state.service is Service.VISIT:
        assert max(backend(table).speaker._levels[:3]) <= MAX_VOLUME / 100 + 1e-9
        if journal.purse < MINIMUM_STAKE and not backend(table).game.seat.in_round:
            table.advance(3)
        elif chance.random() < 0.06:
            random_input(table, chance, wait=False)
            backend(table).preferences.edit("speed", "instant")
            table.settle()
        elif control := next(filter(table.available, _NEXT), None):
            risky = control == "stand" and chance.random() < 0.4
            table.tap(chance.choice(("hit", "hit", "double", "split")) if risky else control)
        else:
            table.tap("close" if table.available("close") else "acknowledge")
    if chance.random() < 0.5 and table.available("end-visit"):
        taps(table, "end-visit leave")
    else:
        table.tap("repeat")  # Walk away in the middle of a round.
        table.advance(IDLE + 20)
        table.settle()


def _to_attract_screen(table):
    """A killed run may have left a visit, or the terminal closed."""
    set_calendar(table, NOON)
    if backend(table).venue.state.switched_off:
        open_menu(table)
        taps(table, "closed-switch close")
    table.advance(IDLE + 20)


def _play_scene(table, scene):
    set_calendar(table, NOON)
    scene(table)
    table.settle()
    assert table.available("begin"), scene.__name__


def play(folder, seed, visits, rounds):
    qInstallMessageHandler(lambda _kind, _context, text: print(text, file=sys.stderr, flush=True))
    chance, memory = random.Random(seed), []
    place = {"data_dir": folder, "terminal": folder / "terminal.toml", "size": (844, 480)}
    with open_table(now=_AFTER_EVERY_SCENE, **place) as table:
        print("open", flush=True)
        meters = backend(table).session.journal.meters
        _to_attract_screen(table)
        for scene in chance.sample(SCENES, len(SCENES)):
            _play_scene(table, scene)
        while meters().visits < visits or meters().rounds < rounds:
            if meters().visits % _VISITS_BETWEEN_SCENES == 0:
                _play_scene(table, chance.choice(SCENES))
            set_calendar(table, NOON)
            share = (rounds - meters().rounds) / max(1, visits - meters().visits)
            _visit(table, chance, max(1, round(share * chance.uniform(0.2, 1.8))))
            memory.append(round(megabytes(), 1))
        hold_corner(table)
        enter_pin(table, PIN)
        counts = {
            n: int("".join(filter(str.isdigit, table.text(f"meter-{n}"))))
            for n in ("visits", "rounds")
        }
        money = {name: cents(table, f"meter-{name}") for name in ("staked", "returned")}
        days = {str(day): it.rounds for day, it in meters_by_day(folder).items() if it.rounds}
        print(json.dumps({"meters": counts | money, "days": days, "memory": memory}))


def soak(folder, visits, rounds, kills):
    set_pin(folder, PIN)
    (folder / "terminal.toml").write_text(CONFIG)
    shutil.copy(Path(__file__).parents[2] / "docs/images/phone.jpg", folder / "logo.jpg")
    chance, warnings = random.Random(0), folder / "warnings.txt"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "TZ": ZONE}
    killed = 0
    with warnings.open("w") as errors:
        for run in range(kills + 1):
            command = [sys.executable, "-m", __spec__.name, "--play", folder, str(run)]
            with subprocess.Popen(
                [*command, str(visits), str(rounds)],
                env=environment,
                stdout=subprocess.PIPE,
                stderr=errors,
            ) as game:
                game.stdout.readline()
                if run < kills:
                    time.sleep(chance.uniform(0, min(8, rounds / 200)))
                    game.kill()
                output = game.stdout.read()
            killed += game.returncode < 0
    assert warnings.read_text() == "", warnings.read_text()
    assert check(folder).ok
    found = json.loads(output)
    with Reader(folder) as reader:
        rows = [(row.visit, row.staked, row.returned) for row in reader.rounds()]
        times = [datetime.fromtimestamp(row.time, ZoneInfo(ZONE)) for row in reader.rounds()]
        log = Counter(entry.kind for entry in reader.log_entries(5000))
    assert found["days"] == Counter(str(time.date()) for time in times)
    assert (log["bad-end"], log["fault"]) == (killed, 0)
    _, staked, returned = map(sum, zip(*rows, strict=True))
    meters = found["meters"]
    assert (meters["rounds"], meters["staked"], meters["returned"]) == (len(rows), staked, returned)
    assert meters["visits"] >= max(visits, rows[-1][0])
    return found


def main(visits=500, rounds=20_000, kills=40):
    with tempfile.TemporaryDirectory() as folder:
        found = soak(Path(folder), visits, rounds, kills)
    memory = found["memory"]
    print(f"{kills} kills, no warning; the meters equal the journal: {found['meters']}")
    print(
        "MB after each tenth of the last run:",
        *memory[len(memory) // 10 :: max(1, len(memory) // 10)],
        memory[-1],
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        play(Path(sys.argv[2]), *map(int, sys.argv[3:]))
    else:
        main(*map(int, sys.argv[1:]))
