"""Runs the wheel's self-test on an emulated arm64 Debian 13. With --deb, builds the .deb there."""

import argparse
import shutil
from pathlib import Path

import dev
from common.product import CACHE, DIST, PROGRAM, ROOT, VERSION
from common.workshop import PROJECT, PYTHON, cached, emptied, install_wheel, need, output
from proving.installed_game import expect

_FOLDER = CACHE / "arm"
_ROOT = _FOLDER / "root"
_PACKAGES = (
    *("python3-venv", "libpython3.13", "dpkg-dev", "binutils", "xz-utils", "fontconfig", "tzdata"),
    *dev.LIBRARIES.values(),
)
_EMULATOR = "/usr/lib/binfmt.d/qemu-aarch64.conf"
# The kernel then hands ARM programs to QEMU. The mount ends with the command.
_EMULATING = (
    *("unshare", "--mount", "sh", "-ec"),
    "formats=/proc/sys/fs/binfmt_misc; [ -e $formats/register ] || mount -t binfmt_misc - $formats;"
    f' [ -e $formats/qemu-aarch64 ] || cat {_EMULATOR} >$formats/register; exec "$@"',
    "sh",
)
_INSIDE = (
    *(*_EMULATING, "unshare", f"--mount-proc={_ROOT}/proc", "env", "-i", "PATH=/usr/sbin:/usr/bin"),
    *("LANG=C.UTF-8", "HOME=/root", "PIP_NO_INDEX=1", "PIP_FIND_LINKS=/wheels", "chroot", _ROOT),
)


def _prepare() -> None:
    options = ("--variant=apt", "--architectures=arm64", f"--include={','.join(_PACKAGES)}")
    command = (*_EMULATING, "mmdebstrap", *options, "trixie", _ROOT)
    cached(_FOLDER, lambda: dev.run(*command), options)
    wanted = [*PROJECT["dependency-groups"]["package"], *PROJECT["project"]["dependencies"]]
    tags = ("manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 42)))
    dev.run(
        *(PYTHON, "-m", "pip", "--disable-pip-version-check", "download", "--quiet"),
        *("--only-binary=:all:", "--python-version=3.13", "--constraint", dev.PINS),
        *(f"--platform={tag}_aarch64" for tag in tags),
        *("--dest", _ROOT / "wheels", *wanted),
    )


def _prove_wheel(wheel: Path) -> None:
    site = emptied(_ROOT / "site")
    for file in (wheel, *(_ROOT / "wheels").glob("*.whl")):  # Emulated, pip would take minutes.
        shutil.unpack_archive(file, site, "zip")
    python = (*_INSIDE, "env", "PYTHONPATH=/site", "QT_QPA_PLATFORM=offscreen", "python3")
    machine = output(*python, "-c", "import platform; print(platform.machine())")
    expect(machine == "aarch64", "Python runs as aarch64", machine)
    dev.run(*python, "-m", "blackjack_mania", "self-test")


def _prove_deb() -> None:
    source = _ROOT / "source"
    for entry in source.glob("[!.]*"):  # Its .cache stays.
        shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    for name in output("git", "ls-files").splitlines():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    dev.run(*_INSIDE, "python3", "/source/dev.py", "package", "linux")
    deb = f"{PROGRAM}_{VERSION}_arm64.deb"
    dev.run(*_INSIDE, "dpkg", "--install", f"/source/dist/{deb}")
    dev.run(*_INSIDE, "env", "QT_QPA_PLATFORM=offscreen", PROGRAM, "self-test")
    DIST.mkdir(exist_ok=True)
    shutil.copy(source / "dist" / deb, DIST)
    print(f"Built dist/{deb}, installed it, and passed its self-test.")


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser("dev.py arm", description=__doc__)
    parser.add_argument("--deb", action="store_true", help="also run `package linux` there")
    arguments = parser.parse_args(words)
    if not dev.is_root():
        raise SystemExit("The emulated system is a chroot, so it needs root: run it with sudo.")
    need({"mmdebstrap": "mmdebstrap", _EMULATOR: "qemu-user-static", "arch-test": "arch-test"})
    wheel = install_wheel()
    _prepare()
    _prove_wheel(wheel)
    if arguments.deb:
        _prove_deb()
