"""`probe.py WALK DRIVE FOLDER WxH` keeps how and where a terminal draws each step of a walk."""

import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from runpy import run_path
from typing import Any

from PySide6.QtCore import QPoint

from blackjack_mania.terminal.machine import Refusal
from blackjack_mania.testing import TableDriver, fingers, open_table
from common.product import ROOT, VERSION
from terminal.walks import DAYS, RELEASED_DATA, WALKS

_NOTICE_SECONDS = 8


def _fake_machine(stick: Path) -> Any:
    shutil.copytree(RELEASED_DATA, stick / "blackjack-mania")
    (stick / f"blackjack-mania-{VERSION}.raucb").touch()
    machine = run_path(str(ROOT / "tests/terminal/fake_machine.py"))["FakeMachine"](stick, new=True)
    machine.clock_wrong, machine.outputs = True, {"built-in": "Built-in Audio Analog Stereo"}
    return machine


def _happen(event: str, machine: Any, table: TableDriver) -> None:
    machine.stick_refusal = machine.update_refusal = None
    if event == "wait":
        table.advance(25)
    elif event == "speaker":
        machine.outputs["usb"] = "QEMU USB Audio Analog Stereo"
    elif event in (Refusal.DAMAGED_UPDATE, Refusal.PULLED_OUT):
        machine.update_refusal = Refusal(event)
    elif event != "restart":
        machine.stick_refusal = Refusal(event)


def _touch(table: TableDriver, name: str, middle: QPoint) -> None:
    if name == "operator-corner":
        table.hold(name, 3)
    elif name == "touch-target":  # As a mirrored panel would feel it.
        felt = QPoint(table.window.width() - middle.x(), middle.y())
        fingers.tap(table.window, felt)
        table.settle()
    elif name not in ("confirm", "stick-restart"):  # These would end the game.
        table.tap(name, force=name == "welcome-screen")


def _pictures(walk: str, drive: Path, folder: Path, size: str) -> Iterator[tuple[str, str, Any]]:
    machine = _fake_machine(folder / "stick") if walk == "operator" else None
    options: dict[str, Any] = {"cards": "10 A 9 7", "data_dir": folder / "data", "size": size}
    options |= {"terminal": drive, "machine": machine}
    days = iter(DAYS)
    with ExitStack() as running:
        table = running.enter_context(open_table(**options, now=next(days)))
        for part, steps in WALKS[walk].items():
            for step in steps.split():
                if step == ":restart":
                    running.close()
                    table = running.enter_context(open_table(**options, now=next(days)))
                if step.startswith(":"):
                    _happen(step[1:], machine, table)
                    continue
                name = step.strip("?<")
                table.advance(_NOTICE_SECONDS)
                item = table.item(name)
                box = item.mapRectToScene(item.boundingRect()).toRect()
                yield part, step, (box, table.window.grabWindow())
                if not step.startswith("?"):
                    _touch(table, name, box.center())


def main(walk: str, drive: Path, folder: Path, size: str) -> None:
    steps: list[object] = []
    own_drive = shutil.copytree(drive, folder / "drive")
    for part, step, (box, picture) in _pictures(walk, own_drive, folder, size):
        file = str(folder / f"{len(steps)}.ppm")
        picture.save(file)
        right = box.center().x() if step.endswith("<") else box.right()
        place = box.left(), box.top(), right, box.bottom()
        steps.append((part, step.strip("?<"), not step.startswith("?"), place, file))
    print(json.dumps(steps))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4])
