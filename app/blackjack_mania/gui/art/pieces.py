"""Cards, chips and plain drawings."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage

from blackjack_mania.gui.art.canvas import clear_image, draw_numerals, draw_svg, painting

_CARD = QRectF(-20, -20, 290, 390)  # 250 by 350, with room for the shadow.
_CHIP = QRectF(0, 0, 128, 128)
_CHIP_INK = "#1d1a22"


def drawing(size: QSize, name: str, ink: str = "#000", turn: str = "0") -> QImage:
    image = clear_image(size)
    area = QRectF(image.rect())
    with painting(image, area) as painter:
        painter.translate(area.center())
        painter.rotate(float(turn))
        painter.translate(-area.center())
        draw_svg(painter, name, area, ink)
    return image


def card(size: QSize, face: str, ink: str, deck: str) -> QImage:
    rank, suit = face[:-1], f"suits/{face[-1]}"
    image = drawing(size, "cards/paper")
    with painting(image, _CARD) as painter:
        if deck == "large":
            draw_numerals(painter, rank, QRectF(10, 18, 88, 92), ink)
            draw_svg(painter, suit, QRectF(16, 122, 76, 76), ink)
            draw_svg(painter, suit, QRectF(92, 186, 146, 146), ink)
        else:
            draw_svg(painter, f"cards/{face}", _CARD, ink)
            for _corner in range(2):
                draw_numerals(painter, rank, QRectF(9, 17, 58, 54), ink)
                draw_svg(painter, suit, QRectF(18, 80, 39, 39), ink)
                painter.translate(250, 350)
                painter.rotate(180)
    return image


def chip(size: QSize, cents: str, label: str) -> QImage:
    image = drawing(size, f"chips/{cents}")
    height = {1: 35, 2: 30}.get(len(label), 22)
    with painting(image, _CHIP) as painter:
        draw_numerals(painter, label, QRectF(38, 60 - height / 2, 52, height), _CHIP_INK)
    return image
