"""A folder that holds all of a terminal's settings, as the image's first partition does."""

import os
import re
import sys
import time
import unicodedata
from contextlib import suppress
from pathlib import Path

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.terminal.config_file import read_text, shortened
from blackjack_mania.terminal.pin import LONGEST_PIN, SHORTEST_PIN, set_pin

CONFIG, TIME_ZONE, FIRST_PIN = "terminal.toml", "time-zone.txt", "pin.txt"


def matches(folder: Path, name: str) -> list[Path]:
    """In any letter case, and also with the ending that Notepad or TextEdit may have added."""
    stem, ending = name.split(".")
    pattern = re.compile(rf"{stem}(\.{ending})?(\.txt|\.rtf)?", re.IGNORECASE)
    return sorted(file for file in folder.iterdir() if pattern.fullmatch(file.name))


def find(folder: Path, name: str) -> Path | None:
    try:
        found = matches(folder, name)
    except OSError as error:
        raise BadInputError(f"{folder}: cannot be read: {error.strerror}") from None
    if len(found) > 1:
        names = " and ".join(file.name for file in found)
        raise BadInputError(f"{folder} has both {names}: keep only the one that you mean")
    return found[0] if found else None


def time_zone(folder: Path) -> str | None:
    """Such as Europe/Bratislava. None leaves the system's."""
    from zoneinfo import available_timezones

    file = find(folder, TIME_ZONE)
    typed = file and _only_line(file)
    if not typed:
        return None
    letters = unicodedata.normalize("NFKD", typed).encode("ascii", "ignore").decode()
    wanted = re.sub(r" ?[/\\] ?", "/", letters).replace(" ", "_").lower()
    zones = available_timezones() - {"localtime"}
    if not zones:  # Windows has no list to check it against.
        return typed
    # "Etc/GMT+1" is an hour west of Greenwich, so it never stands in for "GMT+1".
    cities = {zone.rpartition("/")[2].lower(): zone for zone in sorted(zones) if "Etc/" not in zone}
    zone = (cities | {zone.lower(): zone for zone in zones}).get(wanted)
    if zone is None:
        raise BadInputError(
            f"{file}: {shortened(typed)} is not a time zone: use a name such as Europe/Bratislava"
        )
    return zone


def zones_to_offer() -> list[str]:
    """Each country's zones under their present names. Windows has no such list."""
    from zoneinfo import TZPATH

    tables = [table for folder in TZPATH if (table := Path(folder, "zone.tab")).exists()]
    lines = tables[0].read_text(encoding="utf-8").splitlines() if tables else []
    return sorted(line.split("\t")[2] for line in lines if not line.startswith("#"))


def with_zone(folder: Path, zone: str) -> tuple[Path, str]:
    """The zone's file, and its text with this zone under the comments that it has."""
    file, comments = find(folder, TIME_ZONE) or folder / TIME_ZONE, []
    with suppress(BadInputError):
        comments = [line for line in read_text(file).splitlines() if line.lstrip().startswith("#")]
    return file, "\n".join([*comments, zone, ""])


def use_zone(zone: str | None) -> None:
    if zone and sys.platform != "win32":
        os.environ["TZ"] = zone
        time.tzset()


def first_pin(folder: Path) -> str | None:
    file = find(folder, FIRST_PIN)
    typed = file and _only_line(file)
    if not typed:
        return None
    pin = typed.replace(" ", "")
    if not re.fullmatch(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}", pin):
        # It is not quoted, since the message may be shown to the public.
        raise BadInputError(f"{file}: a PIN is {SHORTEST_PIN} to {LONGEST_PIN} digits, 0 to 9")
    return pin


def take_first_pin(folder: Path, data_folder: Path) -> None:
    """Stores its hash, then wipes its file. Raises BadInputError or WriteFailedError."""
    file, pin = find(folder, FIRST_PIN), first_pin(folder)
    if file is None or pin is None:
        return
    set_pin(data_folder, pin)
    try:
        with file.open("r+b") as written:  # Removing a file from FAT leaves its bytes behind.
            written.write(b"\n" * file.stat().st_size)
            written.flush()
            os.fsync(written.fileno())
        file.unlink()
    except OSError as error:
        raise BadInputError(f"{file}: cannot be removed: {error.strerror}") from None


def _only_line(file: Path) -> str:
    """Without comments, quotes, or a label such as `PIN:` before it."""
    try:
        lines = {line.partition("#")[0].strip() for line in read_text(file).splitlines()} - {""}
        if len(lines) > 1:
            raise BadInputError("it has several values: keep one line")
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}") from None
    value = re.sub(r"^[^\W\d][\w -]*[=:]", "", "".join(lines))
    return " ".join(value.split()).strip("\"'„“”‘’ ")
