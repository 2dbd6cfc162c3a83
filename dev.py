#!/usr/bin/env python3
"""Sets up whatever a task needs, then runs it. Needs only Python 3.11 to 3.14.

play [OPTIONS]    open the table; anything after it goes to blackjack-mania
test [OPTIONS]    run the tests; anything after it goes to pytest
lint              ruff, mypy, import-linter and qmllint
check-install     install a wheel and a git URL elsewhere; run self-test and the example suite
format            lay out the Python and the QML as `lint` expects
translate         bring i18n/*.ts up to date with the QML
sheets            write contact sheets of every state and size to build/sheets
bench [NAMES]     measure the real app beside a bare QML window
listen [JOBS]     on Linux, as root: play by keys under Orca 43 and 48, and check what is said
package TARGET    build the installers for linux, windows or macos, or the terminal's image
wine [OPTIONS]    on Linux: lint and test on a Windows Python; anything after it goes to pytest
arm [--deb]       on Linux, as root: self-test on an emulated arm64 Debian 13, and build its .deb

With DEV_VENV=NAME in the environment, .cache/venv-NAME is used in place of .venv.
"""

from __future__ import annotations  # An older Python must get far enough to find a newer one.

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV_NAME = os.environ.get("DEV_VENV")
ENVIRONMENT = ROOT / (f".cache/venv-{VENV_NAME}" if VENV_NAME else ".venv")
PINS = ROOT / "packaging" / "pins.txt"
DECLINED = ROOT / ".cache" / "declined-packages"
# Newest first. The pinned PySide6 sets the upper end; pyproject.toml names the same range.
PYTHONS = ("3.14", "3.13", "3.12", "3.11")

# What Qt and SDL load from the system, and the Debian package of each.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libXext.so.6": "libxext6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libdrm.so.2": "libdrm2",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libpulse.so.0": "libpulse0",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
SCREEN_PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool", "pulseaudio": "pulseaudio"}
HEARING_PROGRAMS = {
    **SCREEN_PROGRAMS,
    "openbox": "openbox",
    "dbus-daemon": "dbus",
    "mmdebstrap": "mmdebstrap",
}
TEST_PROGRAMS = {
    **SCREEN_PROGRAMS,
    "parec": "pulseaudio-utils",
    "weston": "weston",
    "systemd-analyze": "systemd",
    "mount": "mount",
    "openbox": "openbox",
    "wmctrl": "wmctrl",
    "xwininfo": "x11-utils",
    "setxkbmap": "x11-xkb-utils",
    "xsettingsd": "xsettingsd",
    "dbus-daemon": "dbus",
    "/usr/libexec/xdg-desktop-portal": "xdg-desktop-portal",
    "/usr/libexec/xdg-desktop-portal-gtk": "xdg-desktop-portal-gtk",
}


def run(*command: object, cwd: Path = ROOT) -> None:
    status = subprocess.call([str(word) for word in command], cwd=cwd)
    if status:
        raise SystemExit(status)


def program(name: str, environment: Path = ENVIRONMENT) -> Path:
    return environment / (f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}")


def hand_over(*command: object) -> NoReturn:
    words = [str(word) for word in command]
    if os.name == "nt":  # Windows cannot replace a process.
        raise SystemExit(subprocess.call(words))
    os.execv(words[0], words)


def answer(python: list[str], code: str) -> str:
    """What another Python prints for `code`. One that cannot run prints nothing."""
    try:
        command = [*python, "-S", "-B", "-c", code]
        done = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True, check=False)
    except OSError:
        return ""
    return done.stdout.decode(errors="replace").strip()


def is_supported() -> bool:
    """PySide6 is not built for 32-bit or free-threaded Pythons."""
    version = f"{sys.version_info[0]}.{sys.version_info[1]}"
    return version in PYTHONS and sys.maxsize > 2**32 and "free-threading" not in sys.version


def supported_python() -> list[str]:
    """The command of an installed Python that will do."""
    candidates = [[f"python{version}"] for version in PYTHONS]
    candidates += [["py", f"-{version}"] for version in PYTHONS] + [["python3"], ["python"]]
    question = "import sys; sys.path.append('.'); import dev; print(dev.is_supported())"
    for name, *options in candidates:
        found = shutil.which(name)
        if found and answer([found, *options], question) == "True":
            return [found, *options]
    raise SystemExit(
        f"Install an ordinary 64-bit Python from {PYTHONS[-1]} to {PYTHONS[0]}: "
        f"the game does not run on this one ({sys.version.split()[0]})."
    )


def is_made_by_this_python(environment: Path) -> bool:
    identity = ascii((sys.version, os.path.realpath(sys.base_prefix)))
    question = "import os, sys; print(ascii((sys.version, os.path.realpath(sys.base_prefix))))"
    return answer([str(program("python", environment))], question) == identity


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def apt_install(packages: list[str], may_ask: bool = True) -> bool:
    """Install Debian packages, or else say how to. Returns whether they are there now."""
    if not packages:
        return True
    if sys.platform != "linux" or not shutil.which("apt-get"):
        print(f"Install your system's equivalent of: {' '.join(packages)}", file=sys.stderr)
        return False
    sudo = [] if is_root() else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if not sudo or (may_ask and shutil.which("sudo")):
        print(f"Installing system packages: {' '.join(packages)}", flush=True)
        subprocess.call([*sudo, "apt-get", "update", "-qq"])
        if subprocess.call([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install, "-qq"]) == 0:
            return True
    print(f"System packages are missing. Run: sudo {' '.join(install)}", file=sys.stderr)
    return False


