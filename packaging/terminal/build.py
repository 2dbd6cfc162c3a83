"""A terminal's disk image and its update. They are made from files, with no loop device."""

import os
import platform
import shutil
import subprocess
import uuid
from pathlib import Path
from typing import NamedTuple

import dev
from common.product import DIST, PACKAGING, PROGRAM, VERSION, WORK, filled
from common.workshop import emptied, need, output
from linux import build as linux_build
from terminal import update
from terminal.system import base_system

IMAGE = DIST / f"{PROGRAM}-{VERSION}-terminal-x86_64.img.xz"
UPDATE = DIST / f"{PROGRAM}-{VERSION}-terminal-x86_64.raucb"
TOOLS = {
    **update.TOOLS,
    **{"mcopy": "mtools", "mkfs.vfat": "dosfstools", "sfdisk": "fdisk", "xz": "xz-utils"},
}

_MEBIBYTE = 2**20
_SOURCE = PACKAGING / "terminal/image"
_MASKED = (
    *("ctrl-alt-del.target", "sleep.target", "suspend.target", "hibernate.target"),
    *("getty@.service", "serial-getty@.service", "console-getty.service", "getty-static.service"),
    *("debug-shell.service", "rescue.service", "systemd-firstboot.service"),
    *("apt-daily.timer", "apt-daily-upgrade.timer", "dpkg-db-backup.timer", "e2scrub_all.timer"),
    # These would write to the read-only system, or to the boot partition at every start.
    *("grub-common.service", "e2scrub_reap.service", "systemd-machine-id-commit.service"),
)
_ENABLED = (
    *(PROGRAM, "update-trial.service"),
    *(f"terminal-{job}.socket" for job in ("clock", "stick", "touch", "update")),
)
# Debian's signed boot loaders, by their names on the boot partition.
_LOADERS = {
    "BOOTX64.EFI": "usr/lib/shim/shimx64.efi.signed",
    "grubx64.efi": "usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed",
}
_FIRST_BOOT_STATE = ("ORDER=A B", "A_OK=1", "A_TRY=0", "B_OK=0", "B_TRY=0", "PROVEN=A")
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
# The second slot and the data partition are made at the first start, by the files in repart.d.
SETTINGS = Partition("settings", "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7", 1, 32)
BOOT = Partition("boot", "uefi", 33, 64)
SLOT = Partition("slot-a", "4F68BCE3-E8CD-4DB1-96E7-FBCAF984B709", 97, 1024)


def _run_inside(root: Path, *command: object) -> None:
    # The mount exists only for the command, so nothing is left mounted if the build is stopped.
    inside = ("unshare", "--mount", f"--mount-proc={root}/proc", "chroot", root)
    output("env", "-i", "PATH=/usr/sbin:/usr/bin", *inside, *command)


def _install_game(root: Path) -> None:
    # Not `copytree`, which would give the system's folders a checkout's modes.
    dev.run("cp", "-r", "--no-preserve=mode", f"{_SOURCE}/root/.", root)
    for script in (root / "usr/libexec/terminal").iterdir():
        script.chmod(0o755)
    (root / "etc/rauc/system.conf").write_text(filled(root / "etc/rauc/system.conf"))
    (root / "etc/rauc/keyring.pem").write_text(update.certificate())
    for folder in ("media/settings", "efi", "data/game"):
        (root / folder).mkdir(parents=True)
    (root / "var/lib" / PROGRAM).symlink_to("/data/game")
    (root / "usr/lib/clock-epoch").touch()  # systemd lets no clock be earlier than this file.
    shutil.copy(linux_build.DEB, root / "game.deb")
    for command in (
        "dpkg --force-unsafe-io --install /game.deb",
        "systemd-sysusers",
        f"systemctl --quiet enable {' '.join(_ENABLED)}",
        f"systemctl --quiet mask {' '.join(_MASKED)}",
        "systemctl --quiet set-default multi-user.target",
        "systemctl --quiet --global mask filter-chain.service",
        "/usr/lib/systemd/systemd-update-done",  # Or each boot would try to rebuild every cache.
    ):
        _run_inside(root, *command.split())
    (root / "game.deb").unlink()


def _remove_traces(root: Path) -> None:
    for pattern in _TRACES:
        for file in [*root.glob(pattern)]:
            if file.is_symlink() or file.is_file():
                file.unlink()
    (root / "etc/machine-id").write_text("")  # Each start makes one up.


