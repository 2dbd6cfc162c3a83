"""Sets up two copies of the image as an operator would, and uses them side by side in QEMU."""

import json
import mmap
import re
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from pathlib import Path
from typing import Any

from common.product import PROGRAM, ROOT, VERSION
from common.workshop import emptied, need, output
from proving.installed_game import expect
from terminal.build import BOOT, IMAGE, SETTINGS, TOOLS, Partition
from terminal.machine import FIRMWARE, Machine, add_test_aids, switched_on, system_files
from terminal.screen import Screen

_PIN = "246824682468"
_CONFIG = 'name = "Stôl 1"\nlanguage = "sk"\nidle_seconds = 3600\nlogo = "logo.jpg"\n'
_BOOT_ENTRY = "loader/entries/terminal.conf"
_CONNECTOR = "/sys/class/drm/card0-Virtual-1"
_KEYS_OUT = """ctrl-alt-f1 ctrl-alt-f2 ctrl-alt-f12 alt-f1 alt-f4 alt-tab meta_l-tab meta_l-s
    ctrl-alt-backspace alt-sysrq-b alt-sysrq-k ctrl-q ctrl-c ctrl-z f11 esc sleep power"""
_AUDIBLE = 0.02
_PROBLEM_INK = (0xFF, 0xAA, 0xA0)


def _write(disk: Path, partition: Partition, name: str, content: bytes) -> Path:
    file = disk.with_name(Path(name).name)
    file.write_bytes(content)
    output("mcopy", "-o", "-i", f"{disk}@@{partition.offset}", file, f"::{name}")
    return file


def _read(disk: Path, partition: Partition, name: str) -> str:
    return output("mtype", "-i", f"{disk}@@{partition.offset}", f"::{name}")


def _set_up(disk: Path, text: str) -> Path:
    """In the forms that Windows's Notepad saves. Returns a copy of the configuration."""
    _write(disk, SETTINGS, "pin.txt", f"{_read(disk, SETTINGS, 'pin.txt')}\r\n{_PIN}".encode())
    _write(disk, SETTINGS, "time-zone.txt", "America/New York\r\n".encode("utf-16"))
    _write(disk, SETTINGS, "logo.jpg", (ROOT / "docs/images/table.jpg").read_bytes())
    return _write(disk, SETTINGS, "terminal.toml", text.replace("\n", "\r\n").encode("utf-8-sig"))


def _holds(disk: Path, text: str) -> bool:
    with disk.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as bytes_:
        return bytes_.find(text.encode()) >= 0


def _game(machine: Machine, subcommand: str) -> tuple[int, Any]:
    """Its exit status and its JSON."""
    command = f"{PROGRAM} {subcommand} --json --data-dir /var/lib/{PROGRAM}; echo $?"
    printed, _, status = machine.run(command).rpartition("\n")
    return int(status), json.loads(printed.splitlines()[0])


def _unit(machine: Machine, name: str, unit: str = PROGRAM) -> str:
    return machine.run(f"systemctl show --value --property={name} {unit}")


def _expect_state(machine: Machine, screen: Screen, state: str) -> None:
    screen.expect_soon(
        lambda: _unit(machine, "StatusText").startswith(state), f"systemd's status says {state}"
    )


def _expect_faults(machine: Machine, kind: str, count: int, claim: str) -> None:
    faults = _game(machine, "status")[1]["faults"]
    expect([fault["kind"] for fault in faults].count(kind) == count, claim, faults)


def _switch_monitor(machine: Machine, state: str) -> None:
    # The kernel puts a prefix on what a made-up event carries, and this rule takes it off.
    rule = 'ENV{SYNTH_ARG_HOTPLUG}=="1", ENV{HOTPLUG}="1"'
    machine.run(f"echo '{rule}' >/etc/udev/rules.d/proof.rules; udevadm control --reload")
    hotplug = "change 00000000-0000-0000-0000-000000000000 HOTPLUG=1"
    machine.run(f"echo {state} >{_CONNECTOR}/status; echo {hotplug} >/sys/class/drm/card0/uevent")


