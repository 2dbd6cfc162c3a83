"""Checks the image as it is shipped, then uses two copies of it side by side in QEMU."""

import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from common.product import ROOT
from common.workshop import need, output
from proving.installed_game import expect
from terminal import disks
from terminal.build import SLOT, TOOLS
from terminal.machine import FIRMWARE
from terminal.mishaps import prove_mishaps
from terminal.operating import prove_operating

_GIGABYTE = 10**9
# The first lets the test aids in. The others only spare the emulator work.
_BOOT_OPTIONS = "systemd.import_credentials=yes mitigations=off norandmaps cryptomgr.notests"


def check_as_shipped(disk: Path) -> None:
    root = disk.with_name("system")
    output("unsquashfs", "-quiet", "-no-progress", "-offset", SLOT.offset, "-dest", root, disk)

    def mentions(text: str) -> bool:
        found = subprocess.run(["grep", "-rqF", "--devices=skip", text, root], check=False)
        return found.returncode == 0 or disks.holds(disk, text, within=SLOT.offset)

    expect(disks.table_of(disk)["firstlba"] == 34, "its first usable sector is 34")
    expect(mentions("terminal.trial") and not mentions("proof-shell"), "it has no test aid")
    passwords = [line.split(":")[1] for line in (root / "etc/shadow").read_text().splitlines()]
    expect(all(re.fullmatch("[!*]+", it) for it in passwords), "it has no password", passwords)
    servers = {file.name for file in (root / "usr/sbin").iterdir()}
    expect(not {"sshd", "dropbear", "inetd"} & servers, "it has no remote login")
    expect(not (root / "etc/machine-id").read_text(), "it has no machine ID")
    expect(not [*root.glob("var/lib/systemd/*se[ec]*")], "it has no random seed and no secret")
    expect(not [*(root / "data/game").iterdir()], "it has no PIN and no journal")
    expect("PRIVATE" not in (root / "etc/rauc/keyring.pem").read_text(), "it has no signing key")
    sources = [file for file in root.glob("etc/apt/sources.list*/**/*") if file.is_file()]
    is_told = sources or (root / "etc/apt/sources.list").exists() or mentions(f"{ROOT}/")
    expect(not is_told, "it does not tell where it was built")


def prove() -> None:
    need(TOOLS | {"qemu-system-x86_64": "qemu-system-x86", FIRMWARE: "ovmf"})
    # Not /tmp, which may be in memory.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch, ThreadPoolExecutor() as beside:
        image = Path(scratch, "image.img")
        disks.write_image(image)
        jobs = [beside.submit(check_as_shipped, image)]
        for use, gigabytes in ((prove_operating, 32), (prove_mishaps, 4)):
            disk = Path(scratch, use.__name__, "disk.img")
            disks.copy_disk(image, disk, gigabytes * _GIGABYTE)
            disks.add_boot_option(disk, _BOOT_OPTIONS)
            jobs.append(beside.submit(use, disk))
        for done in as_completed(jobs):
            if done.exception():  # Say so now: the other copy may go on for a long time.
                print(done.exception(), flush=True)
            done.result()