def _boot_files(root: Path, folder: Path) -> Path:
    """Takes the boot loaders out of `root`. The kernel stays, since each slot has its own."""
    shutil.copytree(_SOURCE / "boot", folder)
    (folder / "EFI/BOOT").mkdir()
    for name, loader in _LOADERS.items():
        shutil.copy(root / loader, folder / "EFI/BOOT" / name)
    _run_inside(root, "grub-editenv", "/grubenv", "set", *_FIRST_BOOT_STATE)
    (root / "grubenv").rename(folder / "EFI/debian/grubenv")
    for spare in ("usr/lib/shim", "usr/lib/grub"):
        shutil.rmtree(root / spare)
    for name in ("vmlinuz", "initrd.img"):
        (file,) = root.glob(f"boot/{name}-*")
        file.rename(root / "boot" / name)
    return folder


def _settings_files(folder: Path) -> Path:
    """With Windows's line ends, which every editor shows rightly."""
    folder.mkdir()
    for file in (*(_SOURCE / "settings").iterdir(), PACKAGING / "terminal/terminal.toml"):
        (folder / file.name).write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    return folder


def _write_partition(disk: Path, partition: Partition, volume: Path) -> None:
    if volume.stat().st_size > partition.size * _MEBIBYTE:
        raise SystemExit(f"{volume.name} has outgrown its partition of {partition.size} MiB.")
    with disk.open("r+b") as file, volume.open("rb") as source:
        file.seek(partition.offset)
        shutil.copyfileobj(source, file)


def _write_fat(disk: Path, partition: Partition, label: str, bits: int, folder: Path) -> None:
    volume = folder.with_suffix(".fat")
    shape = ("-F", bits, "-s", 1, "-h", partition.offset // 512)
    output("mkfs.vfat", *shape, "-n", label, "-C", volume, partition.size * 1024)
    dev.run("mcopy", "-s", "-i", volume, *folder.iterdir(), "::")
    _write_partition(disk, partition, volume)


def _write_table(disk: Path) -> None:
    with disk.open("wb") as file:
        file.truncate(SLOT.offset + (SLOT.size + 1) * _MEBIBYTE)
    # Windows is reported to damage a table whose first usable sector is any other.
    table = "label: gpt\nfirst-lba: 34\n" + "".join(
        f"start={it.start}MiB, size={it.size}MiB, type={it.kind}, name={it.name}, "
        f"uuid={uuid.UUID(int=0) if it is SLOT else uuid.uuid4()}\n"
        for it in (SETTINGS, BOOT, SLOT)
    )
    quiet = ("--quiet", "--no-reread", "--no-tell-kernel")
    subprocess.run(["sfdisk", *quiet, disk], input=table, text=True, check=True)


def make_disk() -> Path:
    """From the last .deb. Writes the update, and returns the image before it is compressed."""
    folder = emptied(WORK / "terminal")
    root, system, disk = folder / "root", folder / "system.squashfs", folder / "disk.img"
    dev.run("cp", "--archive", "--reflink=auto", base_system(linux_build.DEB), root)
    _install_game(root)
    _write_table(disk)
    _write_fat(disk, SETTINGS, "BLACKJACK", 16, _settings_files(folder / "settings"))
    _write_fat(disk, BOOT, "BOOT", 32, _boot_files(root, folder / "boot"))
    _remove_traces(root)
    # GRUB reads the kernel from here. It knows no zstd, and xz would slow every start.
    output("mksquashfs", root, system, "-comp", "gzip", "-Xcompression-level", 4, "-no-xattrs")
    shutil.rmtree(root)
    _write_partition(disk, SLOT, system)
    update.make_update(system, UPDATE, update.signing_key())
    return disk


def build(_wheel: Path) -> list[Path]:
    if not dev.is_root() or platform.machine() != "x86_64":
        raise SystemExit("The image is built in a chroot, so it needs root on an x86-64 machine.")
    need(TOOLS | {"mmdebstrap": "mmdebstrap"})
    os.umask(0o022)
    linux_build.build_deb()
    disk = make_disk()
    # Every common program that writes an image to a disk reads xz. Little but zeros is left for
    # it to squeeze, so it hardly searches.
    dev.run("xz", "--threads=0", "--lzma2=preset=0,dict=4KiB,depth=1", disk)
    return [Path(shutil.move(f"{disk}.xz", IMAGE)), UPDATE]