def _deal_until_a_move(screen: Screen) -> None:
    """A random deal may end at once, or ask about insurance."""

    def go_on() -> bool:
        for control in ("no", "repeat", "deal"):
            if screen.shows(control):
                screen.touch(control)
                time.sleep(8)  # Or the same button might be seen, and touched, again.
                return False
        return screen.shows("stand")

    screen.expect_soon(go_on, "touches deal a round that offers a move")


def _stand(screen: Screen) -> None:
    screen.await_and_touch("stand")
    screen.expect_soon(lambda: screen.shows("repeat"), "a touch on Stand finishes the round")


def _begin_visit(screen: Screen, claim: str) -> None:
    # Any touch will do. The attract screen's language buttons never wander to this place.
    screen.touch("end-visit")
    screen.expect_soon(screen.shows_empty_table, claim)


def _command_as_operator(machine: Machine, screen: Screen, command: str) -> str:
    """Returns how the machine went off."""

    def hold_corner() -> bool:
        """The game does not count the time that it stalls, so one hold may be too short."""
        screen.touch("operator-corner", seconds=10)
        return screen.shows("pin-enter")

    screen.expect_soon(hold_corner, "the held corner opens the PIN pad")
    for key in (*_PIN, "enter"):
        screen.touch(f"pin-{key}")
    screen.await_and_touch(command)
    screen.expect_soon(lambda: screen.shows(f"{command}.cancel"), f"{command} asks first")
    screen.touch(f"{command}.confirm")
    return machine.wait_until_off()


def _expect_sound(machine: Machine, screen: Screen, claim: str) -> None:
    since = machine.sound_so_far()
    screen.expect_soon(lambda: machine.loudest_since(since) > _AUDIBLE, claim)


def check_as_shipped(disk: Path) -> None:
    def names(folder: str) -> set[str]:
        return set(
            re.findall(r"^/\d+/\d+/\d+/\d+/([^/]+)/", system_files(disk, f"ls -p {folder}"), re.M)
        )

    def text(file: str) -> str:
        return system_files(disk, f"cat {file}")

    expect(
        not _holds(disk, "proof-shell") and not _holds(disk, "proof-touch"), "it has no test aid"
    )
    passwords = re.findall(r"^[\w-]+:([^:\n]*)(?::\d*){7}$", text("/etc/shadow"), re.M)
    expect(
        passwords and set("".join(passwords)) <= {"!", "*"} and all(passwords), "it has no password"
    )
    servers = names("/usr/sbin")
    expect(
        "init" in servers and not {"sshd", "dropbear", "inetd"} & servers, "it has no remote login"
    )
    expect(not re.search("[0-9a-f]{32}", text("/etc/machine-id")), "it has no machine ID")
    expect(not {"random-seed", "credential.secret"} & names("/var/lib/systemd"), "it has no seed")
    expect(PROGRAM not in names("/var/lib"), "it has no PIN and no journal")
    sources = (names("/etc/apt") & {"sources.list"}) | names("/etc/apt/sources.list.d")
    expect(
        sources <= {".", ".."} and not _holds(disk, f"{ROOT}/"),
        "it does not tell where it was built",
    )


def _check_locks(machine: Machine, screen: Screen) -> None:
    game = _unit(machine, "MainPID")
    for keys in (*_KEYS_OUT.split(), *["ctrl-alt-delete"] * 9):
        machine.press(keys)
    machine.press_power_button()
    time.sleep(10)
    console = machine.run("cat /sys/class/tty/tty0/active")
    is_there = _unit(machine, "MainPID") == game and screen.shows_attract_screen()
    expect(is_there and console == "tty7", "no key and no power button leaves the game", console)
    programs = machine.run("cat /proc/[0-9]*/comm").split()
    expect(
        "weston" in programs and not {"agetty", "login"} & {*programs}, "no login runs", programs
    )
    sockets = machine.run("cat /proc/net/tcp* /proc/net/udp*").splitlines()
    expect(all("local_address" in line for line in sockets), "no network port is open", sockets)
    rights = machine.run(f"grep -E '^(Uid|CapEff)' /proc/{game}/status").split()
    expect(rights[1] != "0" and not int(rights[-1], 16), "the game has no privilege", rights)


