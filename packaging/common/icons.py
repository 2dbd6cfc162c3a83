"""Renders the icon at every size into a folder: SIZE.png, app.ico, app.icns and sidebar.bmp."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from common.product import ROOT

SOURCE = ROOT / "resources/art/drawn/app-icon.svg"
SIZES = (16, 20, 22, 24, 32, 40, 48, 64, 96, 128, 256, 512, 1024)
_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 96, 256)
# The second row is for Retina screens.
_ICNS_SIZES = {
    **{b"icp4": 16, b"icp5": 32, b"ic07": 128, b"ic08": 256, b"ic09": 512},
    **{b"ic11": 32, b"ic12": 64, b"ic13": 256, b"ic14": 512, b"ic10": 1024},
}


def _png(size: int, folder: Path) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(SOURCE.read_bytes()).render(painter)
    file = folder / f"{size}.png"
    image.save(str(file))
    return file.read_bytes()


def _ico(pictures: dict[int, bytes]) -> bytes:
    index, body = struct.pack("<3H", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        side, start = size % 256, 6 + 16 * len(_ICO_SIZES) + len(body)  # 0 stands for 256.
        index += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(pictures[size]), start)
        body += pictures[size]
    return index + body


def _icns(pictures: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, pictures[n]) for kind, n in _ICNS_SIZES.items()))


def _sidebar() -> QImage:
    """For the Windows installer's first and last pages. NSIS shrinks a larger one badly."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill("#04301f")
    with QPainter(image) as painter:
        QSvgRenderer(SOURCE.read_bytes()).render(painter, QRectF(18, 60, 128, 128))
    return image


def write_icons(folder: Path) -> None:
    pictures = {size: _png(size, folder) for size in SIZES}
    (folder / "app.ico").write_bytes(_ico(pictures))
    (folder / "app.icns").write_bytes(_icns(pictures))
    _sidebar().save(str(folder / "sidebar.bmp"))


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
