"""A terminal that is set up by its drive's files, played on, and put through what can go wrong."""

from functools import partial
from pathlib import Path

from common.product import PROGRAM, ROOT, VERSION
from common.workshop import emptied, output
from proving.installed_game import expect
from terminal import disks, update
from terminal.build import SETTINGS, SLOT
from terminal.inside import AUDIBLE, DATA, expect_slot, expect_sound, expect_state, game, unit
from terminal.machine import Machine, switched_on
from terminal.screen import Screen, Step, rehearse

_PIN = "246824682468"
_CONFIG = 'name = "Stôl 1"\nlanguage = "sk"\nidle_seconds = 3600\nlogo = "logo.jpg"\n'
_CONNECTOR = "/sys/class/drm/card0-Virtual-1"
_KEYS_OUT = """ctrl-alt-f1 ctrl-alt-f2 ctrl-alt-f12 alt-f1 alt-f4 alt-tab meta_l-tab meta_l-s
    ctrl-alt-backspace alt-sysrq-b alt-sysrq-k ctrl-q ctrl-c ctrl-z f11 esc sleep power"""
_BROKEN_GAME = {
    f"{PROGRAM}.service": "[Service]\nExecStart=\n"
    f"ExecStart=/bin/sh -c 'cd {DATA}; rm journal.sqlite3*; echo newer >journal.sqlite3; exit 1'\n",
    "update-trial.service": f"[Unit]\nAfter={PROGRAM}.service\n[Service]\nTimeoutStartSec=5\n",
}


def _set_up(disk: Path) -> Path:
    """In the forms that Windows's Notepad saves. Returns a folder with the same settings."""
    drive = emptied(disk.with_name("drive"))
    (drive / "terminal.toml").write_bytes(_CONFIG.replace("\n", "\r\n").encode("utf-8-sig"))
    (drive / "logo.jpg").write_bytes((ROOT / "docs/images/table.jpg").read_bytes())
    for file in drive.iterdir():
        disks.put(disk, SETTINGS, file)
    pin = f"{disks.read(disk, SETTINGS, 'pin.txt')}\r\n{_PIN}"
    disks.write(disk, SETTINGS, "pin.txt", pin.encode())
    # An old name, which Debian keeps in a package of its own.
    disks.write(disk, SETTINGS, "time-zone.txt", "Europe/Kiev\r\n".encode("utf-16"))
    return drive


def _expect_faults(machine: Machine, kind: str, count: int, claim: str) -> None:
    faults = game(machine, "status")[1]["faults"]
    expect([fault["kind"] for fault in faults].count(kind) == count, claim, faults)


def _switch_monitor(machine: Machine, state: str) -> None:
    # The kernel puts a prefix on what a made-up event carries, and this rule takes it off.
    rule, rules = 'ENV{SYNTH_ARG_HOTPLUG}=="1", ENV{HOTPLUG}="1"', "/run/udev/rules.d"
    machine.run(f"mkdir -p {rules}; echo '{rule}' >{rules}/proof.rules; udevadm control --reload")
    hotplug = "change 00000000-0000-0000-0000-000000000000 HOTPLUG=1"
    machine.run(f"echo {state} >{_CONNECTOR}/status; echo {hotplug} >/sys/class/drm/card0/uevent")


def _deal_until_a_move(machine: Machine, screen: Screen) -> None:
    """A random deal may end at once, or ask about insurance."""

    def go_on() -> bool:
        for control in ("no", "repeat", "deal"):
            if screen.shows(control):
                screen.touch(control)
                machine.wait(5)  # Or the same button might be seen, and touched, again.
                return False
        return screen.shows("stand")

    screen.expect_soon(go_on, "touches deal a round that offers a move")


def _stand(screen: Screen) -> None:
    screen.await_and_touch("stand")
    screen.expect_soon(lambda: screen.shows("repeat"), "a touch on Stand finishes the round")


def _check_late_monitor(machine: Machine, screen: Screen) -> None:
    expect_state(machine, screen, "no-screen")
    process = unit(machine, "MainPID")
    beat = partial(unit, machine, "WatchdogTimestampMonotonic")
    first = beat()
    code, status = game(machine, "status")
    screen.expect_soon(lambda: beat() != first, "the watchdog is fed meanwhile")
    waits = unit(machine, "MainPID") == process and unit(machine, "NRestarts") == "0"
    expect(waits and (code, status["state"]) == (1, "no-screen"), "it waits for a monitor", status)
    _switch_monitor(machine, "detect")
    screen.expect_soon(screen.shows_attract_screen, "a late monitor gets the attract screen")