def _check_sound_server_restart(machine: Machine, screen: Screen) -> None:
    game = _unit(machine, "MainPID")
    own = f"XDG_RUNTIME_DIR=/run/user/$(id -u {PROGRAM}) setpriv --reuid={PROGRAM} systemctl --user"
    units = "pipewire.socket pipewire-pulse.socket pipewire pipewire-pulse"
    machine.run(f"{own} stop {units}")
    time.sleep(5)
    since = machine.sound_so_far()
    time.sleep(5)
    expect(machine.loudest_since(since) < _AUDIBLE, "without the sound server it is silent")
    machine.run(f"{own} start {units}")
    _expect_sound(machine, screen, "sound returns with the sound server")
    expect(_unit(machine, "MainPID") == game, "the game ran on meanwhile")


def first_boot(disk: Path) -> int:
    """With no GPU. It ends with a power cut, and returns how many rounds were finished by then."""
    config = _set_up(disk, _CONFIG)
    with switched_on(disk) as machine:
        screen = Screen(machine, config)
        machine.plug_in_touchscreen()
        screen.expect_soon(screen.shows_attract_screen, "it boots by UEFI to the attract screen")
        machine.keep_picture("attract")
        letters = machine.run("cat /dev/vcs1 /dev/vcs7 | tr -d ' \\0'; echo end")
        expect(letters == "end", "no boot text was shown", letters)
        _expect_state(machine, screen, "in-service")
        expect(
            re.fullmatch("[0-9a-f]{32}", machine.run("cat /etc/machine-id")), "it made its own ID"
        )
        _check_locks(machine, screen)
        _begin_visit(screen, "a touch starts a visit, in true colours")
        _expect_sound(machine, screen, "the game is heard")
        screen.touch("spot")
        _deal_until_a_move(screen)
        _stand(screen)
        code, status = _game(machine, "status")
        wanted = {"name": "Stôl 1", "state": "in-service", "version": VERSION, "faults": []}
        expect(
            not code and status["last_round"] and wanted.items() <= status.items(), "status", status
        )
        zone = machine.run("grep -shz ^TZ= /proc/[0-9]*/environ | tr '\\0' '\\n' | sort -u")
        expect(zone == "TZ=America/New_York", "the operator's time zone is in force", zone)
        _check_sound_server_restart(machine, screen)
        _deal_until_a_move(screen)
        machine.keep_picture("before-power-cut")
        rounds: int = _game(machine, "meters")[1]["rounds"]
    files = output("mdir", "-b", "-i", f"{disk}@@{SETTINGS.offset}")
    expect(
        "pin" not in files and not _holds(disk, _PIN),
        "the PIN's file and its bytes are gone",
        files,
    )
    return rounds


def second_boot(disk: Path, rounds: int) -> None:
    """On a card that leaves the drawing to Mesa's software renderer."""
    with switched_on(disk, graphics="virtio-vga") as machine:
        screen = Screen(machine, disk.with_name("terminal.toml"))
        machine.plug_in_touchscreen()
        screen.expect_soon(lambda: screen.shows("stand"), "the round is back after the power cut")
        log = machine.run("journalctl -b -t weston | grep 'GL renderer'")
        expect("llvmpipe" in log and screen.shows_cloth(), "Mesa too draws true colours", log)
        machine.keep_picture("after-power-cut")
        _stand(screen)
        checked = _game(machine, "check")[1]
        expect(checked["ok"] and checked["rounds"] == rounds + 1, "no round was lost", checked)
        _expect_faults(machine, "bad-end", 1, "the event log has the power cut")
        ending = _command_as_operator(machine, screen, "restart")
        expect(ending == "guest-reset", "Restart reboots the machine", ending)


