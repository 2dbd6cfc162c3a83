"""What every target starts from: the tools, the wheel installed beside them, and the icons."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

import dev
from common.product import CACHE, PACKAGING, ROOT, WORK

ENVIRONMENT = CACHE / "environment"
PYTHON = dev.program("python", ENVIRONMENT)
ICONS = WORK / "icons"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def need(programs: dict[str, str]) -> None:
    """Install the Debian package of each program, or absolute path, that is not there."""
    missing = {p for name, p in programs.items() if not (shutil.which(name) or Path(name).exists())}
    if not dev.apt_install(sorted(missing)):
        raise SystemExit(1)


def output(*command: object, cwd: Path = ROOT) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if done.returncode:  # No traceback: it would show the arguments, and one may be a password.
        raise SystemExit(f"{done.stdout}{words[0]} failed with status {done.returncode}.")
    return done.stdout.strip()


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def cached(folder: Path, make: Callable[[], None], *recipe: object) -> None:
    """Have `make` fill `folder`, unless it did so to the end with the same recipe."""
    stamp, wanted = folder / "recipe", hashlib.sha256(repr((folder, recipe)).encode()).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Setting up {folder.relative_to(ROOT)}. This happens once.", flush=True)
        emptied(folder)
        make()
        stamp.write_text(wanted)


def install_wheel() -> Path:
    """Build the wheel and install it in ENVIRONMENT, which is what gets frozen."""
    wanted = [*PROJECT["dependency-groups"]["package"], *PROJECT["project"]["dependencies"]]

    def install_tools() -> None:
        dev.make_environment(ENVIRONMENT)
        dev.pip_install(*wanted, environment=ENVIRONMENT)

    dev.ensure_system({})
    cached(ENVIRONMENT, install_tools, wanted, dev.PINS.read_text(), sys.version)
    folder = emptied(WORK / "wheel")
    output(PYTHON, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder)
    (wheel,) = folder.glob("*.whl")
    dev.pip_install("--force-reinstall", "--no-deps", wheel, environment=ENVIRONMENT)
    return wheel


def render_icons() -> None:
    dev.run(PYTHON, "-m", "common.icons", emptied(ICONS), cwd=PACKAGING)


def freeze_command(target: str, path: Callable[[Path], str] = os.fspath) -> list[str]:
    """Python's arguments, to be run in PACKAGING. `path` spells a path as that Python needs it."""
    folder = emptied(WORK / target)
    return [
        *("-m", "PyInstaller", "--log-level", "WARN"),
        *("--workpath", path(folder / "analysis"), "--distpath", path(folder / "frozen")),
        path(PACKAGING / "freezer" / "blackjack-mania.spec"),
    ]
