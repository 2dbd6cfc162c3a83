"""A private PulseAudio server with a null sink, and a recorder of what is played into it.

The installers' proofs use it too, so it needs only Python's own library.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

RATE = 48_000


def wait_until(condition: Callable[[], object], what: str, seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)


class Recording:
    """A growing file of 16-bit stereo frames."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def data(self) -> bytes:
        """The whole frames so far."""
        data = self._path.read_bytes()
        return data[: len(data) // 4 * 4]

    def has_sound(self) -> bool:
        return bool(self.data().strip(b"\0"))

    def run_on(self, seconds: float) -> None:
        """Waits by the sink's clock, which a busy machine cannot outrun."""
        size = self._path.stat().st_size + seconds * RATE * 4
        wait_until(lambda: self._path.stat().st_size >= size, "the recorder")


class PulseServer:
    """Give `environment` to a subprocess, and it plays here and nowhere else."""

    def __init__(self) -> None:
        # Not pytest's tmp_path: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))
        self._process: subprocess.Popen[bytes] | None = None
        inherited = {k: v for k, v in os.environ.items() if k != "BLACKJACK_MANIA_SILENT"}
        self.environment = inherited | {
            "SDL_AUDIODRIVER": "pulseaudio",
            "HOME": str(self._folder),
            "XDG_CONFIG_HOME": str(self._folder),
            "XDG_RUNTIME_DIR": str(self._folder),
            "PIPEWIRE_RUNTIME_DIR": str(self._folder),
            "PULSE_RUNTIME_PATH": str(self._folder),
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        self._process = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"),
                *("--use-pid-file=no", "--disable-shm=yes", "--realtime=no"),
                f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
            ],
            env=self.environment,
            stderr=subprocess.DEVNULL,
        )
        wait_until(socket.exists, "PulseAudio")
        self.plug()

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def plug(self) -> None:
        # Without norewinds an idle null sink takes two seconds to notice a new stream.
        options = ("sink_name=table", "format=s16le", f"rate={RATE}", "norewinds=1")
        self._control("load-module", "module-null-sink", *options)

    def unplug(self) -> None:
        self._control("unload-module", "module-null-sink")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        assert self._process is not None
        if sys.platform == "win32":
            raise OSError("Windows cannot freeze a process")
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def streams(self) -> int:
        return len(self._control("list", "short", "sink-inputs").splitlines())

    @contextmanager
    def record(self) -> Iterator[Recording]:
        descriptor, name = tempfile.mkstemp(dir=self._folder)
        command = ["parec", "--device=table.monitor", "--format=s16le", f"--rate={RATE}"]
        with subprocess.Popen(
            [*command, "--channels=2", "--latency-msec=20"],
            env=self.environment,
            stdout=descriptor,
            stderr=subprocess.DEVNULL,
        ) as recorder:
            os.close(descriptor)
            try:
                recording = Recording(Path(name))
                recording.run_on(0.01)
                yield recording
            finally:
                recorder.kill()

    def _control(self, *arguments: str) -> str:
        return subprocess.check_output(
            ["pactl", *arguments], env=self.environment, text=True, timeout=30
        )
