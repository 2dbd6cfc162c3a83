"""An installed game seen from outside, and the checks that every target's proof makes of it."""

import json
import math
import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from common.product import VERSION

_ASSETS = "blackjack_mania/assets"
_ONE_OF_EACH_KIND = (
    f"{_ASSETS}/resources/audio/effects/flip-2.ogg",
    f"{_ASSETS}/resources/audio/voice/sk/push.ogg",
    f"{_ASSETS}/resources/art/drawn/chips/50000.svg",
    f"{_ASSETS}/i18n/table_sk.qm",
    "fontpkg_cinzel/files/Cinzel[wght].ttf",
)
_FIRST_FRAME = {
    f"{through_wine}QT_{name}": value
    for through_wine in ("", "WINE")
    for name, value in {
        "LOGGING_RULES": "qt.scenegraph.time.renderloop.debug=true",
        "FORCE_STDERR_LOGGING": "1",
    }.items()
}
_TIMEOUT = 300
_FEWEST_STARTS, _MOST_STARTS = 10, 40
_NOISE = 1.1  # The very same program's best time varies by this much.


def expect(holds: object, claim: str, otherwise: object = "") -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}\n{otherwise}".strip())
    print(f"ok: {claim}", flush=True)


def expect_size(file: Path, most_megabytes: int) -> None:
    size = file.stat().st_size / 1e6
    expect(size <= most_megabytes, f"{file.name} is {size:.1f} MB, of at most {most_megabytes}")


def _await_first_frame(process: subprocess.Popen[bytes]) -> None:
    said, drawn = bytearray(), threading.Event()

    def listen(pipe: int) -> None:
        # To the end: the game logs every frame, and would stop at a full pipe.
        with os.fdopen(pipe, "rb") as lines:
            for line in lines:
                said.extend(line)
                if b"frame rendered" in line.lower():
                    drawn.set()

    assert process.stderr
    threading.Thread(target=listen, args=[os.dup(process.stderr.fileno())], daemon=True).start()
    deadline = time.monotonic() + _TIMEOUT
    while not drawn.wait(1):
        if process.poll() is not None or time.monotonic() > deadline:
            raise SystemExit(f"FAILED: the game drew no frame\n{said.decode(errors='replace')}")


@dataclass(frozen=True)
class Game:
    command: tuple[str | Path, ...]
    environment: dict[str, str]

    def given(self, **variables: str) -> "Game":
        return replace(self, environment=self.environment | variables)

    def run(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, *words],
            env=self.environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT,
            check=False,
        )

    def expect_success(self, claim: str, *words: str | Path) -> str:
        done = self.run(*words)
        expect(done.returncode == 0, claim, done.stdout + done.stderr)
        return done.stdout

    def rounds(self) -> list[object]:
        history: list[object] = json.loads(self.run("history", "--format", "json").stdout or "[]")
        return history

    @contextmanager
    def started(self, *words: str) -> Iterator[subprocess.Popen[bytes]]:
        """Enters at the first frame, and ends the game on leaving."""
        with subprocess.Popen(
            [*self.command, *words],
            env=self.environment | _FIRST_FRAME,
            stdin=subprocess.PIPE,  # Python under Wine starts only on pipes.
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            try:
                _await_first_frame(process)
                yield process
            finally:
                process.kill()

    def seconds_to_first_frame(self) -> float:
        began = time.perf_counter()
        with self.started():
            return time.perf_counter() - began


def check_commands(game: Game) -> None:
    version = game.run("--version")
    expect(VERSION in version.stdout, f"--version prints {VERSION}", version)
    game.expect_success("self-test passes", "self-test")
    odds = game.run("odds", "--up", "10", "--hand", "8 8", "--json")
    expect('"split"' in odds.stdout, "odds finds its tables", odds.stderr)
    solved = game.run("odds", "--up", "10", "--hand", "8 8", "--table", "downtown", "--json")
    expect('"split"' in solved.stdout, "odds solves another table", solved.stderr)
    played = game.run("simulate", "--rounds", "10000", "--json")
    expect("10000" in played.stdout and not played.stderr, "simulate's workers run", played.stderr)
    refused = game.run("round", "--cards", "Z")
    expect(refused.returncode == 2 and refused.stderr, "bad input exits 2 with a message")


def check_missing_files_are_noticed(game: Game, contents: Path) -> None:
    files = [contents / name for name in _ONE_OF_EACH_KIND]
    with ExitStack() as restore:
        for file in files:
            restore.callback(file.rename(file.with_suffix(".hidden")).rename, file)
        done = game.run("self-test")
    faults = [line for line in done.stderr.splitlines() if "self-test failed" in line]
    for file in files:
        named = any(file.name.partition("[")[0] in fault for fault in faults)
        expect(done.returncode == 1 and named, f"self-test fails for a lost {file.name}", faults)


def check_start_time(frozen: Game, wheel: Game) -> None:
    # In turns, and the best of each: other load on the machine can only add to a time.
    ours = theirs = math.inf
    for starts in range(1, _MOST_STARTS + 1):
        ours = min(ours, frozen.seconds_to_first_frame())
        theirs = min(theirs, wheel.seconds_to_first_frame())
        if starts >= _FEWEST_STARTS and ours <= theirs * _NOISE:
            break
    expect(ours <= theirs * _NOISE, f"first frame in {ours:.2f} s; the wheel takes {theirs:.2f} s")
