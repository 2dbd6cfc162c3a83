"""The rules printed on the felt. Their words and places come from table/Lettering.qml."""

import json
import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from blackjack_mania.gui.art.canvas import Plan, clear_image, outline_font, painting, text_outline


def _letter(font: QFont, letter: str) -> QPainterPath:
    outline = text_outline(font, letter)
    if letter != "1":
        return outline
    # The face draws a 1 like an I, so its top serif gives way to a flag.
    box = outline.boundingRect()
    middle, top, tall = box.center().x(), box.top(), box.height()
    stem = tall * 0.105
    serif, flag = QPainterPath(), QPainterPath()
    serif.addRect(box.left() - 1, top - 1, box.width() + 2, tall * 0.4)
    corners = [(stem, 0.42), (stem, 0), (stem * 0.3, 0), (-tall * 0.36, 0.24), (-tall * 0.33, 0.29)]
    corners += [(-stem, 0.19), (-stem, 0.42)]
    flag.addPolygon([QPointF(middle + across, top + tall * down) for across, down in corners])
    return outline.subtracted(serif).united(flag)


def _line(painter: QPainter, plan: Plan, line: Plan) -> None:
    """One line along a circle whose centre is above the table, as the dealer's reach is."""
    text, gold = line["text"], QColor(plan["gold"])
    font, tracking = outline_font(plan["font"], line["weight"]), line["tracking"]
    metrics = QFontMetricsF(font)
    advances = [metrics.horizontalAdvance(letter) + tracking for letter in text]
    scale = min(line["size"] / 100, line["width"] / sum(advances))
    radius = line["y"] - plan["arcCentreY"]
    centre = QPointF(plan["width"] / 2, plan["arcCentreY"])
    if line["band"]:
        _band(painter, centre, radius - scale * 35, line, gold)
    along = -sum(advances) * scale / 2
    for letter, advance in zip(text, advances, strict=True):
        outline = _letter(font, letter).translated((tracking - advance) / 2, 0)
        place = QTransform.fromTranslate(centre.x(), centre.y())
        place.rotateRadians(-(along + advance * scale / 2) / radius)
        painter.fillPath(place.translate(0, radius).scale(scale, scale).map(outline), gold)
        along += advance * scale


def _band(painter: QPainter, centre: QPointF, radius: float, line: Plan, gold: QColor) -> None:
    half, reach = line["size"] * 0.82, (line["width"] / 2 + line["size"]) / radius

    def at(distance: float, angle: float) -> QPointF:
        return centre + QPointF(math.sin(angle), math.cos(angle)) * distance

    angles = [reach * (step / 24 - 1) for step in range(49)]
    tip = reach + half * 1.3 / radius
    outline = [at(radius - half, a) for a in angles] + [at(radius, tip)]
    outline += [at(radius + half, -a) for a in angles] + [at(radius, -tip)]
    painter.setPen(QPen(gold, max(1.0, half / 12)))
    painter.setBrush(QColor(0, 0, 0, 34))
    painter.drawPolygon(outline)
    painter.setBrush(gold)
    for side in (-1, 1):
        middle, size = side * (reach - half / radius / 3), half * 0.42
        along = size * 1.4 / radius
        corners = [(-size, 0.0), (0.0, along), (size, 0.0), (0.0, -along)]
        painter.drawPolygon([at(radius + out, middle + turn) for out, turn in corners])


def lettering(size: QSize, plan_json: str) -> QImage:
    plan, image = json.loads(plan_json), clear_image(size)
    with painting(image, QRectF(0, 0, plan["width"], plan["height"])) as painter:
        for line in plan["lines"]:
            _line(painter, plan, line)
    return image
