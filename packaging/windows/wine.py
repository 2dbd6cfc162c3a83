"""A Windows Python under Wine, for the Windows installer and the Windows tests on Linux."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dev
from common.product import CACHE
from common.workshop import ENVIRONMENT, PROJECT, cached, need, output

WINE, _SERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
PREFIX = CACHE / "wine-prefix"
PYTHON_HOME = CACHE / "windows-python"
_ICU = CACHE / "windows-icu"
_ICU_VERSION = 78
_PYTHON_VERSION = "3.11"
FOR_WINDOWS = ("--platform=win_amd64", f"--python-version={_PYTHON_VERSION}", "--only-binary=:all:")
# pip judges markers by the system that it runs on, so it misses the last three.
_FREEZER = ("pyinstaller", "pefile", "pywin32-ctypes", "colorama")
# Wine 8's own lacks functions that NumPy needs. conda-forge brings Microsoft's along with ICU.
_C_LIBRARY = "ucrtbase.dll"
# Programs written in Rust, such as ruff, need this function of Windows 10, which Wine 8 lacks.
_RANDOM_BYTES = {"ProcessPrng": "advapi32.SystemFunction036"}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def search_path(home: Path) -> str:
    """Where the Python in `home` finds its libraries."""
    return ";".join(map(windows_path, (home, home / "Library/bin")))


PYTHON_PATH = search_path(PYTHON_HOME)


@contextmanager
def wine_session(prefix: Path, **variables: str) -> Iterator[dict[str, str]]:
    """The environment for running WINE in `prefix`. Afterwards nothing runs there."""
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    environment = inherited | {
        "WINEPREFIX": str(prefix),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # No offer to download .NET or a browser, and no entries in this desktop's own menu.
        # Microsoft's own C library is preferred, once the prefix has it.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        # Wine passes WINEQT_* on as QT_*. Without this one the window is never repainted.
        "WINEQT_D3D_NO_VBLANK_THREAD": "1",
        "LC_ALL": "C.UTF-8",
        **variables,
    }
    try:
        # Started now and kept, Wine's services neither slow each command nor hold its pipes open.
        for command in ([_SERVER, "--persistent"], [WINE, "wineboot"]):
            subprocess.run(command, env=environment, stderr=subprocess.DEVNULL, check=True)
        yield environment
    finally:
        for option in ("--kill", "--wait"):
            subprocess.call([_SERVER, option], env=environment)


def _conda(folder: Path, package: str) -> None:
    if not shutil.which("micromamba"):
        raise SystemExit("Install micromamba first: on Linux it fetches the Windows Python.")
    folder.rmdir()  # It refuses a folder that it did not make.
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    dev.run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *source, package)


def _pip(*arguments: object) -> None:
    target = ("--target", PYTHON_HOME / "Lib/site-packages", "--upgrade", "--no-compile")
    dev.pip_install(*FOR_WINDOWS, *target, *arguments, environment=ENVIRONMENT)


def fetch_python(home: Path) -> None:
    _conda(home, f"python={_PYTHON_VERSION}")
    for stray in ("lib", "bin"):  # To Wine, `lib` would hide `Lib`.
        shutil.rmtree(home / stray, ignore_errors=True)


def _make_python() -> None:
    fetch_python(PYTHON_HOME)
    _pip(*_FREEZER, *PROJECT["project"]["dependencies"])


def _make_forwarder(library: Path, forwards: dict[str, str]) -> None:
    """A library with no code, whose every function is another library's."""
    lines = "".join(f"{name}={target}\n" for name, target in forwards.items())
    definition = library.with_suffix(".def")
    definition.write_text(f"LIBRARY {library.name}\nEXPORTS\n{lines}")
    dev.run("x86_64-w64-mingw32-ld", "--shared", "-e", 0, "-o", library, definition)


def _make_icu() -> None:
    """Qt needs the icuuc.dll of Windows, which Wine 8 lacks. This one forwards to ICU's own."""
    _conda(_ICU, f"icu={_ICU_VERSION}")
    real = f"icuuc{_ICU_VERSION}"
    table = output("x86_64-w64-mingw32-objdump", "-p", _ICU / f"Library/bin/{real}.dll")
    names = sorted(set(re.findall(rf"\s(\w+)_{_ICU_VERSION}$", table, re.MULTILINE)))
    _make_forwarder(_ICU / "icuuc.dll", {name: f"{real}.{name}_{_ICU_VERSION}" for name in names})


def _make_prefix() -> None:
    with wine_session(PREFIX) as environment:
        subprocess.run([WINE, "winecfg", "-v", "win10"], env=environment, check=True)
    real = (_ICU / f"Library/bin/icu{part}{_ICU_VERSION}.dll" for part in ("uc", "dt"))
    system = PREFIX / "drive_c/windows/system32"
    for library in (_ICU / "icuuc.dll", _ICU / _C_LIBRARY, *real):
        shutil.copy(library, system)
    if not (system / "bcryptprimitives.dll").exists():
        _make_forwarder(system / "bcryptprimitives.dll", _RANDOM_BYTES)
    for link in PREFIX.glob("drive_c/users/*/*"):
        if link.is_symlink():  # Documents and the like lead into the real home folder.
            link.unlink()
            link.mkdir()


def prepare_prefix() -> None:
    need(
        {
            WINE: "wine64",
            "wine": "wine",
            "/usr/share/wine/fonts": "fonts-wine",
            "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
        }
    )
    cached(_ICU, _make_icu, _ICU_VERSION)
    added = (_ICU_VERSION, _C_LIBRARY, _RANDOM_BYTES)
    cached(PREFIX, _make_prefix, added, output(WINE, "--version"))


def prepare_wine(wheel: Path) -> None:
    prepare_prefix()
    cached(PYTHON_HOME, _make_python, PROJECT["project"]["dependencies"], dev.PINS.read_text())
    for earlier in PYTHON_HOME.glob("Lib/site-packages/blackjack_mania*"):
        shutil.rmtree(earlier)
    _pip("--no-deps", wheel)
