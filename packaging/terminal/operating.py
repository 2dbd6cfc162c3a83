"""A new terminal in an operator's hands: set up, changed and updated by touch alone."""

import csv
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from common.product import PROGRAM
from common.workshop import PYTHON, emptied, output
from proving.installed_game import expect
from terminal import disks
from terminal.build import SETTINGS, UPDATE
from terminal.disks import STICK
from terminal.inside import AUDIBLE, DATA, expect_slot, expect_state, game, unit
from terminal.machine import Machine, switched_on
from terminal.screen import Screen, Step, rehearse
from terminal.walks import CLOCK_TYPED, DAYS, RELEASED_DATA

_DEAD_BATTERY = "2012-01-01T00:00:00"
_IDLE_SECONDS = 120
_MEGABYTE = 10**6
_KEPT_FILES = f"{DATA}/operator.pin /media/settings/t* /data/machine/touch"


@contextmanager
def _plugged_in(machine: Machine, stick: Path, read_only: bool = False) -> Iterator[None]:
    machine.plug_in_stick(stick, read_only)
    yield
    machine.pull_out_stick()


def _records(machine: Machine) -> tuple[Any, Any]:
    history = machine.run(f"{PROGRAM} history --format json --data-dir {DATA}")
    return game(machine, "meters")[1], json.loads(history)


def _check_system(machine: Machine, disk: Path) -> None:
    state = machine.run("od -An -tu1 -j4 /sys/firmware/efi/efivars/SecureBoot-*")
    expect(state == "1", "it boots with Secure Boot on", state)
    mounts = [line.split() for line in machine.run("cat /proc/mounts").splitlines()]
    expect(["/", "squashfs"] in [it[1:3] for it in mounts], "the system is read-only", mounts)
    room = int(machine.run("df --output=size -B1 /data | tail -1"))
    expect(room > disk.stat().st_size * 0.9, f"the data has grown to {room / 1e9:.1f} GB")
    failed = machine.run("systemctl --failed --no-legend")
    expect(not failed, "no service has failed", failed)


def _set_up(machine: Machine, screen: Screen, folder: Path) -> None:
    screen.walk("touch, not kept")
    trial = "cat /run/terminal/touch-on-trial /data/machine/touch 2>/dev/null"
    expect('"-' in machine.run(trial), "a new terminal offers its set-up, and tries to mend touch")
    # Touch is away until the service has ended.
    under_way = f"{trial}; systemctl list-units --no-legend 'terminal-touch@*'"
    screen.expect_soon(lambda: not machine.run(under_way), "unless it is kept, that undoes itself")
    screen.walk("touch")
    screen.walk("language and zone", "mirrored touch is mended")
    screen.walk("clock")
    typed = datetime.strptime(CLOCK_TYPED, "%d.%m.%Y %H:%M")
    wanted = typed.replace(tzinfo=ZoneInfo("Europe/Athens")).timestamp()
    clocks = machine.run("date +%s; cat /sys/class/rtc/rtc0/since_epoch").split()
    is_set = all(0 <= int(clock) - wanted < 600 for clock in clocks)
    expect(is_set, "a dead battery's clock is noticed, and set in the chosen zone", clocks)

    released = shutil.copytree(RELEASED_DATA, folder / PROGRAM)
    with _plugged_in(machine, disks.new_stick(folder / "released.img", released)):
        expect("/dev/sda" not in machine.run("cat /proc/mounts"), "no stick is mounted unasked")
        screen.walk("restore")
    theirs = output(PYTHON, "-m", "blackjack_mania", "meters", "--json", "--data-dir", released)
    ours, pin = game(machine, "meters")[1], machine.run(f"cat {DATA}/operator.pin")
    is_whole = ours == json.loads(theirs) and pin == (released / "operator.pin").read_text().strip()
    expect(is_whole and ours["rounds"], "release 1.1.0's folder brings its meters and PIN", ours)
    screen.walk("pin")
    screen.expect_soon(screen.shows_attract_screen, "the set-up ends in the attract screen")


def _choose_speaker(machine: Machine, screen: Screen) -> None:
    def is_heard() -> bool:
        """The first sample is dropped if the sound process is slow to start."""
        screen.walk("speaker again")
        machine.wait(2)
        return machine.loudest_since(0, "usb") > AUDIBLE

    screen.walk("speaker")
    screen.expect_soon(is_heard, "the chosen USB speaker plays")


def _check_sticks(machine: Machine, screen: Screen, folder: Path, rounds: int) -> None:
    with _plugged_in(machine, stick := disks.new_stick(folder / "meters.img")):
        screen.walk("meters")
    events, meters = sorted(disks.files_on(stick, STICK))
    rows = [*csv.DictReader(disks.read(stick, STICK, meters).lstrip("\ufeff").splitlines())]
    is_saved = "events" in events and sum(int(row["rounds"]) for row in rows) == rounds
    expect(is_saved, f"the stick has {meters} and {events}", rows)
    screen.walk("no-stick", "a missing stick is told")
    with _plugged_in(machine, disks.blank_stick(folder / "blank.img")):
        screen.walk("unformatted", "an unformatted stick is told")
    with _plugged_in(machine, stick, read_only=True):
        screen.walk("read-only", "a read-only stick is told")
    before = disks.fill(stick)
    with _plugged_in(machine, stick):
        screen.walk("full")
    after = disks.files_on(stick, STICK)
    expect(after == before, "a full stick is told, and keeps just what it had", after)


