"""The venue's logo, on a light plate if it would be lost on a dark ground."""

from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, qGray

_SAMPLE = QSize(48, 48)
_DARK = 70  # A grey, of 255.
_MOST_DARK_SHARE = 0.3
_PLATE = QColor("#fbf6e9")
_MARGIN = 0.12  # Of the plate's height.


def logo(size: QSize, file: str, version: str) -> QImage:
    """As large as fits in `size`."""
    # Only here: a desktop never draws one.
    from blackjack_mania.bridge.terminal.logo import fitted, read_logo

    picture = read_logo(Path(file), version)
    if picture.isNull():
        return _clear(QSize(1, 1))
    if not _is_lost_in_the_dark(fitted(picture, _SAMPLE)):
        return fitted(picture, size)
    margin = round(min(size.width(), size.height()) * _MARGIN)
    picture = fitted(picture, size - QSize(margin, margin) * 2)
    plate = _clear(picture.size() + QSize(margin, margin) * 2)
    with QPainter(plate) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_PLATE)
        painter.drawRoundedRect(QRectF(plate.rect()), margin, margin)
        painter.drawImage(QPoint(margin, margin), picture)
    return plate


def _is_lost_in_the_dark(sample: QImage) -> bool:
    """One with a ground of its own was made to be read on that."""
    pixels = [
        sample.pixelColor(x, y) for x in range(sample.width()) for y in range(sample.height())
    ]
    ink = sum(pixel.alphaF() for pixel in pixels)
    dark = sum(pixel.alphaF() for pixel in pixels if qGray(pixel.rgb()) < _DARK)
    return ink < len(pixels) * 0.97 and dark > ink * _MOST_DARK_SHARE


def _clear(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image
