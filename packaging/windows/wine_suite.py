"""Runs `dev.py lint` and `dev.py test` on a Windows Python under Wine, as a Windows user would."""

import os
import subprocess
import sys
from select import select

import dev
from common.product import CACHE, ROOT
from common.workshop import PROJECT, cached
from windows.wine import (
    FOR_WINDOWS,
    PREFIX,
    WINE,
    fetch_python,
    prepare_prefix,
    search_path,
    windows_path,
    wine_session,
)

_HOME = CACHE / "windows-test-python"
_WHEELS = CACHE / "windows-wheels"
_WANTED = [
    *PROJECT["project"]["dependencies"],
    *(name for group in ("play", "test", "lint") for name in PROJECT["dependency-groups"][group]),
    "colorama",  # Needed only on Windows, so pip on Linux would not fetch it.
]
_VARIABLES = {
    "WINEPATH": search_path(_HOME),
    "DEV_VENV": "wine",
    "PIP_NO_INDEX": "1",
    "PIP_FIND_LINKS": _WHEELS.as_uri().replace("file://", "file:///Z:"),
    "PYTHONUNBUFFERED": "1",
    # What these caches hold includes paths, which the two systems spell differently.
    "PYTHONPYCACHEPREFIX": windows_path(CACHE / "windows-bytecode"),
    "MYPY_CACHE_DIR": windows_path(CACHE / "windows-mypy"),
    "RUFF_NO_CACHE": "true",
}


def _fetch_wheels() -> None:
    dev.ensure_environment()
    pip = (dev.program("python"), "-m", "pip", "--disable-pip-version-check")
    options = ("--quiet", "--constraint", dev.PINS, "--dest", _WHEELS, *FOR_WINDOWS)
    dev.run(*pip, "download", *options, *_WANTED)


def _passes(task: list[str], environment: dict[str, str]) -> bool:
    command = [WINE, str(_HOME / "python.exe"), "dev.py", *task]
    # Python under Wine cannot start on every kind of stream, but it can on pipes.
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as windows:
        assert windows.stdout is not None
        # Wine's desktop inherits the pipe and outlives the task, so the pipe may never end.
        while (is_ready := select([windows.stdout], [], [], 1)[0]) or windows.poll() is None:
            if is_ready:
                if not (chunk := os.read(windows.stdout.fileno(), 65536)):
                    break
                print(chunk.decode(errors="replace").replace("\r", ""), end="", flush=True)
    return windows.returncode == 0


def main(arguments: list[str]) -> None:
    if sys.platform != "linux":
        raise SystemExit("Wine is used on Linux. On Windows, run dev.py lint and dev.py test.")
    prepare_prefix()
    cached(_HOME, lambda: fetch_python(_HOME), FOR_WINDOWS)
    cached(_WHEELS, _fetch_wheels, _WANTED, FOR_WINDOWS, dev.PINS.read_text())
    with wine_session(PREFIX, **_VARIABLES) as environment:
        tasks = (["lint"], ["test", *arguments])
        failed = [task[0] for task in tasks if not _passes(task, environment)]
    if failed:
        raise SystemExit(f"Failed under Wine: {' and '.join(failed)}.")
    print("The linters and the tests passed under Wine.")
