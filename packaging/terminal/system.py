"""The Debian system under a terminal's image. It is fetched once, and has nothing of the game."""

import re
from pathlib import Path

import dev
from common.product import CACHE
from common.workshop import cached, output

_SUITE = "trixie"
_FOLDER = CACHE / "terminal"
_PACKAGES = (
    *("systemd", "systemd-sysv", "udev", "dbus", "tzdata", "tzdata-legacy", "util-linux-extra"),
    *("shim-signed", "grub-efi-amd64-signed", "linux-image-amd64", "initramfs-tools", "zstd"),
    *("systemd-repart", "e2fsprogs", "dosfstools", "rauc", "rauc-service"),
    *("weston", "kbd", "libpam-systemd", "dbus-user-session", "libgl1-mesa-dri"),
    *("pipewire-pulse", "wireplumber", "alsa-ucm-conf"),
    # Many of today's small computers show and play nothing without these.
    *("firmware-intel-graphics", "firmware-amd-graphics", "firmware-sof-signed"),
)
_LEFT_OUT = ("/usr/share/man/*", "/usr/share/info/*", "/usr/share/locale/*", "/usr/share/doc/*")
# Nothing in the image uses a network, a radio or a camera.
_UNUSED_DRIVERS = ("net", "infiniband", "bluetooth", "media/pci", "media/usb", "isdn")


def debian_sources() -> list[str]:
    """The mirrors that this machine itself takes Debian from."""
    lines = []
    for label, suite in (("Debian", _SUITE), ("Debian-Security", f"{_SUITE}-security")):
        found = output("apt-get", "indextargets", "--format", "$(REPO_URI)", f"Label: {label}")
        if not found:
            raise SystemExit(f"apt has no {label} source here. On Debian, run: apt-get update")
        lines.append(f"deb {found.split()[0]} {suite} main non-free-firmware")
    return lines


def base_system(deb: Path) -> Path:
    """A root folder with all that `deb` depends on. Copy it before changing it."""
    needed = re.sub(r" \(.*?\)", "", output("dpkg-deb", "--field", deb, "Depends")).split(", ")
    drivers = (f"/usr/lib/modules/*/kernel/drivers/{kind}/*" for kind in _UNUSED_DRIVERS)
    options = (
        "--variant=apt",
        "--architectures=amd64",
        f"--include={','.join(sorted({*_PACKAGES, *needed}))}",
        *(f"--dpkgopt=path-exclude={pattern}" for pattern in (*_LEFT_OUT, *drivers)),
        "--dpkgopt=path-include=/usr/share/doc/*/copyright",
        # Or the start-up would wait for the swap device of the machine that built it.
        '--setup-hook=mkdir -p "$1/etc/initramfs-tools/conf.d"',
        "--setup-hook=printf 'RESUME=none\\nFSTYPE=squashfs\\n'"
        ' >"$1/etc/initramfs-tools/conf.d/terminal"',
        '--setup-hook=mkdir -p "$1/usr/share/initramfs-tools/modules.d"',
        '--setup-hook=echo squashfs >"$1/usr/share/initramfs-tools/modules.d/terminal"',
    )
    root = _FOLDER / "root"
    command = ("mmdebstrap", *options, _SUITE, root)
    cached(_FOLDER, lambda: dev.run(*command, *debian_sources()), options)
    return root
