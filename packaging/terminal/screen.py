"""Reads the emulated terminal's screen, by comparing it with the game as drawn on this machine."""

import json
import time
from collections.abc import Callable
from pathlib import Path

from common.product import PACKAGING
from common.workshop import PYTHON, emptied, output
from proving.installed_game import expect
from terminal.machine import HEIGHT, PATIENCE, WIDTH, Colour, Machine, Screenshot

Box = tuple[int, int, int, int]
_WHOLE: Box = (0, 0, WIDTH - 1, HEIGHT - 1)
_NIGHT: Colour = (0x02, 0x0D, 0x09)


def _differs(one: Colour, other: Colour, by: int) -> bool:
    return any(abs(mine - theirs) > by for mine, theirs in zip(one, other, strict=True))


def _points(box: Box, step: int) -> list[tuple[int, int]]:
    left, top, right, bottom = box
    return [(x, y) for x in range(left, right, step) for y in range(top, bottom, step)]


class Screen:
    def __init__(self, machine: Machine, config: Path) -> None:
        self._machine = machine
        self._folder = emptied(config.with_suffix(".pictures"))
        quiet = ("env", "QT_QPA_PLATFORM=offscreen", "BLACKJACK_MANIA_SILENT=1")
        places = output(
            *quiet,
            PYTHON,
            PACKAGING / "terminal/probe.py",
            config,
            self._folder,
            f"{WIDTH}x{HEIGHT}",
        )
        self._places: dict[str, Box] = json.loads(places)

    def expect_soon(self, condition: Callable[[], object], claim: str) -> None:
        began = time.monotonic()
        while not condition():
            if time.monotonic() - began > PATIENCE:
                self._machine.keep_picture("failure")
                expect(False, claim, "terminal-failure.png has the screen")
            time.sleep(2)
        expect(True, f"{claim}, after {time.monotonic() - began:.0f} s")

    def shows(self, control: str) -> bool:
        """In its place and its colours, so also ready for a touch."""
        return self._unlike(control, self._places[control], step=2, by=40) < 0.04

    def shows_empty_table(self) -> bool:
        """All of it, in nearly the very same colours."""
        return self._unlike("spot", _WHOLE, step=8, by=8) < 0.03

    def shows_cloth(self) -> bool:
        """The strip at the left edge, where no card comes."""
        return self._unlike("spot", (0, 0, WIDTH // 6, HEIGHT * 3 // 4), step=4, by=8) < 0.03

    def shows_night(self) -> bool:
        return self.share_of(_NIGHT, by=0) > 0.15  # A glow covers much of a narrow screen.

    def shows_attract_screen(self) -> bool:
        """Its picture wanders, so this goes by its exact ground and its large gold button."""
        return self.shows_night() and self.share_of((221, 188, 112), by=40) > 0.025

    def share_of(self, colour: Colour, by: int) -> float:
        now, points = self._machine.screenshot(), _points(_WHOLE, 4)
        return sum(not _differs(now.at(point), colour, by) for point in points) / len(points)

    def touch(self, control: str, seconds: float = 0.05) -> None:
        left, top, right, bottom = self._places[control]
        time.sleep(1)  # A page that has just opened takes a quick touch for a bounce.
        self._machine.touch(((left + right) // 2, (top + bottom) // 2), seconds)

    def await_and_touch(self, control: str) -> None:
        self.expect_soon(lambda: self.shows(control), f"the screen offers {control}")
        self.touch(control)

    def _unlike(self, picture: str, box: Box, step: int, by: int) -> float:
        now, wanted = self._machine.screenshot(), Screenshot.of(self._folder / f"{picture}.ppm")
        points = _points(box, step)
        return sum(_differs(now.at(point), wanted.at(point), by) for point in points) / len(points)
