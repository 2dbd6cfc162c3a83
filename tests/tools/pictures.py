"""Retakes the pictures in docs/images, or in the folder that is named."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter

from blackjack_mania.engine.rules import RULE_BOOK
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players import changes
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock
from blackjack_mania.testing import opening
from tests.benchmarks.journal import make_journal
from tests.play.players import records
from tests.ui.helpers import backend, taps, wait_until
from tests.ui.image_states import image_states

FOLDER = Path(sys.argv[1] if sys.argv[1:] else "docs/images")
# A step that no longer works must fail, and not picture the wrong screen.
_open_table = partial(opening.open_table, strict=True)


def _play_an_evening(folder):
    journal = Journal.open(folder)
    for record in records(300, seed=4, slips=0.08):
        table = Seat(journal, StackedShoe(record.cards), Clock(), rules=RULE_BOOK)
        table.place(record.stake)
        table.deal()
        for move in record.moves:
            table.play(move)
    journal.close()


def _side_by_side(pictures, gap=16):
    width = sum(picture.width() + gap for picture in pictures) - gap
    sheet = QImage(width, pictures[0].height(), QImage.Format.Format_RGB32)
    sheet.fill(QColor("white"))
    with QPainter(sheet) as painter:
        for place, picture in enumerate(pictures):
            painter.drawImage(place * (picture.width() + gap), 0, picture)
    return sheet


def _take_players():
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("Zuzka", "Peter", "Ľubomír"):
            changes.add(
                Path(scratch), name, _play_an_evening if name == "Zuzka" else _play_a_little
            )
        with _open_table(language="en", size=(1280, 720), data_dir=scratch) as table:
            taps(table, "settings players remove-3 set-aside-confirm")
            table.advance(10)
            table.window.grabWindow().save(str(FOLDER / "players.jpg"), quality=88)


def _take_learning():
    with tempfile.TemporaryDirectory() as folder:
        _play_an_evening(Path(folder))
        with _open_table(cards="10s 2h 3d 9c 4s", language="en", data_dir=folder) as table:
            table.resize(390, 844)
            pictures = []
            for controls in (
                "learn lesson spot deal lesson-next",
                "close learn chapter-1 chapter-next",
                "close close settings coach-mistakes close spot deal hit",
                "learn tab-chart",
            ):
                taps(table, controls)
                wait_until(lambda: not backend(table).pages.pupil.counting)
                table.settle()
                pictures.append(table.window.grabWindow())
            _side_by_side(pictures).save(str(FOLDER / "learning.jpg"), quality=88)


def _take_terminal():
    pictures = dict.fromkeys(("demonstration", "set-up", "menu", "config-visits"))
    with tempfile.TemporaryDirectory() as scratch:
        for state, table in image_states("en", Path(scratch)):
            if state in pictures:
                table.resize(1280, 800)
                smooth = Qt.TransformationMode.SmoothTransformation
                pictures[state] = table.window.grabWindow().scaledToWidth(960, smooth)
    pictures = list(pictures.values())
    sheet = QImage(2 * 960 + 16, 2 * 600 + 16, QImage.Format.Format_RGB32)
    sheet.fill(QColor("white"))
    with QPainter(sheet) as painter:
        for row in range(2):
            painter.drawImage(0, row * 616, _side_by_side(pictures[row * 2 : row * 2 + 2]))
    sheet.save(str(FOLDER / "terminal.jpg"), quality=85)


def _take_tables():
    """The lobby, beside three spots in play."""
    cards = "As 8h Qd 6c Kh 8c Js 10d 3s Kd"
    with _open_table(cards=cards, language="en", size=(1280, 800)) as table:
        taps(table, "invitation-dismiss settings effects-high close lobby")
        pictures = [table.window.grabWindow()]
        taps(table, "table-strip chip-20 spot-1 spot-1 spot spot spot chip-10 spot-3 deal split")
        pictures.append(table.window.grabWindow())
    smaller = [it.scaledToWidth(960, Qt.TransformationMode.SmoothTransformation) for it in pictures]
    _side_by_side(smaller).save(str(FOLDER / "tables.jpg"), quality=88)


def _play_a_little(folder):
    make_journal(folder, 20 * int(folder.name))


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        _play_an_evening(Path(folder))
        cards = "8s Qh 8d 7c 3h Kd Js"
        with _open_table(cards=cards, language="en", size=(1600, 900), data_dir=folder) as table:
            taps(table, "settings effects-high close chip-20 spot chip-5 spot deal split double")
            table.window.grabWindow().save(str(FOLDER / "table.jpg"), quality=88)
            table.resize(1600, 900)
            taps(table, "statistics tab-all")
            wait_until(lambda: not backend(table).pages.statistics.counting)
            table.settle()
            table.window.grabWindow().save(str(FOLDER / "statistics.jpg"), quality=88)
            table.resize(390, 844)
            phone = []
            for controls in (
                "close settings language-sk close",
                "statistics tab-all",
                "tab-strategy",
            ):
                taps(table, controls)
                phone.append(table.window.grabWindow())
            _side_by_side(phone).save(str(FOLDER / "phone.jpg"), quality=88)
    _take_tables()
    _take_players()
    _take_learning()
    _take_terminal()


if __name__ == "__main__":
    main()
