"""A terminal's image running in QEMU, with no network: its screen, sound, USB and a shell."""

import base64
import json
import socket
import subprocess
import sys
import time
from array import array
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from common.product import PACKAGING, WORK

WIDTH, HEIGHT = 1024, 768  # A monitor that is plugged in late gets this size, whatever is asked.
FIRMWARE = "/usr/share/OVMF/OVMF_CODE_4M.ms.fd"  # With Secure Boot on, and Microsoft's keys.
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


def _aids(changes: Mapping[str, str]) -> list[str]:
    """QEMU's options that hand them to systemd. So the system is tried just as it is shipped."""
    patience = (_AIDS / "proof-patience.conf").read_text()
    additions = {
        "sysinit.target": "[Unit]\nWants=proof-shell.service\n",
        "blackjack-mania.service": patience,
        "blackjack-mania-display.service": patience,
        "update-trial.service": f"[Service]\nTimeoutStartSec={PATIENCE}\n",
    }
    for unit, text in changes.items():
        additions[unit] = additions.get(unit, "") + text
    texts = {f"unit-dropin.{unit}": text for unit, text in additions.items() if text}
    texts["extra-unit.proof-shell.service"] = (_AIDS / "proof-shell.service").read_text()
    prefix = "type=11,value=io.systemd.credential.binary:systemd."
    encoded = ((name, base64.b64encode(text.encode()).decode()) for name, text in texts.items())
    return [word for name, text in encoded for word in ("-smbios", f"{prefix}{name}={text}")]


class Machine:
    def __init__(self, qemu: subprocess.Popen[bytes], folder: Path, closing: ExitStack) -> None:
        self.qemu = qemu
        self._folder = folder
        self._is_mirrored = False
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

    def plug_in_touchscreen(self, mirrored: bool = False) -> None:
        self._is_mirrored = mirrored
        aid = self._bring("proof-touch.pl")
        self.run(f"modprobe uinput; mkfifo /run/proof-touch; perl {aid} &")

    def ask_for_updates(self, *names: str) -> list[str]:
        """From the stick. Returns the service's answer to each."""
        return self.run(f"perl {self._bring('proof-update.pl')} {' '.join(names)}").splitlines()

    def plug_in_stick(self, file: Path, read_only: bool = False) -> None:
        source = {"driver": "file", "filename": str(file)}
        drive = {"node-name": "stick", "read-only": read_only}
        self._ask("blockdev-add", driver="raw", file=source, **drive)
        self._ask("device_add", driver="usb-storage", id="usb-stick", drive="stick")
        self.run("until [ -e /dev/sda ]; do sleep 0.2; done; udevadm settle")

    def pull_out_stick(self) -> None:
        self._ask("device_del", id="usb-stick")
        self.run("while [ -e /sys/block/sda ]; do sleep 0.2; done")
        # QEMU lets go of the file a moment after the device has gone.
        deadline = time.monotonic() + PATIENCE
        while "error" in (answer := self._answer_to("blockdev-del", {"node-name": "stick"})):
            if time.monotonic() > deadline:
                raise SystemExit(f"QEMU keeps the stick: {answer['error']}")
            time.sleep(0.2)

    def plug_in_speaker(self) -> None:
        # Without a serial number QEMU makes one from the port, and it would be another speaker.
        self._ask("device_add", driver="usb-audio", audiodev="usb", serial="1")

    def bytes_written(self) -> int:
        """To the terminal's own disk, as the disk counts them."""
        (disk,) = (it for it in self._ask("query-blockstats") if it["device"] == "disk")
        return int(disk["stats"]["wr_bytes"])

    def touch(self, point: Point, seconds: float = 0.05) -> None:
        x, y = point[0] * 10_000 // WIDTH, point[1] * 10_000 // HEIGHT
        x = 9999 - x if self._is_mirrored else x
        # A page that has just opened takes a quick touch for a bounce.
        self.run(f"sleep 0.6; echo {x} {y} {seconds} >/run/proof-touch; sleep {seconds}")

    def wait(self, seconds: float) -> None:
        """By its own clock."""
        self.run(f"sleep {seconds}")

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

    def sound_so_far(self, card: str = "built-in") -> int:
        return max(0, (self._folder / f"{card}.wav").stat().st_size - _WAV_HEADER) // 2

    def loudest_since(self, sample: int, card: str = "built-in") -> float:
        """From 0 to 1."""
        with (self._folder / f"{card}.wav").open("rb") as file:
            file.seek(_WAV_HEADER + sample * 2)
            sound = file.read()
        return max(map(abs, array("h", sound[: len(sound) // 2 * 2])), default=0) / 2**15

    def _bring(self, aid: str) -> str:
        self.run(f"cat >/run/{aid} <<'END'\n{(_AIDS / aid).read_text()}END")
        return f"/run/{aid}"

    def _ask(self, command: str, **arguments: object) -> Any:
        answer = self._answer_to(command, arguments)
        if "error" in answer:
            raise SystemExit(f"QEMU refused {command}: {answer['error']}")
        return answer["return"]

    def _answer_to(self, command: str, arguments: Mapping[str, object]) -> Any:
        self._control.write(json.dumps({"execute": command, "arguments": arguments}).encode())
        self._control.flush()
        while "event" in (answer := json.loads(self._control.readline())):
            pass
        return answer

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
def switched_on(
    disk: Path, graphics: str = "VGA", clock: str = "utc", changes: Mapping[str, str] = {}
) -> Iterator[Machine]:
    """Leaving cuts the power. A reboot ends QEMU too. `changes` are added to the named units."""
    folder = disk.parent
    # With icount its time passes by the work done, so a busy host sets off no timeout inside.
    command = f"""qemu-system-x86_64 -nodefaults -machine q35 -accel tcg -smp 1 -m 2048
        -cpu qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt -nic none -display none -no-reboot
        -icount shift=1 -rtc base={clock}
        -drive if=pflash,format=raw,readonly=on,file={FIRMWARE}
        -drive if=pflash,format=raw,snapshot=on,file={FIRMWARE.replace("CODE", "VARS")}
        -drive if=virtio,id=disk,format=raw,discard=unmap,file={disk.name}
        -device {graphics},xres={WIDTH},yres={HEIGHT} -device qemu-xhci
        -audiodev wav,id=built-in,path=built-in.wav -audiodev wav,id=usb,path=usb.wav
        -device intel-hda -device hda-output,audiodev=built-in
        -qmp unix:control,server=on,wait=off -chardev socket,id=shell,path=shell,server=on,wait=off
        -device virtio-serial -device virtserialport,chardev=shell,name=proof"""
    with ExitStack() as closing:
        words = [*command.split(), *_aids(changes)]
        qemu = closing.enter_context(subprocess.Popen(words, cwd=folder))
        closing.callback(qemu.kill)
        yield Machine(qemu, folder, closing)