def ensure_system(programs: dict[str, str]) -> None:
    """Goes on without them: one that is missing may not be needed, and the game says if it is."""
    ldconfig = shutil.which("ldconfig", path=f"/sbin:/usr/sbin:{os.environ.get('PATH', '')}")
    if sys.platform == "linux" and ldconfig:
        known = subprocess.run([ldconfig, "-p"], capture_output=True, text=True, check=False).stdout
        missing = [package for name, package in LIBRARIES.items() if f"{name} " not in known]
        missing += [package for name, package in programs.items() if not shutil.which(name)]
        # Someone who has declined once is not asked for a password at every start.
        asked_before = DECLINED.exists() and DECLINED.read_text() == str(missing)
        if not apt_install(missing, may_ask=not asked_before):
            DECLINED.parent.mkdir(exist_ok=True)
            DECLINED.write_text(str(missing))


def make_environment(folder: Path) -> None:
    from importlib.util import find_spec

    if find_spec("ensurepip") is None and not apt_install(["python3-venv"]):
        raise SystemExit(1)
    run(sys.executable, "-m", "venv", "--clear", folder)


def pip_install(*arguments: object, environment: Path = ENVIRONMENT) -> None:
    pip = (program("python", environment), "-m", "pip", "--disable-pip-version-check")
    run(*pip, "install", "--quiet", "--constraint", PINS, *arguments)


def ensure_environment(*groups: str) -> None:
    """Install the game and these dependency groups of pyproject.toml, unless that is done."""
    project = (ROOT / "pyproject.toml").read_bytes()
    wanted = hashlib.sha256(project + PINS.read_bytes() + bytes(ROOT)).hexdigest()
    if not (program("pip").exists() and is_made_by_this_python(ENVIRONMENT)):
        make_environment(ENVIRONMENT)
    for group in ("play", *groups):
        stamp = ENVIRONMENT / f"installed-{group}"
        if not stamp.exists() or stamp.read_text() != wanted:
            import tomllib

            print(f"Setting up {ENVIRONMENT.name} to {group}. This happens once.", flush=True)
            pip_install(*tomllib.loads(project.decode())["dependency-groups"][group])
            if group == "play":
                pip_install("--no-build-isolation", "--editable", ROOT)
                run(program("python"), "-m", "compileall", "-q", ROOT / "app")
            stamp.write_text(wanted)


def play(arguments: list[str]) -> None:
    ensure_system({})
    ensure_environment()
    hand_over(program("python"), "-m", "blackjack_mania", *arguments)


def test(arguments: list[str]) -> None:
    ensure_system(TEST_PROGRAMS)
    ensure_environment("test")
    run(program("python"), "-m", "pytest", "-n", "3", "--dist", "worksteal", "-q", *arguments)


def lint(_arguments: list[str]) -> None:
    ensure_system({})
    ensure_environment("test", "lint")
    run(program("ruff"), "check")
    run(program("ruff"), "format", "--check")
    run(program("mypy"))
    run(program("lint-imports"))
    run(program("python"), "-m", "tests.tools.lint_qml")


def format_code(_arguments: list[str]) -> None:
    ensure_system({})
    ensure_environment("test", "lint")
    run(program("ruff"), "format")
    run(program("python"), "-m", "tests.tools.lint_qml", "--format")


def check_install(_arguments: list[str]) -> None:
    import tempfile

    ensure_system({})
    ensure_environment("test")
    with tempfile.TemporaryDirectory() as scratch:
        examples = shutil.copytree(ROOT / "tests" / "examples", Path(scratch) / "examples")
        elsewhere, environment = Path(scratch), Path(scratch) / "environment"
        # By way of the source archive, as a package index would have it.
        run(program("python"), "-m", "build", "--no-isolation", "--outdir", elsewhere)
        make_environment(environment)
        for source in (*elsewhere.glob("*.whl"), f"git+{ROOT.as_uri()}"):
            pip_install(source, environment=environment)
            run(program("blackjack-mania", environment), "self-test", cwd=elsewhere)
            if isinstance(source, Path):
                pip_install("pytest", "pytest-qt", environment=environment)
                run(program("pytest", environment), "-q", cwd=examples)
            run(program("pip", environment), "uninstall", "--quiet", "--yes", "blackjack-mania")


def tool(module: str, programs: dict[str, str], arguments: list[str]) -> None:
    ensure_system(programs)
    ensure_environment("test")
    run(program("python"), "-m", module, *arguments)


def run_packaging(_arguments: list[str]) -> None:
    """In this process, because those scripts use this file's functions."""
    import runpy

    runpy.run_path(str(ROOT / "packaging"), run_name="__main__")


def main() -> None:
    tasks = {
        "play": play,
        "test": test,
        "lint": lint,
        "format": format_code,
        "check-install": check_install,
        "translate": lambda arguments: tool("tests.tools.translate", {}, arguments),
        "sheets": lambda arguments: tool("tests.tools.sheets", SCREEN_PROGRAMS, arguments),
        "bench": lambda arguments: tool("tests.benchmarks.window", SCREEN_PROGRAMS, arguments),
        "listen": lambda arguments: tool("tests.hearing", HEARING_PROGRAMS, arguments),
        "package": run_packaging,
        "wine": run_packaging,
        "arm": run_packaging,
    }
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name not in tasks:
        print(f"usage: python3 dev.py TASK\n\n{__doc__}")
        raise SystemExit(0 if name in ("-h", "--help") else 2)
    try:
        if not is_supported():
            hand_over(*supported_python(), ROOT / "dev.py", *sys.argv[1:])
        tasks[name](sys.argv[2:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
