"""The .deb and the portable archive, from one frozen folder."""

import os
import platform
import shutil
import time
from pathlib import Path

import dev
from common.product import APP_ID, DIST, PACKAGING, PROGRAM, ROOT, VERSION, WORK, filled
from common.workshop import ICONS, PYTHON, emptied, freeze_command, need, output
from linux import words

FROZEN = WORK / "linux/frozen" / PROGRAM
_ARCHITECTURE = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
DEB = DIST / f"{PROGRAM}_{VERSION}_{_ARCHITECTURE}.deb"
ARCHIVE = DIST / f"{PROGRAM}-{VERSION}-linux-{platform.machine()}.tar.xz"
DESKTOP_ENTRY = f"usr/share/applications/{PROGRAM}.desktop"
METAINFO = f"usr/share/metainfo/{APP_ID}.metainfo.xml"

_LINUX, _TERMINAL = PACKAGING / "linux", PACKAGING / "terminal"
_CONFIGURATION = {f"etc/{PROGRAM}/{n}": _TERMINAL / n for n in ("terminal.toml", "weston.ini")}
_COPIED = {
    **_CONFIGURATION,
    **{f"usr/lib/systemd/system/{unit.name}": unit for unit in _TERMINAL.glob("*.service")},
    **{
        f"usr/share/icons/hicolor/{size}x{size}/apps/{PROGRAM}.png": ICONS / f"{size}.png"
        for size in (16, 22, 24, 32, 48, 64, 96, 128, 256, 512)
    },
    f"usr/share/icons/hicolor/scalable/apps/{PROGRAM}.svg": ROOT
    / "resources/art/drawn/app-icon.svg",
    f"usr/lib/sysusers.d/{PROGRAM}.conf": _TERMINAL / f"{PROGRAM}.sysusers",
    **{f"DEBIAN/{script}": _LINUX / script for script in ("postinst", "prerm")},
}


def _freeze() -> None:
    dev.run(PYTHON, *freeze_command("linux"), cwd=PACKAGING)
    # A self-compiled Python carries 30 MB of debugging symbols. Qt comes stripped.
    inside = FROZEN / "_internal"
    dev.run("strip", *inside.glob("libpython*"), *inside.glob("python*/lib-dynload/*.so"))


def _system_libraries(tree: Path) -> str:
    """The Debian packages of whatever the binaries link to and do not bring along."""
    (emptied(tree.parent / "debian") / "control").touch()  # The tool insists on one.
    binaries = [tree / "usr/lib" / PROGRAM / PROGRAM, *tree.rglob("*.so*")]
    private = {f"-l{file.parent}" for file in binaries}
    # The libraries that come along belong to no package. SDL loads libpulse only when it runs,
    # which the tool cannot see, so `control` lists that one.
    lenient = ("--ignore-missing-info", "--warnings=0")
    line = output("dpkg-shlibdeps", "-O", *lenient, *private, *binaries, cwd=tree.parent)
    return line.removeprefix("shlibs:Depends=")


def _write(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    file.chmod(0o755 if content.startswith(b"#!") else 0o644)


def lay_out_deb(tree: Path, frozen: Path) -> None:
    shutil.copytree(frozen, tree / "usr/lib" / PROGRAM)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin" / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    for name, source in _COPIED.items():
        _write(tree / name, source.read_bytes())
    licences = sorted((ROOT / "resources/licences").glob("*.txt"))
    _write(
        tree / f"usr/share/doc/{PROGRAM}/copyright", b"\n\n".join(map(Path.read_bytes, licences))
    )
    _write(tree / METAINFO, words.metainfo(time.strftime("%F")).encode())
    _write(tree / DESKTOP_ENTRY, words.desktop_entry().encode())
    _write(tree / "DEBIAN/conffiles", "".join(f"/{name}\n" for name in _CONFIGURATION).encode())
    size = sum(file.lstat().st_size for file in tree.rglob("*")) // 1024
    libraries = _system_libraries(tree)
    fields = {"architecture": _ARCHITECTURE, "kilobytes": size, "libraries": libraries}
    _write(tree / "DEBIAN/control", filled(_LINUX / "control", **fields).encode())


def build_deb() -> Path:
    """Returns the folder that it was packed from."""
    need({"dpkg-shlibdeps": "dpkg-dev", "strip": "binutils", "xz": "xz-utils"})
    os.umask(0o022)  # The files keep their modes when installed, and everyone must read them.
    _freeze()
    tree = emptied(WORK / "linux/deb")
    lay_out_deb(tree, FROZEN)
    output("dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build", tree, DEB)
    return tree


def build(_wheel: Path) -> list[Path]:
    tree = build_deb()
    shutil.copy(ICONS / "256.png", FROZEN / f"{PROGRAM}.png")
    shutil.copy(tree / f"usr/share/doc/{PROGRAM}/copyright", FROZEN / "LICENCES.txt")
    anonymous = ("--owner=0", "--group=0", "--numeric-owner")
    dev.run("tar", *anonymous, "-I", "xz -T0 -4", "-cf", ARCHIVE, "-C", FROZEN.parent, PROGRAM)
    return [DEB, ARCHIVE]
