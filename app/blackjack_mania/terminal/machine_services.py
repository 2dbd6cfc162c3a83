"""The image's machine. Each of its services has a socket, and talks in lines of text."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from io import BufferedRWPair
from pathlib import Path

from blackjack_mania.terminal.machine import (
    Machine,
    Refusal,
    RefusedError,
    SoundOutput,
    Update,
    stick_faults,
)
from blackjack_mania.terminal.touch_fit import Calibration, Touch, fit

_NEW = "newly-written"  # The system makes this folder only when it makes the data partition.
_BATTERY_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
_BOOT_OPTIONS = Path("/proc/cmdline")
_DAY = 86_400
_PATIENCE = 600  # Seconds of silence. A slow stick may take minutes to store what it was given.


class _Service:
    """An answer is any number of `progress N`, then `ok [TEXT]` or `refused REASON [TEXT]`."""

    _lines: BufferedRWPair

    def __init__(self, address: Path) -> None:
        if sys.platform == "win32":
            raise RefusedError(Refusal.FAILED, "Windows has no such services")
        with _failing(), socket.socket(socket.AF_UNIX) as channel:
            channel.settimeout(_PATIENCE)
            channel.connect(str(address))
            self._lines = channel.makefile("rwb")

    def ask(self, request: str, progress: Callable[[int], None] = lambda _: None) -> str:
        with _failing():
            self._lines.write(f"{request}\n".encode())
            self._lines.flush()
            while True:
                line = self._lines.readline().decode(errors="replace").strip()
                kind, _, text = line.partition(" ")
                if kind == "ok":
                    return text
                if kind == "refused":
                    reason, _, detail = text.partition(" ")
                    raise RefusedError(Refusal(reason), detail)
                if kind != "progress":
                    raise RefusedError(Refusal.FAILED, line or "the service gave no answer")
                progress(int(text))

    def close(self) -> None:
        """The service then undoes whatever was not finished."""
        with suppress(OSError):
            self._lines.close()


class ServedMachine:
    def __init__(self, services: Path, data_folder: Path) -> None:
        self._services = services
        self._new = data_folder / _NEW
        self._touch_trial: _Service | None = None
        self._calibration = Calibration()  # In force during the trial.

    def is_new(self) -> bool:
        return self._new.exists()

    def enter_service(self) -> None:
        with _failing(), suppress(FileNotFoundError):
            self._new.rmdir()
            _run("sync", "--file-system", str(self._new.parent))

    def is_clock_wrong(self) -> bool:
        if (self._services / "clock-is-set").exists():
            return False
        # systemd moves an impossible time to the day that the image was built, which looks right.
        try:
            return abs(int(_BATTERY_CLOCK.read_text()) - time.time()) > _DAY
        except (OSError, ValueError):
            return True

    def set_clock(self, timestamp: float) -> None:
        with closing(self._open("clock")) as clock:
            clock.ask(str(round(timestamp)))

    def try_touch(self, touches: Sequence[Touch]) -> None:
        correction = fit(touches)
        if correction is None:
            raise RefusedError(Refusal.STRAY_TOUCHES)
        if self._touch_trial is None:
            trial = self._open("touch")
            a, b, c, d, e, f = map(float, trial.ask("tell").split())
            self._touch_trial, self._calibration = trial, Calibration((a, b, c), (d, e, f))
        wanted = correction.after(self._calibration)
        self._touch_trial.ask("try " + " ".join(f"{n:.4f}" for row in wanted for n in row))
        self._calibration = wanted

    def keep_touch(self) -> None:
        self._end_touch_trial("keep")

    def undo_touch(self) -> None:
        self._end_touch_trial("undo")

    def sound_outputs(self) -> list[SoundOutput]:
        # The server's own order changes from one start to the next.
        return sorted((output for output, _ in _sinks()), key=lambda it: (it.name, it.key))

    def choose_sound_output(self, key: str) -> None:
        number = next((number for output, number in _sinks() if output.key == key), None)
        if number is None:
            raise RefusedError(Refusal.FAILED, f"{key} is not plugged in")
        _run("wpctl", "set-default", str(number))

    @contextmanager
    def stick(self, writable: bool = False) -> Iterator[Path]:
        with closing(self._open("stick")) as stick:
            folder = Path(stick.ask("write" if writable else "read"))
            try:
                with stick_faults():
                    yield folder
            finally:  # A stick that was pulled out is the true cause of any error above.
                stick.ask("release")

    def install_update(self, update: Update, progress: Callable[[int], None]) -> None:
        with closing(self._open("update")) as service:
            service.ask(update.file.name, progress)

    def has_update_failed(self) -> bool:
        return "terminal.fell-back" in _BOOT_OPTIONS.read_text().split()

    def _open(self, name: str) -> _Service:
        return _Service(self._services / name)

    def _end_touch_trial(self, request: str) -> None:
        trial, self._touch_trial = self._touch_trial, None
        if trial is not None:
            with closing(trial):
                trial.ask(request)


def find_machine() -> Machine | None:
    """None anywhere but in the terminal's image, whose unit names the services' folder."""
    folder = os.environ.get("BLACKJACK_MANIA_SERVICES")
    return ServedMachine(Path(folder), Path(os.environ["STATE_DIRECTORY"])) if folder else None


def _sinks() -> list[tuple[SoundOutput, int]]:
    """With PipeWire's number for each. The sound server is the game's user's own."""
    with _failing():
        things = json.loads(_run("pw-dump"))
    entries = (entry for thing in things for entry in thing.get("metadata", ()))
    chosen = [entry["value"]["name"] for entry in entries if entry["key"] == "default.audio.sink"]
    nodes = (((thing.get("info") or {}).get("props", {}), thing["id"]) for thing in things)
    return [
        (SoundOutput(key, str(node.get("node.description", key)), key in chosen), number)
        for node, number in nodes
        if node.get("media.class") == "Audio/Sink" and (key := node["node.name"]) != "auto_null"
    ]


def _run(*command: str) -> bytes:
    with _failing():
        return subprocess.run(command, capture_output=True, check=True, timeout=10).stdout


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise RefusedError(Refusal.FAILED, str(error)) from error