def _check_late_monitor(machine: Machine, screen: Screen) -> None:
    _expect_state(machine, screen, "no-screen")
    game = _unit(machine, "MainPID")
    beat = partial(_unit, machine, "WatchdogTimestampMonotonic")
    first = beat()
    screen.expect_soon(lambda: beat() != first, "the watchdog is fed meanwhile")
    code, status = _game(machine, "status")
    waits = _unit(machine, "MainPID") == game and _unit(machine, "NRestarts") == "0"
    expect(waits and (code, status["state"]) == (1, "no-screen"), "it waits for a monitor", status)
    _switch_monitor(machine, "detect")
    screen.expect_soon(screen.shows_attract_screen, "a late monitor gets the attract screen")


def _check_hang(machine: Machine, screen: Screen) -> None:
    game = _unit(machine, "MainPID")
    machine.run(f"kill -STOP {game}")
    screen.expect_soon(lambda: _unit(machine, "MainPID") not in (game, "0"), "a hang is ended")
    _expect_state(machine, screen, "in-service")
    _expect_faults(machine, "bad-end", 1, "the event log has the hang")


def _check_replugged_monitor(machine: Machine, screen: Screen) -> None:
    compositor = _unit(machine, "MainPID", f"{PROGRAM}-display")
    _switch_monitor(machine, "off")
    _expect_state(machine, screen, "no-screen")
    _switch_monitor(machine, "detect")
    _expect_state(machine, screen, "in-service")
    is_new = _unit(machine, "MainPID", f"{PROGRAM}-display") != compositor
    expect(is_new, "a replugged monitor gets a new compositor")
    _stand(screen)


def _check_bad_configuration(machine: Machine, screen: Screen) -> None:
    mistake = "echo 'rotation = 45' >/run/bad.toml; mount --bind /run/bad.toml"
    machine.run(f"{mistake} /media/settings/terminal.toml; systemctl restart {PROGRAM}")
    screen.expect_soon(
        lambda: screen.share_of(_PROBLEM_INK, by=30) > 0.0002 and screen.shows_night(),
        "a bad configuration's reason is on the screen",
    )
    machine.keep_picture("bad-configuration")
    code, status = _game(machine, "status")
    told = _unit(machine, "StatusText"), machine.run(f"journalctl -u {PROGRAM}"), str(status)
    is_told = all("rotation cannot be" in words for words in told)
    expect(code == 1 and is_told, "and in systemd's status, its journal and `status`", told)
    machine.run("umount /media/settings/terminal.toml")  # It is mended for the next start.


def boot_without_monitor(disk: Path) -> None:
    """Of another copy, whose picture is turned."""
    entry = f"{_read(disk, BOOT, _BOOT_ENTRY)}\noptions video=Virtual-1:d\n"
    _write(disk, BOOT, _BOOT_ENTRY, entry.encode())
    config = _set_up(disk, f"{_CONFIG}rotation = 90\n")
    with switched_on(disk) as machine:
        screen = Screen(machine, config)
        machine.plug_in_touchscreen()
        _check_late_monitor(machine, screen)
        _begin_visit(screen, "the table is turned by 90 degrees")
        screen.touch("spot")
        _deal_until_a_move(screen)
        machine.keep_picture("rotated")
        _check_hang(machine, screen)
        _check_bad_configuration(machine, screen)
        _check_replugged_monitor(machine, screen)
        ending = _command_as_operator(machine, screen, "shut-down")
        expect(ending == "guest-shutdown", "Shut down switches the machine off", ending)


def prove() -> None:
    need(TOOLS | {"qemu-system-x86_64": "qemu-system-x86", FIRMWARE: "ovmf"})
    # Not /tmp, which may be in memory.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch:
        disk, other = (emptied(Path(scratch, name)) / "disk.img" for name in ("one", "other"))
        with disk.open("wb") as file:
            subprocess.run(["xz", "--decompress", "--stdout", IMAGE], stdout=file, check=True)
        check_as_shipped(disk)
        add_test_aids(disk)
        output("cp", "--sparse=always", disk, other)
        with ThreadPoolExecutor() as beside:
            one = beside.submit(lambda: second_boot(disk, first_boot(disk)))
            for done in as_completed((one, beside.submit(boot_without_monitor, other))):
                if done.exception():  # Say so now: the other copy may go on for a long time.
                    print(done.exception(), flush=True)
                done.result()
