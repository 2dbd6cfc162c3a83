"""The proof's disks and USB sticks, as files that are read and written while switched off."""

import json
import mmap
import subprocess
from pathlib import Path
from typing import Any

from common.workshop import output
from terminal.build import BOOT, IMAGE, Partition

_BOOT_SCRIPT = "EFI/debian/grub.cfg"
STICK = Partition("stick", "c", 1, 0)  # It runs to the stick's end.


def write_image(disk: Path) -> None:
    with disk.open("wb") as file:
        subprocess.run(["xz", "--decompress", "--stdout", IMAGE], stdout=file, check=True)


def copy_disk(disk: Path, copy: Path, size: int) -> Path:
    copy.parent.mkdir(exist_ok=True)
    output("cp", "--sparse=always", disk, copy)
    output("truncate", f"--size={size}", copy)
    return copy


def table_of(disk: Path) -> Any:
    return json.loads(output("sfdisk", "--json", disk))["partitiontable"]


def holds(disk: Path, text: str, within: int = 0) -> bool:
    """Anywhere, or `within` so many first bytes."""
    with (
        disk.open("rb") as file,
        mmap.mmap(file.fileno(), within, access=mmap.ACCESS_READ) as content,
    ):
        return content.find(text.encode()) >= 0


def put(disk: Path, partition: Partition, source: Path, name: str = "") -> None:
    output("mcopy", "-o", "-s", "-i", f"{disk}@@{partition.offset}", source, f"::{name}")


def write(disk: Path, partition: Partition, name: str, content: bytes) -> None:
    file = disk.with_name(Path(name).name)
    file.write_bytes(content)
    put(disk, partition, file, name)


def read(disk: Path, partition: Partition, name: str) -> str:
    return output("mtype", "-i", f"{disk}@@{partition.offset}", f"::{name}")


def files_on(disk: Path, partition: Partition) -> list[str]:
    listed = output("mdir", "-a", "-b", "-/", "-i", f"{disk}@@{partition.offset}")
    return [line.removeprefix("::/") for line in listed.splitlines()]


def add_boot_option(disk: Path, option: str) -> None:
    script = read(disk, BOOT, _BOOT_SCRIPT).replace("$options", f"$options {option}")
    write(disk, BOOT, _BOOT_SCRIPT, f"{script}\n".encode())


def remove_boot_option(disk: Path, option: str) -> None:
    script = read(disk, BOOT, _BOOT_SCRIPT).replace(f" {option}", "")
    write(disk, BOOT, _BOOT_SCRIPT, f"{script}\n".encode())


def blank_stick(file: Path, mebibytes: int = 64) -> Path:
    file.unlink(missing_ok=True)
    output("truncate", f"--size={mebibytes}M", file)
    return file


def new_stick(file: Path, *content: Path, mebibytes: int = 64) -> Path:
    """As they are sold: one FAT32 partition."""
    blank_stick(file, mebibytes)
    table = f"start={STICK.start}MiB, type={STICK.kind}"
    subprocess.run(["sfdisk", "--quiet", file], input=table, text=True, check=True)
    output("mkfs.vfat", "-F", 32, "--offset", STICK.offset // 512, file)
    for source in content:
        put(file, STICK, source)
    return file


def fill(stick: Path) -> list[str]:
    """To its last byte. Returns its files."""
    listed = output("mdir", "-i", f"{stick}@@{STICK.offset}")
    free = listed.rpartition("\n")[2].removesuffix("bytes free").replace(" ", "")
    write(stick, STICK, "filling", bytes(int(free)))
    return files_on(stick, STICK)
