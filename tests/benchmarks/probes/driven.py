"""Measurements that need the driver. Each runs in a process of its own and prints JSON."""

import gc
import json
import sys
import time
from itertools import pairwise
from statistics import median

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer
from PySide6.QtQml import QQmlComponent, qmlEngine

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


def frames(settings, size="1920x1080"):
    cards = "8 6 8 10 3 K Q 9  Ah 9 Ks 7  J 5 Q 9 A 9 K"
    with open_table(cards=cards, size=size, speed="normal") as table:
        taps(table, f"settings {settings} close chip-20 spot spot")
        component = QQmlComponent(qmlEngine(table.item("table")))
        component.setData(_TICKER, "")
        ticker = component.create()
        ticker.setParentItem(table.window.contentItem())
        script = "deal split double stand repeat repeat split stand stand"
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
