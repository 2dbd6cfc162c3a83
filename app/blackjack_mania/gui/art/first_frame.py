"""Keeps the pictures of the first frame from one launch to the next, where they cost the most.

The file is a checksum, a line of JSON, then raw pixels. Any doubt about it means painting anew.
"""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtGui import QImage

from blackjack_mania import __version__
from blackjack_mania.gui.assets import IN_CHECKOUT, asset
from blackjack_mania.system.folders import default_cache_dir


def default_file() -> Path:
    return default_cache_dir() / "first-frame"


def _art_version() -> str:
    drawn = asset("resources/art/drawn")
    # An installation changes as a whole; in a checkout any drawing or painter may.
    folders = [drawn, drawn / "chips", drawn / "icons", drawn / "cards", Path(__file__).parent]
    files = (
        [entry for f in folders for entry in os.scandir(f) if entry.is_file()]
        if IN_CHECKOUT
        else [drawn]
    )
    return f"{__version__} {drawn} {max(file.stat().st_mtime for file in files)}"


class FirstFrameCache:
    def __init__(self, file: Path) -> None:
        """Starts to read and check the file on another thread."""
        self._file = file
        self._version = _art_version()
        self._kept: dict[str, tuple[int, int, int, memoryview]] = {}
        self._used: dict[str, QImage] = {}
        self._reader = Thread(target=self._read)
        self._reader.start()

    def is_empty(self) -> bool:
        self._reader.join()
        return not self._kept

    def get(self, key: str) -> QImage | None:
        self._reader.join()
        if key not in self._kept:
            return None
        width, height, layout, pixels = self._kept[key]
        image = QImage(width, height, QImage.Format(layout))
        memoryview(image.bits())[:] = pixels
        return image

    def note(self, key: str, image: QImage) -> None:
        self._used[key] = image

    def save(self) -> None:
        self._reader.join()
        if self._used.keys() <= self._kept.keys():
            return
        shapes = [
            (key, image.width(), image.height(), image.format().value, image.sizeInBytes())
            for key, image in self._used.items()
        ]
        heading = json.dumps([self._version, shapes]).encode() + b"\n"
        body = b"".join([heading, *(image.constBits() for image in self._used.values())])
        draft = self._file.with_suffix(f".{os.getpid()}")
        with suppress(OSError):
            try:
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(zlib.crc32(body).to_bytes(4) + body)
                draft.replace(self._file)
            finally:
                draft.unlink(missing_ok=True)

    def _read(self) -> None:
        try:
            data = self._file.read_bytes()
        except OSError:
            return
        view, start = memoryview(data), data.find(b"\n", 4) + 1
        if not start or zlib.crc32(view[4:]) != int.from_bytes(data[:4]):
            return
        version, shapes = json.loads(data[4:start])
        for key, width, height, layout, length in shapes if version == self._version else []:
            self._kept[key] = width, height, layout, view[start : start + length]
            start += length
