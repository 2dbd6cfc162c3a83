"""`python3 dev.py bench`: the real app under Xvfb, beside a bare QML window. Linux only."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from blackjack_mania.play.players import changes
from tests.audio.pulse import PulseServer
from tests.benchmarks import idle_writes
from tests.benchmarks.journal import make_journal
from tests.benchmarks.process import megabytes, processor_ticks
from tests.tools.screen import RENDERERS, virtual_screen, xdotool
from tests.tools.wheel import unpack_wheel

PROBES = Path(__file__).with_name("probes")
BARE = [sys.executable, PROBES / "bare.py"]


def game(folder):
    return [sys.executable, PROBES / "game.py", "--size", "1280x800", "--data-dir", folder]


@contextmanager
def drawn(command, environment):
    """Start a program and wait for its first frame. Yields it and the seconds that took."""
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as program:
        try:
            assert program.stdout.readline() == b"drawn\n"
            yield program, time.perf_counter() - began
        finally:
            program.kill()


def launch_times(commands, environment):
    """Medians of 15 turns, after one to fill the caches."""
    times = [[] for _ in commands]
    for _ in range(16):
        for command, own in zip(commands, times, strict=True):
            with drawn(command, environment) as (_, seconds):
                own.append(seconds)
                time.sleep(0.3)  # What follows the first frame, such as filling the caches.
    return [median(own[1:]) for own in times]


def driven(environment, *arguments):
    command = [sys.executable, "-m", "tests.benchmarks.probes.driven", *map(str, arguments)]
    return json.loads(subprocess.check_output(command, env=environment))


def row(measure, result, target, met):
    verdict = "met" if met else "MISSED"
    print(f"| {measure} | {result} | {target} | {verdict} |", flush=True)


def installed(environment, folder):
    """Runs the game from a wheel, since a checkout compiles its QML and looks for stale files."""
    site = unpack_wheel(folder)
    compileall.compile_dir(site, quiet=1)  # As pip does.
    return environment | {"PYTHONPATH": site}


def launch(environment, folder):
    environment = installed(environment, folder / "wheel")
    for name, caches, most in (
        ("Launch to a drawn table", folder / "caches", 1.7),
        ("The very first launch, with no caches", os.devnull, 2.0),
    ):
        bare, app = launch_times([BARE, game(folder)], environment | {"XDG_CACHE_HOME": caches})
        result = f"{app:.3f} s, bare {bare:.3f} s: {app / bare:.2f} x"
        row(name, result, f"{most} x", app / bare <= most)


def memory(environment, folder):
    with drawn(BARE, environment) as (program, _):
        time.sleep(1)
        bare = megabytes(program.pid)
    with drawn(game(folder), environment) as (program, _):
        xdotool(
            environment,
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "Blackjack",
            "windowfocus",
            "--sync",
        )
        for key in ["space", "Return", "n", "s", "r", "n", "s"]:
            xdotool(environment, "key", key)
            time.sleep(2.5)
        app = megabytes(program.pid)
    result = f"{app:.0f} MB, bare {bare:.0f} MB: {app / bare:.2f} x"
    row("Memory in play, with sound and child processes", result, "2.5 x", app / bare <= 2.5)


def _frame_row(environment, name, most, *play):
    square = json.loads(subprocess.check_output([*BARE, "moving"], env=environment))
    bare = quantiles(square, n=20)[-1]
    intervals = driven(environment, "frames", *play)
    app, worst = quantiles(intervals, n=20)[-1], max(intervals)
    result = f"{app:.1f} ms, square {bare:.1f} ms: {app / bare:.2f} x; "
    result += f"longest {worst:.0f} ms, square {max(square):.0f} ms"
    met = app / bare <= most and worst <= 50
    row(f"Frame interval, 95th percentile, {name}", result, f"{most} x; 50 ms", met)


def frames(environment, _folder):
    _frame_row(environment, "Low", 1.15, "effects-low")
    _frame_row(environment, "High", 1.5, "effects-high")
    _frame_row(environment, "Low, with the coach", 1.15, "effects-low coach-always")


def spots(environment, _folder):
    _frame_row(environment, "three spots, Low", 1.15, "effects-low", "1920x1080", "three")
    _frame_row(environment, "three spots, High", 1.5, "effects-high", "1920x1080", "three")


def choice(environment, _folder):
    for name, table, stakes, most in (
        ("one spot", "mania", "spot", 1.8),
        ("three spots", "strip", "spot-1 spot spot-3", 2.5),
    ):
        longest = max(driven(environment, "first_choice", table, stakes))
        row(f"Deal to the first choice, {name}", f"{longest:.2f} s", f"{most} s", longest <= most)


def lobby(environment, _folder):
    with tempfile.TemporaryDirectory() as empty:  # No table is solved, as on a new machine.
        held, shown = zip(*driven(environment | {"XDG_CACHE_HOME": empty}, "lobby"), strict=True)
    for name, taken, most in (
        ("A change of rule to its cost on screen", shown, 500),
        ("The same change holds up the scene for", held, 1000 / 60),
    ):
        result = f"median {median(taken):.1f} ms, longest {max(taken):.1f} ms"
        row(name, result, f"{most:.0f} ms", max(taken) <= most)


def large(environment, _folder):
    with virtual_screen("3840x2160") as larger:
        screen = environment | {"DISPLAY": larger["DISPLAY"]}
        command = [*BARE, "moving", "large"]
        bare = quantiles(json.loads(subprocess.check_output(command, env=screen)), n=20)[-1]
        for name in ("Low", "High"):
            intervals = driven(screen, "frames", f"effects-{name.lower()}", "3840x2160")
            app = quantiles(intervals, n=20)[-1]
            result = f"{app:.1f} ms, square {bare:.1f} ms: {app / bare:.2f} x; "
            result += f"longest {max(intervals):.0f} ms"
            row(f"The same at 3840x2160, {name}", result, "1.5 x", app / bare <= 1.5)


def response(environment, _folder):
    delays = driven(environment, "response")
    result = f"median {median(delays):.0f} ms, longest {max(delays):.0f} ms"
    row("Touch to the next frame", result, "2 frames, 33 ms", max(delays) <= 1000 / 30)


def idle(environment, _folder):
    found = driven(environment, "idle")
    met = found["frames"] == 0 and found["percent"] < 0.5
    result = "{frames} frames, {percent:.2f}% of a core".format_map(found)
    row("Idle for 30 s, music off, with child processes", result, "0; 0.5%", met)


def writes(_environment, _folder):
    result, met = idle_writes.measure()
    row("An idle terminal's writes to its disk", result, "1 MB an hour", met)


def growth(environment, _folder):
    (objects, before), (objects_after, after) = driven(environment, "growth", 5000)
    result = f"{after - before:+.1f} MB; {objects} objects, then {objects_after}"
    row(
        "5,000 rounds after 500",
        result,
        "5 MB; steady",
        after - before < 5 and objects_after <= objects,
    )


def history(environment, folder):
    sizes = (100, 10_000, 100_000)
    for size in sizes:
        make_journal(folder / str(size), size)
    # In turns, as one process may run a fifth faster than the next.
    turns = [[driven(environment, "panels", folder / str(n)) for n in sizes] for _ in range(7)]
    opened = [
        {panel: median(run[panel] for run in runs) for panel in runs[0]}
        for runs in zip(*turns, strict=True)
    ]
    starts = launch_times([game(folder / str(size)) for size in sizes], environment)
    for name, times, most in (
        ("Launch", [seconds * 1000 for seconds in starts], 1.2),
        ("Opening the history", [found["history"] for found in opened], 1.2),
        ("Opening the statistics", [found["statistics"] for found in opened], 1.5),
    ):
        ratios = [later / times[0] for later in times[1:]]
        result = f"{times[0]:.0f} ms, {ratios[0]:.2f} x, {ratios[1]:.2f} x"
        row(f"{name} with 100, 10,000 and 100,000 rounds", result, f"{most} x", max(ratios) <= most)


def players(environment, folder):
    counts = (1, 20)
    for count in counts:
        data = folder / str(count)
        make_journal(data, 1000)
        for number in range(2, count + 1):
            changes.add(data, f"Player {number}", lambda own: make_journal(own, 1000))
            changes.choose(data, number)
    one, twenty = launch_times([game(folder / str(count)) for count in counts], environment)
    result = f"{twenty:.3f} s, with one {one:.3f} s: {twenty / one:.2f} x"
    row("Launch with twenty players", result, "1.1 x", twenty / one <= 1.1)


MEASURES = {
    m.__name__: m for m in (launch, memory, frames, large, response, idle, growth, history, players)
}
MEASURES |= {m.__name__: m for m in (spots, choice, lobby, writes)}


def main():
    parser = argparse.ArgumentParser("dev.py bench")
    parser.add_argument("names", nargs="*", help=f"any of: {' '.join(MEASURES)} (default: all)")
    parser.add_argument("--renderer", choices=RENDERERS, default="software")
    asked = parser.parse_args()
    if unknown := set(asked.names) - set(MEASURES):
        parser.error(f"no such measure: {' '.join(unknown)}")
    print(f"| Measure ({asked.renderer}) | Result | Target | |\n|---|---|---|---|")
    with PulseServer() as sound, virtual_screen(environment=sound.environment) as screen:
        screen.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed game is compiled.
        before = processor_ticks()
        for name in asked.names or MEASURES:
            with tempfile.TemporaryDirectory() as folder:
                MEASURES[name](screen | RENDERERS[asked.renderer], Path(folder))
    busy, stolen = (now - then for now, then in zip(processor_ticks(), before, strict=True))
    print(f"\nA virtual machine's host withheld {stolen / (busy + stolen):.0%} of the time wanted.")


if __name__ == "__main__":
    main()
