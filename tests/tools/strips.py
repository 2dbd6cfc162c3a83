"""Frame strips: a moment of play as a row of evenly spaced pictures."""

import time

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from blackjack_mania.testing import open_table
from tests.ui.helpers import backend, taps

# Each has its cards, the taps that lead up to it, and the tap that starts it.
MOMENTS = {
    "deal": ("10s Kh 7d 9c", "", "deal"),
    "split": ("8s 6h 8d 10c 3c Kh", "deal", "split"),
    "insured-loss": ("Ks Ah 9d Kc", "deal", "yes"),
    "blackjack": ("Ah 9c Ks 7d", "", "deal"),
    "bust": ("10s 9h 6d 8c Kh", "deal", "hit"),
    "payout": ("8s 6h 8d 10c 3c 2h Qs Kd 9d", "deal split double", "double"),
    "three-deal": ("As 10h 6d 9c Kh 6c 5s 8d", "spot-1 spot-3", "deal"),
    "three-payout": ("As 10h Qd 6c Kh 6s 9s 8d 4c", "spot-1 spot-3 deal stand", "stand"),
}
_COLUMNS, _ROWS, _WIDTH = 4, 4, 500
_SLOWED = 3  # So that taking a picture does not skip part of the moment.


def _film(table, start):
    stage, frames = backend(table).stage, []
    stage.set_pace(_SLOWED)
    table.tap(start, wait=False)
    ended = None
    while ended is None or time.monotonic() < ended + 0.4 * _SLOWED:
        QCoreApplication.processEvents()
        frames.append((time.monotonic(), table.window.grabWindow().scaledToWidth(_WIDTH * 2)))
        ended = ended or (None if stage.playing else time.monotonic())
        time.sleep(0.04)
    first, length = frames[0][0], frames[-1][0] - frames[0][0]
    wanted = (first + length * n / (_COLUMNS * _ROWS - 1) for n in range(_COLUMNS * _ROWS))
    return [min(frames, key=lambda frame: abs(frame[0] - moment))[1] for moment in wanted]


def write_strips(folder, label, language, names=MOMENTS):
    for name in names:
        cards, before, start = MOMENTS[name]
        place = "strip" if "spot-1" in before else "mania"
        with open_table(cards=cards, language=language, table=place) as table:
            taps(table, f"settings effects-high close chip-20 spot chip-5 spot {before}")
            frames = [f.scaledToWidth(_WIDTH, Qt.SmoothTransformation) for f in _film(table, start)]
        width, height = _WIDTH + 4, frames[0].height() + 4
        sheet = QImage(width * _COLUMNS, height * _ROWS, QImage.Format.Format_RGB32)
        sheet.fill(QColor("#555"))
        with QPainter(sheet) as painter:
            for place, frame in enumerate(frames):
                painter.drawImage(place % _COLUMNS * width, place // _COLUMNS * height, frame)
        sheet.save(str(folder / f"strip-{name}.{label}.jpg"), quality=90)