def _check_locks(machine: Machine, screen: Screen) -> None:
    letters = machine.run("cat /dev/vcs1 /dev/vcs7 | tr -d ' \\0'; echo end")
    expect(letters == "end", "no boot text was shown", letters)
    process = unit(machine, "MainPID")
    for keys in (*_KEYS_OUT.split(), *["ctrl-alt-delete"] * 9):
        machine.press(keys)
    machine.press_power_button()
    machine.wait(5)
    screen.expect_soon(screen.shows_attract_screen, "keys start no visit")
    console = machine.run("cat /sys/class/tty/tty0/active")
    is_there = unit(machine, "MainPID") == process and console == "tty7"
    expect(is_there, "no key and no power button leaves the game", console)
    programs = machine.run("cat /proc/[0-9]*/comm").split()
    is_alone = "weston" in programs and not {"agetty", "login"} & {*programs}
    expect(is_alone, "no login runs", programs)
    sockets = machine.run("cat /proc/net/tcp* /proc/net/udp*").splitlines()
    expect(all("local_address" in line for line in sockets), "no network port is open", sockets)
    rights = machine.run(f"grep -E '^(Uid|CapEff)' /proc/{process}/status").split()
    expect(rights[1] != "0" and not int(rights[-1], 16), "the game has no privilege", rights)


def _check_sound_server_restart(machine: Machine, screen: Screen) -> None:
    process = unit(machine, "MainPID")
    own = f"XDG_RUNTIME_DIR=/run/user/$(id -u {PROGRAM}) setpriv --reuid={PROGRAM} systemctl --user"
    units = "pipewire.socket pipewire-pulse.socket pipewire pipewire-pulse"
    machine.run(f"{own} stop {units}")
    machine.wait(3)
    since = machine.sound_so_far()
    machine.wait(3)
    expect(machine.loudest_since(since) < AUDIBLE, "without the sound server it is silent")
    machine.run(f"{own} start {units}")
    expect_sound(machine, screen, "sound returns with the sound server")
    expect(unit(machine, "MainPID") == process, "the game ran on meanwhile")


def _check_hang_and_bad_configuration(machine: Machine, screen: Screen) -> None:
    process = unit(machine, "MainPID")
    machine.run(f"kill -STOP {process}; echo 'top_up = nie' >>/media/settings/terminal.toml")
    screen.expect_soon(lambda: unit(machine, "MainPID") not in (process, "0"), "a hang is ended")
    expect_state(machine, screen, "in-service")
    status = game(machine, "status")[1]
    kinds = [fault["kind"] for fault in status["faults"]]
    expect(kinds.count("bad-end") == 1, "the event log has the hang", status)
    is_told = status["name"] == "Stôl 1" and "top_up" in str(status["faults"])
    expect(is_told, "a bad configuration is told, and the last good one serves", status)
    machine.run("sed -i /top_up/d /media/settings/terminal.toml")


def _check_replugged_monitor(machine: Machine, screen: Screen) -> None:
    compositor = unit(machine, "MainPID", f"{PROGRAM}-display")
    _switch_monitor(machine, "off")
    expect_state(machine, screen, "no-screen")
    _switch_monitor(machine, "detect")
    expect_state(machine, screen, "in-service")
    is_new = unit(machine, "MainPID", f"{PROGRAM}-display") != compositor
    expect(is_new, "a replugged monitor gets a new compositor")
    screen.expect_soon(lambda: screen.shows("stand"), "the round is still there")


def _empty_updates(folder: Path) -> Path:
    """A stick with updates that are whole, but hold no system."""
    (system := folder / "empty.img").write_bytes(b"no system " * 2**13)
    key, stranger = update.signing_key(), update.make_key(folder / "stranger.pem")
    return disks.new_stick(
        folder / "empty-updates.img",
        update.make_update(system, folder / "empty.raucb", key),
        update.make_update(system, folder / "older.raucb", key, "1.0.0"),
        update.make_update(system, folder / "foreign.raucb", stranger),
    )


