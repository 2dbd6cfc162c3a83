import os
import time
from collections.abc import Callable, Iterator
from functools import cache

import shiboken6
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QPointingDevice
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtTest import QTest

from blackjack_mania.bridge.actions import LONG_GUARD
from blackjack_mania.bridge.alarm import Alarm
from blackjack_mania.bridge.navigation import Page
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.testing.clock import DrivenClock

_PATIENCE = 60  # Seconds before a table that never settles is an error.


@cache
def touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


def descendants(item: QQuickItem) -> Iterator[QQuickItem]:
    """`findChildren` would miss a Repeater's delegates."""
    for child in item.childItems():
        yield child
        yield from descendants(child)


class TableDriver:
    def __init__(self, table: GameWindow, clock: DrivenClock, errors: list[BaseException]) -> None:
        self._errors = errors
        self._table = table
        self._backend = table.backend
        self._clock = clock
        self._found: dict[str, QQuickItem] = {}

    @property
    def window(self) -> QQuickWindow:
        return self._table.window

    def tap(self, name: str, wait: bool = True) -> None:
        if (point := self._reach(name)) is not None:
            device = touch_screen()
            QTest.touchEvent(self.window, device, False).press(0, point, self.window).commit()
            QTest.touchEvent(self.window, device, False).release(0, point, self.window).commit()
        self._confirm_top_up(name, self.tap)
        self._after_input(wait)

    def click(self, name: str, wait: bool = True) -> None:
        if (point := self._reach(name)) is not None:
            QTest.mouseClick(self.window, Qt.MouseButton.LeftButton, pos=point)
        self._confirm_top_up(name, self.click)
        self._after_input(wait)

    def key(self, key: Qt.Key, wait: bool = True) -> None:
        QTest.keyClick(self.window, key)
        self._after_input(wait)

    def settle(self) -> None:
        """Wait until the table takes input again."""
        backend = self._backend
        self._wait_until(
            lambda: (
                backend.started
                and not backend.stage.playing
                and not backend.session.workers.running
                and not backend.solver.running
            )
        )
        if backend.game.guarded or backend.navigation.guarded:
            self._skip(LONG_GUARD)
        self._draw()
        if self._errors:
            raise self._errors.pop(0)

    def advance(self, seconds: float) -> None:
        """Let time pass at once, for idle times, reminders, lock-outs and limits."""
        self._skip(seconds)
        self._backend.tick()
        self.settle()

    def text(self, name: str) -> str:
        """No-break spaces come back as plain ones."""
        text = self.item(name).property("text")
        if text is None:
            raise LookupError(f"{name!r} has no text")
        return str(text).replace("\u00a0", " ").replace("\u202f", " ")

    def available(self, name: str) -> bool:
        item = self._find(name)
        return item is not None and _is_live(item) and item.property("available") is not False

    def item(self, name: str) -> QQuickItem:
        item = self._find(name)
        if item is None:
            raise LookupError(f"the scene has no item named {name!r} now")
        return item

    def resize(self, width: int, height: int) -> None:
        wanted = QSize(width, height).expandedTo(self.window.minimumSize())
        self.window.resize(wanted)
        self._wait_until(lambda: self.window.contentItem().size().toSize() == wanted)
        self._draw()

    def screenshot(self, path: str | os.PathLike[str]) -> None:
        self._draw()
        if not self.window.grabWindow().save(os.fspath(path)):
            raise OSError(f"could not write {os.fspath(path)}")

    def _confirm_top_up(self, name: str, press: Callable[[str, bool], None]) -> None:
        """A finger is asked before money is added. One `tap("top-up")` stands for both taps."""
        if name == "top-up" and self._backend.navigation.state.page is Page.TOP_UP:
            self.settle()
            press("top-up-confirm", False)

    def _skip(self, seconds: float) -> None:
        """Move the clock on, and ring each alarm at its own time on the way."""
        clock, alarms = self._clock, self._backend.findChildren(Alarm)
        until = clock.skipped + seconds
        while True:
            alarm = min(alarms, key=lambda alarm: alarm.due_at)
            due = clock.skipped + max(0, alarm.due_at - clock.monotonic()) + 1e-6
            if due > until + 1e-5:
                break
            clock.skipped = due
            alarm.poll()
        clock.skipped = max(clock.skipped, until)

    def _find(self, name: str) -> QQuickItem | None:
        """Of items that share a name, such as `close`, the one that takes input."""
        known = self._found.get(name)
        # With nothing over the table no name is shared, and walking the scene is slow.
        if known and shiboken6.isValid(known) and (_is_live(known) or self._is_uncovered()):
            return known
        named = [i for i in descendants(self.window.contentItem()) if i.objectName() == name]
        if not named:
            return None
        self._found[name] = max(named, key=lambda item: (_is_live(item), item.isVisible()))
        return self._found[name]

    def _is_uncovered(self) -> bool:
        return self._backend.game.is_live and not self.item("screen").property("covered")

    def _reach(self, name: str) -> QPoint | None:
        """A control that has just gone is still touched in its place, as by a bouncing finger."""
        item, backend = self.item(name), self._backend
        if not (item.isVisible() or backend.game.guarded or backend.stage.playing):
            return None
        middle = QPointF(item.width() / 2, item.height() / 2)
        view = _parent(item)
        while view is not None:
            if view.inherits("QQuickFlickable"):
                _scroll_to(view, item.mapToItem(view, middle).y(), item.height())
            view = _parent(view)
        return item.mapToScene(middle).toPoint()

    def _after_input(self, wait: bool) -> None:
        if wait:
            self.settle()
        else:
            QCoreApplication.processEvents()

    def _wait_until(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE
        QCoreApplication.processEvents()
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"the table did not settle within {_PATIENCE} seconds")
            time.sleep(0.002)
            QCoreApplication.processEvents()

    def _draw(self) -> None:
        # Rows and columns find their places only when a frame is drawn.
        QCoreApplication.processEvents()
        QCoreApplication.sendEvent(self.window, QEvent(QEvent.Type.UpdateRequest))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _parent(item: QQuickItem) -> QQuickItem | None:
    # PySide takes what `parentItem()` returns for the item's child, and drops it with the item.
    parent: QQuickItem | None = item.property("parent")
    return parent


def _is_live(item: QQuickItem) -> bool:
    return item.isVisible() and item.isEnabled()


def _scroll_to(view: QQuickItem, middle: float, height: float) -> None:
    if not height / 2 <= middle <= view.height() - height / 2:
        top = view.property("originY")
        lowest = top + max(0, view.property("contentHeight") - view.height())
        wanted = view.property("contentY") + middle - view.height() / 2
        view.setProperty("contentY", max(top, min(lowest, wanted)))
