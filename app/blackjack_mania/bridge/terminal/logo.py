"""Reads the venue's logo as the screen should show it."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColorSpace, QImage, QImageReader

from blackjack_mania.engine.errors import BadInputError

_LONGEST_SIDE = 4096
_KEPT_SIDE = 2048  # No screen shows it larger.


def require_drawable(logo: Path) -> None:
    """A small file can hold a huge picture, so its size is read before its pixels."""
    reader = _reader(logo)
    width, height = reader.size().width(), reader.size().height()
    if max(width, height) > _LONGEST_SIDE:
        raise BadInputError(
            f"logo: {logo} is {width}x{height} pixels; use at most {_LONGEST_SIDE} on each side"
        )
    if reader.read().isNull():
        raise BadInputError(f"logo: {logo} is damaged; save it again as a PNG or JPEG file")


@lru_cache(maxsize=1)
def read_logo(logo: Path, _version: str) -> QImage:
    """Upright and in the screen's colours. It is null if the file has gone."""
    picture, kind = _reader(logo).read(), QImage.Format.Format_ARGB32_Premultiplied
    if picture.colorSpace().isValid():  # A printer's CMYK means little without its profile.
        picture = picture.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb), kind)
    is_large = max(picture.width(), picture.height()) > _KEPT_SIDE
    return (
        fitted(picture, QSize(_KEPT_SIDE, _KEPT_SIDE)) if is_large else picture
    ).convertToFormat(kind)


def fitted(picture: QImage, box: QSize) -> QImage:
    size = picture.size().scaled(box, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return picture.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)


def _reader(logo: Path) -> QImageReader:
    reader = QImageReader(str(logo))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    return reader
