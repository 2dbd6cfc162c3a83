"""Real touch and mouse events."""

from functools import cache

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPointingDevice, QWindow
from PySide6.QtTest import QTest


@cache
def touch_screen() -> QPointingDevice:
    return QTest.createTouchDevice()


def press(window: QWindow, point: QPoint) -> None:
    QTest.touchEvent(window, touch_screen(), False).press(0, point, window).commit()


def move(window: QWindow, point: QPoint) -> None:
    QTest.touchEvent(window, touch_screen(), False).move(0, point, window).commit()


def release(window: QWindow, point: QPoint) -> None:
    QTest.touchEvent(window, touch_screen(), False).release(0, point, window).commit()


def tap(window: QWindow, point: QPoint) -> None:
    press(window, point)
    release(window, point)


def click(window: QWindow, point: QPoint) -> None:
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=point)
