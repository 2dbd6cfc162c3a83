"""A terminal's image running in QEMU, with no network: its screen, sound, keys and a shell."""

import json
import socket
import subprocess
import sys
import time
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from common.product import PACKAGING, WORK
from terminal.build import SYSTEM

WIDTH, HEIGHT = 1024, 768  # A monitor that is plugged in late gets this size, whatever is asked.
FIRMWARE = "/usr/share/OVMF/OVMF_CODE_4M.fd"
PATIENCE = 600  # Seconds. The processor is emulated, and the machine around it may be busy.
Point = tuple[int, int]
Colour = tuple[int, int, int]

_AIDS = PACKAGING / "terminal/aids"
_END = "end-of-answer"
_WAV_HEADER = 44


class Screenshot(NamedTuple):
    width: int
    height: int
    pixels: bytes

    @classmethod
    def of(cls, ppm: Path) -> "Screenshot":
        _, size, _, pixels = ppm.read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        return cls(width, height, pixels)

    def at(self, point: Point) -> Colour:
        """Black, if the screen is in a smaller mode."""
        start = (point[1] * self.width + point[0]) * 3
        red, green, blue = self.pixels[start : start + 3] or bytes(3)
        return red, green, blue


def system_files(disk: Path, *requests: str, write: bool = False) -> str:
    """Runs debugfs on the system partition of a disk that is switched off."""
    command = ["debugfs", *["-w"] * write, "-f", "-", f"{disk}?offset={SYSTEM.offset}"]
    done = subprocess.run(
        command, input="\n".join(requests), capture_output=True, text=True, check=True
    )
    return done.stdout + done.stderr


def add_test_aids(disk: Path) -> None:
    units = "/etc/systemd/system"
    system_files(
        disk,
        f'write "{_AIDS}/proof-touch.pl" /proof-touch.pl',
        f'write "{_AIDS}/proof-shell.service" {units}/proof-shell.service',
        f"symlink {units}/sysinit.target.wants/proof-shell.service ../proof-shell.service",
        f"mkdir {units}/blackjack-.service.d",  # It applies to both of the terminal's units.
        f'write "{_AIDS}/proof-patience.conf" {units}/blackjack-.service.d/proof-patience.conf',
        write=True,
    )


class Machine:
    def __init__(self, qemu: subprocess.Popen[bytes], folder: Path, closing: ExitStack) -> None:
        self.qemu = qemu
        self._folder = folder
        self._control, self._shell = (
            closing.enter_context(closing.enter_context(self._connect(name)).makefile("rwb"))
            for name in ("control", "shell")
        )
        self._control.readline()
        self._ask("qmp_capabilities")

    def run(self, command: str) -> str:
        """As root inside. The first call waits for the system to start."""
        self._shell.write(f"{{ {command}\n}} </dev/null; echo; echo {_END}\n".encode())
        self._shell.flush()
        lines = []
        while (line := self._shell.readline().decode(errors="replace")) != f"{_END}\n":
            if not line:
                raise SystemExit(f"FAILED: the machine went off during: {command}")
            lines.append(line)
        return "".join(lines).strip()

    def plug_in_touchscreen(self) -> None:
        self.run("modprobe uinput; mkfifo /run/proof-touch; perl /proof-touch.pl &")

    def touch(self, point: Point, seconds: float = 0.05) -> None:
        x, y = point[0] * 10_000 // WIDTH, point[1] * 10_000 // HEIGHT
        self.run(f"echo {x} {y} {seconds} >/run/proof-touch")
        time.sleep(seconds)

    def press(self, keys: str) -> None:
        """Together, by QEMU's names: `ctrl-alt-f1`."""
        self._ask("send-key", keys=[{"type": "qcode", "data": key} for key in keys.split("-")])
        time.sleep(0.2)

    def press_power_button(self) -> None:
        self._ask("system_powerdown")

    def wait_until_off(self) -> str:
        """Returns QEMU's reason: `guest-reset` or `guest-shutdown`."""
        while (news := json.loads(self._control.readline())).get("event") != "SHUTDOWN":
            pass
        return str(news["data"]["reason"])

    def screenshot(self) -> Screenshot:
        file = self._folder / "screen.ppm"
        self._ask("screendump", filename=str(file))
        return Screenshot.of(file)

    def keep_picture(self, name: str) -> None:
        folder = WORK / "screenshots"
        folder.mkdir(parents=True, exist_ok=True)
        self._ask("screendump", filename=str(folder / f"terminal-{name}.png"), format="png")

    def sound_so_far(self) -> int:
        return max(0, (self._folder / "sound.wav").stat().st_size - _WAV_HEADER) // 2

    def loudest_since(self, sample: int) -> float:
        """From 0 to 1."""
        with (self._folder / "sound.wav").open("rb") as file:
            file.seek(_WAV_HEADER + sample * 2)
            sound = file.read()
        return max(map(abs, array("h", sound[: len(sound) // 2 * 2])), default=0) / 2**15

    def _ask(self, command: str, **arguments: object) -> None:
        self._control.write(json.dumps({"execute": command, "arguments": arguments}).encode())
        self._control.flush()
        while "event" in (answer := json.loads(self._control.readline())):
            pass
        if "error" in answer:
            raise SystemExit(f"QEMU refused {command}: {answer['error']}")

    def _connect(self, name: str) -> socket.socket:
        if sys.platform == "win32":
            raise SystemExit("The image is verified on Linux.")
        channel = socket.socket(socket.AF_UNIX)
        while channel.connect_ex(str(self._folder / name)):
            if self.qemu.poll() is not None:
                raise SystemExit("QEMU did not start.")
            time.sleep(0.1)
        channel.settimeout(PATIENCE)
        return channel


@contextmanager
def switched_on(disk: Path, graphics: str = "VGA") -> Iterator[Machine]:
    """Leaving cuts the power. A reboot ends QEMU too."""
    folder = disk.parent
    command = f"""qemu-system-x86_64 -nodefaults -machine q35 -accel tcg -smp 1 -m 2048
        -cpu qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt -nic none -display none -no-reboot
        -drive if=pflash,format=raw,readonly=on,file={FIRMWARE}
        -drive if=pflash,format=raw,snapshot=on,file={FIRMWARE.replace("CODE", "VARS")}
        -drive if=virtio,format=raw,file={disk.name}
        -device {graphics},xres={WIDTH},yres={HEIGHT}
        -audiodev wav,id=sound,path=sound.wav -device intel-hda -device hda-output,audiodev=sound
        -qmp unix:control,server=on,wait=off -chardev socket,id=shell,path=shell,server=on,wait=off
        -device virtio-serial -device virtserialport,chardev=shell,name=proof"""
    with ExitStack() as closing:
        qemu = closing.enter_context(subprocess.Popen(command.split(), cwd=folder))
        closing.callback(qemu.kill)
        yield Machine(qemu, folder, closing)
