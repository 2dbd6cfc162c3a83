"""What the proof reads from inside a running terminal, through its test shell."""

import json
from typing import Any

from common.product import PROGRAM
from proving.installed_game import expect
from terminal.machine import Machine
from terminal.screen import Screen

DATA = f"/var/lib/{PROGRAM}"
AUDIBLE = 0.02


def game(machine: Machine, subcommand: str) -> tuple[int, Any]:
    """Its exit status and its JSON."""
    command = f"{PROGRAM} {subcommand} --json --data-dir {DATA}; echo $?"
    printed, _, status = machine.run(command).rpartition("\n")
    return int(status), json.loads(printed.splitlines()[0])


def unit(machine: Machine, name: str, of: str = PROGRAM) -> str:
    return machine.run(f"systemctl show --value --property={name} {of}")


def expect_state(machine: Machine, screen: Screen, state: str) -> None:
    screen.expect_soon(
        lambda: unit(machine, "StatusText").startswith(state), f"systemd's status says {state}"
    )


def expect_slot(machine: Machine, slot: str, claim: str, fell_back: bool = False) -> None:
    options = machine.run("cat /proc/cmdline").split()
    expect(
        f"rauc.slot={slot}" in options and ("terminal.fell-back" in options) == fell_back,
        claim,
        options,
    )


def expect_sound(machine: Machine, screen: Screen, claim: str, card: str = "built-in") -> None:
    since = machine.sound_so_far(card)
    screen.expect_soon(lambda: machine.loudest_since(since, card) > AUDIBLE, claim)
