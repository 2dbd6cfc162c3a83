"""Cards, chips and plain drawings."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from blackjack_mania.gui.art.canvas import clear_image, draw_numerals, draw_svg, painting

_CARD = QRectF(-20, -20, 290, 390)  # 250 by 350, with room for the shadow.
_CHIP = QRectF(0, 0, 128, 128)
_CHIP_INK = "#1d1a22"


def drawing(size: QSize, name: str, ink: str = "#000", turn: str = "0") -> QImage:
    image = clear_image(size)
    area = QRectF(image.rect())
    with painting(image, area) as painter, _turned(painter, area, float(turn)):
        draw_svg(painter, name, area, ink)
    return image


def card(size: QSize, face: str, ink: str, deck: str, lying: str = "upright") -> QImage:
    """A card that will lie sideways has its indices turned, so that a 9 never reads as a 6."""
    rank, suit = face[:-1], f"suits/{face[-1]}"
    image = drawing(size, "cards/paper")
    with painting(image, _CARD) as painter:

        def index(rank_box: QRectF, suit_box: QRectF, turn: int) -> None:
            turn = turn if lying == "sideways" else 0
            with _turned(painter, rank_box, turn):
                draw_numerals(painter, rank, rank_box, ink)
            with _turned(painter, suit_box, turn):
                draw_svg(painter, suit, suit_box, ink)

        if deck == "large":
            index(QRectF(10, 18, 88, 92), QRectF(16, 122, 76, 76), 90)
            draw_svg(painter, suit, QRectF(92, 186, 146, 146), ink)
        else:
            draw_svg(painter, f"cards/{face}", _CARD, ink)
            for turn in (90, -90):
                index(QRectF(9, 17, 58, 54), QRectF(18, 80, 39, 39), turn)
                painter.translate(250, 350)
                painter.rotate(180)
    return image


@contextmanager
def _turned(painter: QPainter, box: QRectF, degrees: float) -> Iterator[None]:
    painter.save()
    painter.translate(box.center())
    painter.rotate(degrees)
    painter.translate(-box.center())
    yield
    painter.restore()


def chip(size: QSize, cents: str, label: str) -> QImage:
    image = drawing(size, f"chips/{cents}")
    height = {1: 35, 2: 30}.get(len(label), 22)
    with painting(image, _CHIP) as painter:
        draw_numerals(painter, label, QRectF(38, 60 - height / 2, 52, height), _CHIP_INK)
    return image