def _first_boot(disk: Path, steps: list[Step], stick: Path) -> int:
    """With no GPU. It ends with a power cut, and returns how many rounds were finished by then."""
    disks.add_boot_option(disk, "video=Virtual-1:d")
    with switched_on(disk) as machine:
        screen = Screen(machine, steps)
        machine.plug_in_touchscreen()
        _check_late_monitor(machine, screen)
        machine.keep_picture("attract")
        _check_locks(machine, screen)
        # Any touch will do. The attract screen's language buttons never wander to this place.
        screen.touch("end-visit")
        screen.expect_soon(screen.shows_empty_table, "a touch starts a visit, in true colours")
        expect_sound(machine, screen, "the game is heard")
        screen.touch("spot")
        _deal_until_a_move(machine, screen)
        _stand(screen)
        code, status = game(machine, "status")
        wanted = {"name": "Stôl 1", "state": "in-service", "version": VERSION, "faults": []}
        is_well = not code and status["last_round"] and wanted.items() <= status.items()
        expect(is_well, "`status` finds it in service", status)
        zone = machine.run("grep -shz ^TZ= /proc/[0-9]*/environ | tr '\\0' '\\n' | sort -u")
        expect(zone == "TZ=Europe/Kiev", "the operator's time zone is in force", zone)
        _check_sound_server_restart(machine, screen)
        _deal_until_a_move(machine, screen)
        _check_hang_and_bad_configuration(machine, screen)
        _check_replugged_monitor(machine, screen)
        machine.plug_in_stick(stick)
        answers = machine.ask_for_updates("older.raucb", "foreign.raucb", "empty.raucb")
        reasons = [answer.split()[:2] for answer in answers]
        is_choosy = reasons == [["refused", "older-update"], ["refused", "foreign-update"], ["ok"]]
        expect(is_choosy, "an older update and a stranger's are refused", answers)
        machine.keep_picture("before-power-cut")
        rounds: int = game(machine, "meters")[1]["rounds"]
    disks.remove_boot_option(disk, "video=Virtual-1:d")
    files = disks.files_on(disk, SETTINGS)
    is_gone = "pin.txt" not in files and not disks.holds(disk, _PIN, within=SLOT.offset)
    expect(is_gone, "the PIN's file and its bytes are gone", files)
    return rounds


def _boot_into_broken_update(disk: Path) -> None:
    """The slot that was just installed gets a whole system, whose game spoils the journal."""
    place = (f"skip={SLOT.start}", f"seek={SLOT.start + SLOT.size}", f"count={SLOT.size}")
    output("dd", f"if={disk}", f"of={disk}", "bs=1M", *place, "conv=notrunc", "status=none")
    with switched_on(disk, changes=_BROKEN_GAME) as machine:
        expect_slot(machine, "B", "an update gets its try")
        machine.run(f"until grep -qsx newer {DATA}/journal.sqlite3; do sleep 1; done")
        ending = machine.wait_until_off()
        expect(ending == "guest-reset", "it restarts by itself when its game does not run", ending)


def _boot_after_both(disk: Path, steps: list[Step], stick: Path, rounds: int) -> None:
    """On a card that leaves the drawing to Mesa's software renderer."""
    with switched_on(disk, graphics="virtio-vga") as machine:
        screen = Screen(machine, steps)
        expect_slot(machine, "A", "the earlier system is back", fell_back=True)
        machine.plug_in_touchscreen()
        screen.expect_soon(lambda: screen.shows("stand"), "the round is back after the power cut")
        log = machine.run("journalctl -b -t weston | grep 'GL renderer'")
        expect("llvmpipe" in log and screen.shows_cloth(), "Mesa too draws true colours", log)
        machine.keep_picture("after-power-cut")
        _stand(screen)
        checked = game(machine, "check")[1]
        expect(checked["ok"] and checked["rounds"] == rounds + 1, "no round was lost", checked)
        _expect_faults(machine, "bad-end", 2, "the event log has the power cut too")
        machine.plug_in_stick(stick)
        expect(machine.ask_for_updates("empty.raucb") == ["ok"], "the next update is taken")


def prove_mishaps(disk: Path) -> None:
    steps, stick = rehearse("visit", _set_up(disk)), _empty_updates(disk.parent)
    rounds = _first_boot(disk, steps, stick)
    _boot_into_broken_update(disk)
    _boot_after_both(disk, steps, stick, rounds)
    with switched_on(disk) as machine:
        expect_slot(machine, "A", "an update with no kernel is passed over", fell_back=True)
