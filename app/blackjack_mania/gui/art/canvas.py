from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QGradient,
    QImage,
    QPainter,
    QPainterPath,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

from blackjack_mania.gui.assets import asset

DRAWN = asset("resources/art/drawn")
Plan = dict[str, Any]


def clear_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@contextmanager
def painting(image: QImage, area: QRectF) -> Iterator[QPainter]:
    """A painter for which the whole image is `area`."""
    painter = QPainter(image)
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / area.width(), image.height() / area.height())
        painter.translate(-area.topLeft())
        yield painter
    finally:
        painter.end()


@cache
def _source(name: str) -> bytes:
    return (DRAWN / f"{name}.svg").read_bytes()


def draw_svg(painter: QPainter, name: str, area: QRectF, ink: str = "#000") -> None:
    QSvgRenderer(_source(name).replace(b"currentColor", ink.encode())).render(painter, area)


def outline_font(family: str, weight: int) -> QFont:
    """A 100-pixel font for outlines. Only the axis makes these variable fonts really bold."""
    font = QFont(family)
    font.setPixelSize(100)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Fonts of one weight share a FreeType face, whose outlines shift a little with its last use.
    # Labels use whole weights, so the added half gives these outlines a face of their own.
    font.setVariableAxis(QFont.Tag("wght"), weight + 0.5)
    return font


def text_outline(font: QFont, text: str) -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)  # A variable font's contours overlap.
    outline.addText(0, 0, font, text)
    return outline


@lru_cache(maxsize=64)
def _numerals(text: str) -> QPainterPath:
    font = outline_font("Inter", 760)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, -5)
    return text_outline(font, text)


def draw_numerals(painter: QPainter, text: str, box: QRectF, ink: str) -> None:
    """Centre `text` with capitals as tall as `box`, narrowed if it would be wider."""
    outline = _numerals(text)
    bounds = outline.boundingRect()
    tall = box.height() / 73  # Inter's capitals are 73 of 100.
    wide = min(tall, box.width() / bounds.width())
    place = QTransform.fromTranslate(box.center().x(), box.bottom()).scale(wide, tall)
    painter.fillPath(place.translate(-bounds.center().x(), 0).map(outline), QColor(ink))


def shaded(gradient: QGradient, *stops: tuple[float, str | QColor]) -> QBrush:
    for position, colour in stops:
        gradient.setColorAt(position, QColor(colour))
    return QBrush(gradient)
