"""Reads the emulated terminal's screen, by comparing it with the game as drawn on this machine."""

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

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


class Step(NamedTuple):
    part: str
    control: str
    is_touched: bool
    box: Box
    picture: str


def rehearse(walk: str, drive: Path) -> list[Step]:
    """Takes one of `WALKS` on this machine, with the settings in `drive`."""
    quiet = ("env", "QT_QPA_PLATFORM=offscreen", "BLACKJACK_MANIA_SILENT=1", "LANG=C.UTF-8")
    folder = emptied(drive.with_name("rehearsal"))
    probe = (PYTHON, "-m", "terminal.probe", walk, drive, folder, f"{WIDTH}x{HEIGHT}")
    return [Step(*step) for step in json.loads(output(*quiet, *probe, cwd=PACKAGING))]


class Screen:
    def __init__(self, machine: Machine, steps: list[Step]) -> None:
        self._machine = machine
        self._steps = steps
        self._by_name = {step.control: step for step in steps}

    def walk(self, part: str, claim: str = "") -> None:
        """Waits for each control to look as it did in the rehearsal, and touches it."""
        for step in (step for step in self._steps if step.part == part):
            wanted = f"{part}: the screen shows {step.control}, as in {Path(step.picture).name}"
            if step.control == "operator-corner":
                self._wait(partial(self._hold, step), wanted)
            elif step.control == "welcome-screen":  # Its words wander.
                self._wait(self.shows_night, wanted)
                self._touch(step)
            else:
                self._wait(partial(self._shows, step), wanted)
                if step.is_touched:
                    self._touch(step)
        if claim:
            expect(True, claim)

    def expect_soon(self, condition: Callable[[], object], claim: str) -> None:
        began = time.monotonic()
        self._wait(condition, claim)
        expect(True, f"{claim}, after {time.monotonic() - began:.0f} s")

    def shows(self, control: str) -> bool:
        return self._shows(self._by_name[control])

    def shows_empty_table(self) -> bool:
        """All of it, in nearly the very same colours."""
        return self._unlike(self._by_name["spot"], _WHOLE, step=8, by=8) < 0.03

    def shows_cloth(self) -> bool:
        """The strip at the left edge, where no card comes."""
        return (
            self._unlike(self._by_name["spot"], (0, 0, WIDTH // 6, HEIGHT * 3 // 4), step=4, by=8)
            < 0.03
        )

    def shows_night(self) -> bool:
        return self.share_of(_NIGHT, by=0) > 0.15  # A glow covers much of a narrow screen.

    def shows_attract_screen(self) -> bool:
        """Its picture wanders, so this goes by its exact ground and its large gold button."""
        return self.shows_night() and self.share_of((221, 188, 112), by=40) > 0.025

    def share_of(self, colour: Colour, by: int) -> float:
        now, points = self._machine.screenshot(), _points(_WHOLE, 4)
        return sum(not _differs(now.at(point), colour, by) for point in points) / len(points)

    def touch(self, control: str) -> None:
        self._touch(self._by_name[control])

    def await_and_touch(self, control: str) -> None:
        self.expect_soon(lambda: self.shows(control), f"the screen offers {control}")
        self.touch(control)

    def _wait(self, condition: Callable[[], object], claim: str) -> None:
        began = asked = time.monotonic()
        while not condition():
            if asked - began > PATIENCE:
                self._machine.keep_picture("failure")
                expect(False, claim, "terminal-failure.png has the screen")
            # Asking slows the emulated machine, so most of the time it is left alone.
            time.sleep(min(10, 0.2 + 3 * (time.monotonic() - asked)))
            asked = time.monotonic()

    def _shows(self, wanted: Step) -> bool:
        """In its place and its colours, so also ready for a touch."""
        return self._unlike(wanted, wanted.box, step=2, by=40) < 0.02

    def _touch(self, step: Step, seconds: float = 0.05) -> None:
        left, top, right, bottom = step.box
        self._machine.touch(((left + right) // 2, (top + bottom) // 2), seconds)

    def _hold(self, corner: Step) -> bool:
        """The game does not count the time that it stalls, so one hold may be too short."""
        pad = self._steps[self._steps.index(corner) + 1]
        if not self._shows(pad):
            self._touch(corner, seconds=4)
        return self._shows(pad)

    def _unlike(self, rehearsed: Step, box: Box, step: int, by: int) -> float:
        now, wanted = self._machine.screenshot(), Screenshot.of(Path(rehearsed.picture))
        points = _points(box, step)
        return sum(_differs(now.at(point), wanted.at(point), by) for point in points) / len(points)