def _update_stick(folder: Path, is_damaged: bool = False) -> Path:
    file = Path(shutil.copy(UPDATE, folder))
    if is_damaged:
        with file.open("r+b") as update:
            update.seek(5 * _MEGABYTE)
            (byte,) = update.read(1)
            update.seek(-1, 1)
            update.write(bytes([byte ^ 1]))
    return disks.new_stick(folder / "update.img", file, mebibytes=1100)


def _begin_update(machine: Machine, screen: Screen) -> None:
    before = machine.bytes_written()
    screen.walk("install")
    screen.expect_soon(
        lambda: machine.run("sync") or machine.bytes_written() > before + 20 * _MEGABYTE,
        "an update is being written",
    )


def _first_boot(disk: Path, steps: list[Step]) -> tuple[Any, Any]:
    """It ends with a power cut during an update. Returns the meters and the history."""
    folder = disk.parent
    with switched_on(disk, clock=_DEAD_BATTERY) as machine:
        screen = Screen(machine, steps)
        machine.plug_in_touchscreen(mirrored=True)
        expect_state(machine, screen, "in-service")
        _check_system(machine, disk)
        machine.keep_picture("welcome")
        _set_up(machine, screen, folder)
        machine.plug_in_speaker()
        records = _records(machine)
        screen.walk("setting")
        _choose_speaker(machine, screen)
        _check_sticks(machine, screen, folder, records[0]["rounds"])
        with _plugged_in(machine, _update_stick(folder, is_damaged=True)):
            screen.walk("damaged-update", "an update with one wrong bit is refused")
        with _plugged_in(machine, stick := _update_stick(folder)):
            _begin_update(machine, screen)
        screen.walk("pulled-out", "a stick that is pulled out meanwhile is told")
        machine.plug_in_stick(stick)
        _begin_update(machine, screen)
        machine.keep_picture("updating")
    return records


def _second_boot(disk: Path, steps: list[Step]) -> str:
    """It ends with an update and a restart. Returns the checksums of what must be kept."""
    with switched_on(disk, clock=DAYS[1]) as machine:
        screen = Screen(machine, steps)
        expect_slot(machine, "A", "after a power cut during an update, the old system starts")
        complaints = machine.run("dmesg | grep GPT:")
        is_sound = not complaints and disks.table_of(disk)["firstlba"] == 34
        expect(is_sound, "the kernel finds the partition table sound", complaints)
        machine.plug_in_touchscreen(mirrored=True)
        machine.plug_in_speaker()
        machine.plug_in_stick(disk.with_name("update.img"))
        screen.expect_soon(screen.shows_attract_screen, "the set-up is not offered again")
        config = machine.run("cat /media/settings/terminal.toml")
        is_kept = "top_up = false" in config and "# Whether visitors may add" in config
        expect(is_kept, "the changed setting outlasts it, beside its comment", config)
        screen.walk("turn", "so do the PIN and the calibration; the picture turns, and touch too")
        kept = machine.run(f"md5sum {_KEPT_FILES}")
        screen.walk("update")
        expect(machine.wait_until_off() == "guest-reset", "an update is installed, and it restarts")
    return kept


def _check_idle_writes(machine: Machine) -> None:
    machine.run("sync")
    before = machine.bytes_written()
    machine.wait(_IDLE_SECONDS)
    machine.run("sync")
    written = machine.bytes_written() - before
    claim = f"idle, it writes {written} bytes in {_IDLE_SECONDS} s: under 1 MB an hour"
    expect(written * 3600 / _IDLE_SECONDS < _MEGABYTE, claim)


def _third_boot(disk: Path, steps: list[Step], records: tuple[Any, Any], kept: str) -> None:
    with switched_on(disk, clock=DAYS[2]) as machine:
        screen = Screen(machine, steps)
        expect_slot(machine, "B", "the updated system starts")
        machine.plug_in_touchscreen(mirrored=True)
        machine.plug_in_speaker()
        expect_state(machine, screen, "in-service")
        screen.expect_soon(
            lambda: unit(machine, "ActiveState", "update-trial") == "inactive", "its trial ends"
        )
        saved = machine.run("grub-editenv /efi/EFI/debian/grubenv list").splitlines()
        expect({"ORDER=B A", "B_OK=1", "PROVEN=B"} <= {*saved}, "it is kept for good", saved)
        now = machine.run(f"md5sum {_KEPT_FILES}"), _records(machine)
        expect(now == (kept, records), "it has the PIN, configuration, meters and history", now)
        _check_idle_writes(machine)
        screen.walk("after the update", "the PIN opens its turned menu, and the speaker is chosen")
        machine.keep_picture("after-update")
        screen.walk("shut down")
        expect(machine.wait_until_off() == "guest-shutdown", "Shut down switches it off")


def prove_operating(disk: Path) -> None:
    drive = emptied(disk.with_name("drive"))
    output("mcopy", "-i", f"{disk}@@{SETTINGS.offset}", "::*", drive)
    steps = rehearse("operator", drive)
    records = _first_boot(disk, steps)
    _third_boot(disk, steps, records, _second_boot(disk, steps))
