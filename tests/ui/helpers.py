import re
import time
from contextlib import contextmanager
from datetime import datetime
from threading import Event

from PySide6.QtCore import QCoreApplication, QPointF
from PySide6.QtTest import QTest

from blackjack_mania.engine.money import format_amount, parse_amount
from blackjack_mania.testing.fingers import touch_screen
from blackjack_mania.testing.scene import descendants

PIN = "2468"
CHIPS = {"20": 2000, "10": 1000, "5": 500, "1": 100, "0.50": 50}


def taps(table, names):
    """A name after "!" is touched on purpose although it is greyed out, hidden or covered."""
    for name in names.split():
        table.tap(name.lstrip("!"), force=name.startswith("!"))


def cents(table, name):
    text = table.text(name).lstrip("+")
    return -parse_amount(text[1:]) if text.startswith("−") else parse_amount(text)


def fields(table):
    return tuple(cents(table, name) for name in ("purse", "stake", "win"))


def place_stake(table, stake):
    table.stake(format_amount(stake))


def middle(table, name):
    item = table.item(name)
    return item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()


def touch(table, *changes):
    """One touch event. Each change is (what, finger, point): press, move, release or stationary."""
    event = QTest.touchEvent(table.window, touch_screen(), False)
    for what, finger, point in changes:
        if what == "stationary":
            event.stationary(finger)
        else:
            getattr(event, what)(finger, point, table.window)
    event.commit()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.002)
        QCoreApplication.processEvents()


def shown(table, name=None):
    items = descendants(table.window.contentItem())
    return [item for item in items if item.isVisible() and name in (None, item.objectName())]


def is_control(item):
    """Tab passes by a greyed control, and by the spot during a round."""
    return item.activeFocusOnTab() or item.property("available") is not None


def cards_shown(table):
    """In dealing order."""
    return [item for item in shown(table) if re.search(r"-card-\d+$", item.objectName())]


def faces(table):
    """The cards on the felt in dealing order, with "" for one face down."""
    return [card.property("text") for card in cards_shown(table)]


def hold_corner(table):
    table.hold("operator-corner", 3)


def enter_pin(table, pin):
    taps(table, " ".join(f"pin-{key}" for key in (*pin, "enter")))


def backend(table):
    return table._backend


@contextmanager
def workers_held(table):
    """Background work waits, as if it were long."""
    release = Event()
    backend(table).session.workers.run(release.wait, lambda _: None)
    try:
        yield
    finally:
        release.set()
    table.settle()


def stop_clock(table):
    """So that two taps count as quick however busy the machine is."""
    backend(table).session.clock.stop()


def set_calendar(table, time, by=0):
    """To a time such as "2026-06-01 22:00", or None for now, and `by` seconds from there."""
    clock = backend(table).session.clock
    wanted = datetime.fromisoformat(time).timestamp() if time else clock.now()
    clock.calendar_error += wanted + by - clock.now()
    table.advance(0)
    table.settle()


def moves_made(table):
    played = backend(table).session.sitting.seat.round
    return " ".join(played.moves) if played else None


def notice(table):
    return table.text("notice")


def open_menu(table):
    hold_corner(table)
    enter_pin(table, PIN)
