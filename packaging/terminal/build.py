"""A terminal's disk image. It is put together from files, and needs no loop device."""

import os
import platform
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import dev
from common.product import DIST, PACKAGING, PROGRAM, VERSION, WORK
from common.workshop import emptied, need, output
from linux import build as linux_build
from terminal.system import base_system

IMAGE = DIST / f"{PROGRAM}-{VERSION}-terminal-x86_64.img.xz"
TOOLS = {"mcopy": "mtools", "debugfs": "e2fsprogs", "xz": "xz-utils"}

_MEBIBYTE = 2**20
_SOURCE = PACKAGING / "terminal/image"
_MASKED = (
    *("ctrl-alt-del.target", "sleep.target", "suspend.target", "hibernate.target"),
    *("getty@.service", "serial-getty@.service", "console-getty.service", "getty-static.service"),
    *("debug-shell.service", "rescue.service", "emergency.service", "systemd-firstboot.service"),
    *("apt-daily.timer", "apt-daily-upgrade.timer", "dpkg-db-backup.timer"),
)
# What would tell of the machine that built the image, or make two terminals the same one.
_TRACES = (
    *("etc/apt/sources.list", "etc/apt/sources.list.d/*", "etc/apt/apt.conf.d/*mmdebstrap"),
    *("etc/resolv.conf", "etc/hosts", "var/lib/dbus/machine-id", "var/lib/systemd/random-seed"),
    *("var/lib/apt/lists/*", "var/cache/apt/**/*", "var/cache/ldconfig/*", "var/log/**/*"),
)


class Partition(NamedTuple):
    name: str
    kind: str  # Its type in the GPT.
    start: int  # This and the size are in mebibytes.
    size: int

    @property
    def offset(self) -> int:
        return self.start * _MEBIBYTE


# The settings come first, and as plain data: that is what Windows and macOS open by themselves.
SETTINGS = Partition("blackjack-settings", "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7", 1, 32)
BOOT = Partition("blackjack-boot", "uefi", 33, 128)
SYSTEM = Partition("blackjack-system", "linux", 161, 3400)


def _install_game(root: Path) -> None:
    shutil.copy(linux_build.DEB, root / "game.deb")
    # The mount exists only for each command, so nothing is left mounted if the build is stopped.
    inside = ("unshare", "--mount", f"--mount-proc={root}/proc", "chroot", root)
    for command in (
        "dpkg --force-unsafe-io --install /game.deb",
        "systemd-sysusers",
        f"systemctl --quiet enable {PROGRAM}",
        f"systemctl --quiet mask {' '.join(_MASKED)}",
        "systemctl --quiet set-default multi-user.target",
        "systemctl --quiet --global mask filter-chain.service",
        "/usr/lib/systemd/systemd-update-done",  # Or the first boot would rebuild every cache.
    ):
        output("env", "-i", "PATH=/usr/sbin:/usr/bin", *inside, *command.split())
    (root / "game.deb").unlink()
    # Not `copytree`, which would give the system's folders a checkout's modes.
    dev.run("cp", "-r", "--no-preserve=mode", f"{_SOURCE}/root/.", root)
    (root / "media/settings").mkdir()


def _remove_traces(root: Path) -> None:
    for pattern in _TRACES:
        for file in [*root.glob(pattern)]:
            if file.is_symlink() or file.is_file():
                file.unlink()
    (root / "etc/machine-id").write_text("")  # Each copy makes its own.


def _boot_files(root: Path, folder: Path) -> Path:
    shutil.copytree(_SOURCE / "boot", folder)
    (folder / "EFI/BOOT").mkdir(parents=True)
    loader = root / "usr/lib/systemd/boot/efi/systemd-bootx64.efi"
    shutil.copy(loader, folder / "EFI/BOOT/BOOTX64.EFI")
    for name in ("vmlinuz", "initrd.img"):
        (file,) = root.glob(f"boot/{name}-*")
        file.rename(folder / name)
    return folder


def _settings_files(folder: Path) -> Path:
    """With Windows's line ends, which every editor shows rightly."""
    folder.mkdir()
    for file in (*(_SOURCE / "settings").iterdir(), PACKAGING / "terminal/terminal.toml"):
        (folder / file.name).write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    return folder


def _write_fat(disk: Path, partition: Partition, label: str, bits: int, folder: Path) -> None:
    volume = folder.with_suffix(".fat")
    shape = ("-F", bits, "-s", 2, "-h", partition.offset // 512)
    output("mkfs.vfat", *shape, "-n", label, "-C", volume, partition.size * 1024)
    dev.run("mcopy", "-s", "-i", volume, *folder.iterdir(), "::")
    with disk.open("r+b") as file:
        file.seek(partition.offset)
        file.write(volume.read_bytes())


def make_disk() -> Path:
    """From the last .deb. Returns the image before it is compressed."""
    folder = emptied(WORK / "terminal")
    root, disk = folder / "root", folder / "disk.img"
    dev.run("cp", "--archive", "--reflink=auto", base_system(linux_build.DEB), root)
    _install_game(root)
    _remove_traces(root)
    with disk.open("wb") as file:
        file.truncate(SYSTEM.offset + (SYSTEM.size + 1) * _MEBIBYTE)
    table = "label: gpt\n" + "".join(
        f"start={it.start}MiB, size={it.size}MiB, type={it.kind}, name={it.name}\n"
        for it in (SETTINGS, BOOT, SYSTEM)
    )
    quiet = ("--quiet", "--no-reread", "--no-tell-kernel")
    subprocess.run(["sfdisk", *quiet, disk], input=table, text=True, check=True)
    _write_fat(disk, SETTINGS, "BLACKJACK", 16, _settings_files(folder / "settings"))
    _write_fat(disk, BOOT, "BOOT", 32, _boot_files(root, folder / "boot"))
    place = ("-E", f"offset={SYSTEM.offset},nodiscard", disk, f"{SYSTEM.size}M")
    output("mkfs.ext4", "-q", "-F", "-d", root, *place)
    shutil.rmtree(root)
    return disk


def build(_wheel: Path) -> list[Path]:
    if not dev.is_root() or platform.machine() != "x86_64":
        raise SystemExit("The image is built in a chroot, so it needs root on an x86-64 machine.")
    need(TOOLS | {"mmdebstrap": "mmdebstrap", "mkfs.vfat": "dosfstools", "sfdisk": "fdisk"})
    os.umask(0o022)
    linux_build.build_deb()
    disk = make_disk()
    # Every common program that writes an image to a disk reads xz.
    dev.run("xz", "--threads=0", "-2", disk)
    return [Path(shutil.move(f"{disk}.xz", IMAGE))]
