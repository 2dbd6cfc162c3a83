"""The states that only a terminal's image has, and the operator's pages."""

import time
import zoneinfo
from unittest.mock import patch

from PySide6.QtGui import QColor, QFont, QImage, QPainter

from blackjack_mania.terminal.machine import Refusal
from blackjack_mania.testing import open_table
from tests.terminal.fake_machine import FakeMachine
from tests.terminal.local_times import in_zone
from tests.ui.helpers import PIN, open_menu, taps
from tests.ui.operating import new_drive, touch_targets, type_digits

_CONFIG = """
name = "Kaviareň U Kapra, pri okne"
logo = "logo.png"
welcome.sk = "Vitajte v kaviarni U Kapra. Zahrajte si, kým čakáte na kávu."
welcome.en = "Have a game while you wait."
contact = "18+"
open_hours = "Mon-Fri 8:00-12:00, 13:00-22:00; Sat 18:00-2:00"
closed_dates = "24.12.-26.12., 1.7.2027-14.7.2027"
"""


def draw_logo(file, ink="#e8b04a"):
    picture = QImage(600, 200, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(ink))
        painter.setPen(QColor(ink))
        painter.drawEllipse(10, 30, 140, 140)
        painter.setFont(QFont("Inter", 62, 700))
        painter.drawText(175, 130, "U Kapra")
    picture.save(str(file))


def _stand_in_zones(folder):
    """Windows has no list of time zones."""
    folder.mkdir(parents=True)
    (folder / "zone.tab").write_text("SK\t-\tEurope/Bratislava\nUS\t-\tAmerica/New_York\n")
    return patch.object(zoneinfo, "TZPATH", [folder], create=True)


def image_states(language, folder):
    with in_zone("UTC") if hasattr(time, "tzset") else _stand_in_zones(folder / "zones"):
        yield from _states(language, folder)


def _states(language, folder):
    (stick := folder / "stick").mkdir(parents=True)
    (stick / "blackjack-mania-9.1.0-terminal-x86_64.raucb").touch()
    machine, drive = FakeMachine(stick, new=True), new_drive(folder / "drive", "")
    options = {"terminal": drive, "data_dir": folder / "data", "machine": machine}
    options |= {"language": language, "now": "2027-03-05 21:00+01:00", "cards": "10 9 4 8 5 " * 2}
    with open_table(**options) as table:
        yield "welcome", table
        table.resize(1280, 800)
        table.tap("welcome-screen")
        yield "touch-check", table
        touch_targets(table, mirrored=True)
        yield "keep", table
        table.tap("keep")
        yield "set-up", table
        table.tap("time-zone")
        yield "time-zone", table
        taps(table, "close clock")
        type_digits(table, "0503202", ok=False)
        yield "clock", table
        taps(table, "close new-pin")
        type_digits(table, PIN)
        yield "new-pin", table
        type_digits(table, PIN)
        table.tap("set-up-done")
        draw_logo(drive / "logo.png")
    (drive / "terminal.toml").write_text(_CONFIG, encoding="utf-8")
    with open_table(**options) as table:
        table.advance(36)
        yield "demonstration", table
        taps(table, "begin spot deal")
        yield "logo-in-play", table
        taps(table, "hit stand end-visit")
        yield "leave-with-summary", table
        table.tap("leave")
        open_menu(table)
        yield from _menu_states(table, machine)
        table.advance(4 * 3600)
        table.tap("closed")
        yield "closed-and-touched", table
    (drive / "terminal.toml").write_text("top_up = nie")
    machine.clock_wrong = machine.update_failed = True
    with open_table(**options) as table:
        open_menu(table)
        yield "warnings", table


def _menu_states(table, machine):
    yield "menu", table
    table.tap("configure")
    yield "config-venue", table
    table.tap("config-welcome.sk")
    yield "config-text", table
    taps(table, "close tab-presets")
    yield "config-presets", table
    table.tap("tab-visits")
    yield "config-visits", table
    table.tap("config-starting_purse")
    yield "config-number", table
    taps(table, "close close opening-hours")
    yield "hours", table
    table.tap("hours-1")
    yield "hours-entry", table
    taps(table, "close close usb-stick")
    yield "stick", table
    table.tap("stick-back-up")
    yield "stick-saved", table
    taps(table, "stick-back stick-restore")
    yield "stick-offers", table
    table.tap("stick-offer-1")
    yield "stick-question", table
    machine.stick_refusal = Refusal.UNFORMATTED
    taps(table, "stick-back stick-update")
    yield "stick-refused", table
