"""The backup's stored format: a ZIP archive of a short description and then the whole journal."""

import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path, PureWindowsPath
from typing import IO, Annotated, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from blackjack_mania.journal import schema
from blackjack_mania.journal.files import JOURNAL
from blackjack_mania.play.players.roster import MOST_CHARACTERS
from blackjack_mania.system.shapes import Within, from_json

SUFFIX = "bjmania"
FORMAT = 1
MOST_BYTES = 2_000_000_000  # Of the file, and of the journal in it: about ten million rounds.
OnProgress = Callable[[int, int], object]

# Every later format must also start with this entry, so that this one knows it for newer.
_DESCRIPTION = "blackjack-mania-backup.json"
_LONGEST_DESCRIPTION = 64 * 1024
_ZIP_MARK, _FIRST_NAME_AT = b"PK\3\4", 30
_SQLITE_MARK = b"SQLite format 3\0"
_CHUNK = 256 * 1024
# Rounds pack to a quarter of their size. A small file must not get to fill the disk.
_MOST_SHRINKAGE, _HARMLESS_BYTES = 200, 20_000_000


class BackupFault(Enum):
    UNREADABLE = auto()
    FOREIGN = auto()
    CUT = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    DAMAGED = auto()


_IN_WORDS = {
    BackupFault.UNREADABLE: "the backup cannot be read",
    BackupFault.FOREIGN: "the file is not a Blackjack Mania backup",
    BackupFault.CUT: "the backup is cut short: copy it again",
    BackupFault.NEWER: "the backup is from a newer version of the game: update the game",
    BackupFault.TOO_LARGE: f"too large: a backup holds at most {MOST_BYTES // 10**9} GB",
    BackupFault.DAMAGED: "the backup is damaged",
}


class BackupRefusedError(Exception):
    def __init__(self, fault: BackupFault, detail: str = "") -> None:
        super().__init__(f"{_IN_WORDS[fault]}: {detail}" if detail else _IN_WORDS[fault])
        self.fault = fault


class Description(NamedTuple):
    name: Annotated[str, Within(0, MOST_CHARACTERS)]  # The player's.
    journal_version: int
    format: int = FORMAT


class _Versions(NamedTuple):
    """All that a later format's description is sure to have."""

    format: int
    journal_version: int = 0


def pack(file: Path, description: Description, journal: Path, progress: OnProgress) -> None:
    size = journal.stat().st_size
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        # Its entries carry no date, because ZIP has none before 1980 and the clock may be wrong.
        archive.writestr(ZipInfo(_DESCRIPTION), json.dumps(description._asdict()))
        with journal.open("rb") as source, archive.open(JOURNAL, "w") as target:
            while chunk := source.read(_CHUNK):
                target.write(chunk)
                progress(source.tell(), size)


def describe(file: Path) -> Description:
    """Raises BackupRefusedError for whatever shows without unpacking, so it takes no time."""
    with _opened(file) as archive:
        return _description(archive)


def unpack(file: Path, journal: IO[bytes], progress: OnProgress) -> None:
    """Raises BackupRefusedError, or OSError if `journal` cannot be written."""
    # Written out here, where a full disk cannot be taken for a fault of the backup.
    for chunk, size in _chunks(file):
        journal.write(chunk)
        progress(journal.tell(), size)


def _chunks(file: Path) -> Iterator[tuple[bytes, int]]:
    with _opened(file) as archive:
        _description(archive)
        entry = _entry(archive, JOURNAL)
        with archive.open(entry) as source:  # It reads no more than the entry's stated size.
            chunk = source.read(_CHUNK)
            if not chunk.startswith(_SQLITE_MARK):
                raise BackupRefusedError(BackupFault.DAMAGED, "it holds no journal")
            while chunk:
                yield chunk, entry.file_size
                chunk = source.read(_CHUNK)


@contextmanager
def _opened(file: Path) -> Iterator[ZipFile]:
    try:
        if file.exists() and not file.is_file():  # A pipe might never answer.
            raise BackupRefusedError(BackupFault.FOREIGN)
        if file.stat().st_size > MOST_BYTES:
            raise BackupRefusedError(BackupFault.TOO_LARGE)
        with file.open("rb") as source, _listed(source) as archive:
            yield archive
    except OSError as error:
        raise BackupRefusedError(BackupFault.UNREADABLE, error.strerror or "") from error
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        KeyError,
        ValueError,
        TypeError,
    ) as error:
        raise BackupRefusedError(BackupFault.DAMAGED) from error


def _listed(source: IO[bytes]) -> ZipFile:
    beginning = source.read(_FIRST_NAME_AT + len(_DESCRIPTION))
    mark, name = beginning[: len(_ZIP_MARK)], beginning[_FIRST_NAME_AT:]
    begins_as_ours = _ZIP_MARK.startswith(mark) and _DESCRIPTION.encode().startswith(name)
    try:
        archive = ZipFile(source)
    except BadZipFile as error:  # An archive's list of contents is its last part.
        fault = BackupFault.CUT if begins_as_ours else BackupFault.FOREIGN
        raise BackupRefusedError(fault) from error
    if not (begins_as_ours or _named(archive, _DESCRIPTION)):
        raise BackupRefusedError(BackupFault.FOREIGN)
    return archive


def _named(archive: ZipFile, name: str) -> list[ZipInfo]:
    """In any folder, because a backup that was unpacked and zipped again usually has one."""
    return [it for it in archive.infolist() if PureWindowsPath(it.filename).name == name]


def _entry(archive: ZipFile, name: str) -> ZipInfo:
    (entry,) = _named(archive, name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.header_offset < 0:
        raise BackupRefusedError(BackupFault.DAMAGED)
    return entry


def _description(archive: ZipFile) -> Description:
    with archive.open(_entry(archive, _DESCRIPTION)) as source:
        text = source.read(_LONGEST_DESCRIPTION)
    versions = from_json(_Versions, text)
    if versions.format > FORMAT or versions.journal_version > schema.VERSION:
        raise BackupRefusedError(BackupFault.NEWER)
    journal = _entry(archive, JOURNAL)
    if journal.file_size > MOST_BYTES:
        raise BackupRefusedError(BackupFault.TOO_LARGE)
    if journal.file_size > _HARMLESS_BYTES + journal.compress_size * _MOST_SHRINKAGE:
        raise BackupRefusedError(BackupFault.DAMAGED, "it claims far more than it can hold")
    return from_json(Description, text)
