"""Sees the window's input, and changes of its scale, before the scene does."""

from typing import cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QEventPoint, QKeyEvent, QMouseEvent, QResizeEvent, QTouchEvent, QWindow

from blackjack_mania.bridge.base.fingers import Fingers
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.gui.keys import meant_key

_Type = QEvent.Type
_WATCHED = frozenset(
    (
        *(_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd),
        *(_Type.MouseButtonPress, _Type.Wheel, _Type.KeyPress, _Type.DevicePixelRatioChange),
    )
)


def _announce_size(window: QWindow) -> None:
    """When an X11 desktop's scale changes, so does the window's size, but Qt does not say so."""
    QCoreApplication.sendEvent(window, QResizeEvent(window.size(), window.size()))
    window.widthChanged.emit(window.width())
    window.heightChanged.emit(window.height())


class InputFilter(QObject):
    def __init__(self, fingers: Fingers, parent: QObject) -> None:
        super().__init__(parent)
        self._fingers = fingers
        prime(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _WATCHED:
            return False
        if event.type() == _Type.DevicePixelRatioChange:
            _announce_size(cast(QWindow, watched))
            return False
        if isinstance(event, QKeyEvent):
            key = meant_key(event.key(), event.nativeScanCode(), event.nativeVirtualKey())
            if key != event.key():
                # The text stays as typed, for a field that takes a name.
                again = (event.modifiers(), event.text(), event.isAutoRepeat())
                QCoreApplication.sendEvent(watched, QKeyEvent(event.type(), key, *again))
                return True
        self._tell_fingers(event)
        return False

    def _tell_fingers(self, event: QEvent) -> None:
        fingers = self._fingers
        if isinstance(event, QTouchEvent):
            # The event's own time, since the program may handle it late.
            fingers.begin_touch_event(event.timestamp() / 1000)
            for point in event.points():
                if point.state() == QEventPoint.State.Pressed:
                    fingers.land(point.id(), point.position().x(), point.position().y())
                elif point.state() == QEventPoint.State.Released:
                    fingers.lift(point.id())
        elif isinstance(event, QMouseEvent):
            fingers.click(event.position().x(), event.position().y())
        elif isinstance(event, QKeyEvent):
            fingers.press_key()
        else:
            fingers.turn_wheel()
