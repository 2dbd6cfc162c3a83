"""Measurements that need the driver. Each runs in a process of its own and prints JSON."""

import gc
import json
import sys
import time
from itertools import pairwise
from random import Random
from statistics import median

from PySide6.QtCore import QEventLoop, QMetaObject, QObject, Qt, QTimer
from PySide6.QtQml import QQmlComponent, qmlEngine

from blackjack_mania.engine.rules import RULES
from blackjack_mania.testing import open_table
from blackjack_mania.testing.scene import descendants
from tests.benchmarks.process import megabytes, processor_seconds
from tests.ui.helpers import backend, middle, taps, touch

# Keeps frames coming through the pauses of a round, so that a pause is not taken for a slow frame.
_TICKER = b"""import QtQuick
Rectangle { width: 2; height: 2
    NumberAnimation on x { from: 0; to: 200; duration: 1000; loops: Animation.Infinite } }"""


def run_loop(milliseconds, until=None):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    if until is not None:
        until.connect(loop.quit)
    loop.exec()


def frame_times(table):
    times = []
    table.window.frameSwapped.connect(
        lambda: times.append(time.perf_counter()), Qt.QueuedConnection
    )
    return times


def press(table, point):
    touch(table, ("press", 0, point))
    run_loop(80)
    touch(table, ("release", 0, point))


# Each has the table, its cards, the stakes, and the presses of three rounds.
_PLAY = {
    "one": (
        "mania",
        "8 6 8 10 3 K Q 9  Ah 9 Ks 7  J 5 Q 9 A 9 K",
        "spot spot",
        "deal split double stand repeat repeat split stand stand",
    ),
    "three": (
        "strip",
        "8 A 6 6 8 K 5 10 3 K Q 9 9  Ah As Ad 9 Ks Qh Jc 7  J 9 10 5 Q 7 10 9 A 9 K K",
        "spot-1 spot-1 spot spot spot-3 spot-3",
        "deal split double stand double repeat repeat split stand stand hit stand",
    ),
}


def frames(settings, size="1920x1080", spots="one"):
    name, cards, stakes, script = _PLAY[spots]
    with open_table(cards=cards, size=size, speed="normal", table=name) as table:
        taps(table, f"settings {settings} close chip-20 {stakes}")
        component = QQmlComponent(qmlEngine(table.item("table")))
        component.setData(_TICKER, "")
        ticker = component.create()
        ticker.setParentItem(table.window.contentItem())
        points = [middle(table, name) for name in script.split()]
        run_loop(3000)  # As long as a player takes to stake; the deck is painted meanwhile.
        times = frame_times(table)
        for point in points:
            press(table, point)
            assert backend(table).stage.playing
            run_loop(20_000, backend(table).stage.settled)
            run_loop(520)
        assert backend(table).session.journal.last_round_id == 3
        return [(b - a) * 1000 for a, b in pairwise(times)]


def first_choice(name, stakes):
    """Seconds from Deal or Repeat until Stand takes a press. The dealer peeks, which is slowest."""
    spots, found = len(stakes.split()), []
    cards = ("10 " * spots + "K " + "9 " * spots + "7 ") * 3
    with open_table(cards=cards, size=(1920, 1080), speed="normal", table=name) as table:
        taps(table, stakes)
        for start in ("deal", "repeat", "repeat"):
            run_loop(1000)
            press(table, middle(table, start))
            began = time.perf_counter()
            while not table.item("stand").property("available"):
                run_loop(10)
            found.append(time.perf_counter() - began)
            table.settle()
            taps(table, "stand " * spots)
    return found


def response():
    """Milliseconds from each press, and each release, to the next frame on the screen."""
    with open_table(cards="10 9 10 8 " * 8, size=(1920, 1080), speed="fast") as table:
        times, delays = frame_times(table), []
        for name in ["spot", "undo", "spot", "deal", "stand"] * 8:
            point = middle(table, name)
            run_loop(520)
            for what in ("press", "release"):
                times.clear()
                began = time.perf_counter()
                touch(table, (what, 0, point))
                run_loop(150)
                delays.append((times[0] - began) * 1000)
            table.settle()
        return delays


def lobby():
    """For each of 200 changes of rule: CPU milliseconds in the press, and those until drawn."""
    names = [f"rule-{key}-{value}" for key, rule in RULES.items() for value in rule.choices]
    random, times = Random(1), []
    with open_table(size=(1920, 1080), strict=True) as table:
        gc.freeze()  # As the real launch does.
        taps(table, "lobby tab-rules")
        while len(times) < 200:
            if not table.checked(name := random.choice(names)):
                option, began, cpu = table.item(name), time.perf_counter(), time.thread_time()
                QMetaObject.invokeMethod(option, "activate")
                held = time.thread_time() - cpu
                assert option.property("lit")
                table.window.grabWindow()
                times.append((held * 1000, (time.perf_counter() - began) * 1000))
    return times


def idle():
    with open_table(cards="10 9 10 8", speed="normal") as table:
        taps(table, "settings setting-music effects-high close spot deal stand")
        run_loop(6000)
        times, before = frame_times(table), processor_seconds()
        run_loop(30_000)
        return {"frames": len(times), "percent": (processor_seconds() - before) / 30 * 100}


def object_count(table):
    gc.collect()
    items = sum(1 for _ in descendants(table.window.contentItem()))
    return items + len(table.window.findChildren(QObject))


def growth(rounds):
    with open_table(purse="100000") as table:
        taps(table, "spot deal")
        object_count(table)  # Counting makes a wrapper for each object: that is not growth.
        marks = []
        for goal in (500, 500 + int(rounds)):
            while backend(table).session.journal.last_round_id < goal:
                table.tap(
                    next(filter(table.available, ("no", "split", "double", "stand", "repeat")))
                )
            taps(table, "spot clear")
            # The cards of the last round are objects too, and hands differ in length.
            backend(table).stage.cut_to(backend(table).stage.snapshot._replace(cards=()))
            table.settle()
            marks.append((object_count(table), megabytes()))
        return marks


def panels(folder):
    """Median milliseconds to open the history, and the statistics of all time."""
    with open_table(data_dir=folder) as table:
        while backend(table).pages.statistics.counting:
            run_loop(100)
        found = {}
        for name, controls in (("history", "history"), ("statistics", "statistics tab-all")):
            samples = []
            for _ in range(15):
                began = time.perf_counter()
                taps(table, controls)
                samples.append((time.perf_counter() - began) * 1000)
                table.tap("close")
            found[name] = median(samples)
        return found


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
