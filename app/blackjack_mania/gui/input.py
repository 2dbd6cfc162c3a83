"""Sees the window's input before the scene does."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QKeyEvent

from blackjack_mania.bridge.fingers import Fingers
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.gui.keys import meant_key

_Type = QEvent.Type
_WATCHED = frozenset(
    (
        *(_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd),
        *(_Type.MouseButtonPress, _Type.Wheel, _Type.KeyPress),
    )
)


class InputFilter(QObject):
    def __init__(self, fingers: Fingers, parent: QObject) -> None:
        super().__init__(parent)
        self._fingers = fingers
        prime(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _WATCHED:
            return False
        if isinstance(event, QKeyEvent):
            key = meant_key(event.key(), event.nativeScanCode(), event.nativeVirtualKey())
            if key != event.key():
                # The text stays as typed, for a field that takes a name.
                again = (event.modifiers(), event.text(), event.isAutoRepeat())
                QCoreApplication.sendEvent(watched, QKeyEvent(event.type(), key, *again))
                return True
        self._fingers.see(event)
        return False
