"""Follows the desktop's window, switches full screen, and saves where the player left it."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, QTimer, Slot
from PySide6.QtGui import QGuiApplication, QWindow

from blackjack_mania.bridge.typed.senders import prime, prime_with_children
from blackjack_mania.gui.placement import Placement, fills_a_screen, fitted
from blackjack_mania.gui.qml_window import QmlWindow

_Shown = QWindow.Visibility
# A window manager reports a new size and a new state separately, in either order. So the
# window's place is believed only after it has stood still for this long.
_SETTLE_MS = 200
# On a Mac, Qt reads Ctrl as Cmd, and Meta as Ctrl.
_MAC_FULL_SCREEN_KEYS = ("F11", "Ctrl+Meta+F")
_FULL_SCREEN_KEYS = _MAC_FULL_SCREEN_KEYS if sys.platform == "darwin" else ("F11",)


def initial_properties(placement: Placement, fill_screen: bool) -> dict[str, int]:
    """The QML window's. Without a window manager, nothing but `fill_screen` would fill it."""
    place = QGuiApplication.primaryScreen().geometry() if fill_screen else placement.ordinary
    position = {"x": place.x(), "y": place.y()} if placement.positioned else {}
    return {**position, "width": place.width(), "height": place.height()}


class GeometryKeeper(QObject):
    def __init__(
        self,
        scene: QmlWindow,
        placement: Placement,
        store: Callable[[str], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._scene = scene
        self._placement = placement
        self._store = store
        self._saved = placement.to_json()
        self._shown = placement.visibility  # As last seen: a closed window no longer tells.
        self._returning = placement.visibility != _Shown.Windowed
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)

    def follow(self) -> None:
        window = self._scene.window
        self._timer.timeout.connect(self._settled)
        for signal in (window.xChanged, window.yChanged, window.widthChanged, window.heightChanged):
            signal.connect(self._changed)
        window.visibilityChanged.connect(self._changed)
        prime_with_children(self)

    @Slot()
    def take_keys(self) -> None:
        """Not before the first frame: a shortcut loads the slow `Qt` namespace."""
        from PySide6.QtGui import QKeySequence, QShortcut

        shortcut = QShortcut(self._scene.window)
        shortcut.setKeys([QKeySequence(keys) for keys in _FULL_SCREEN_KEYS])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(self.toggle_full_screen)
        prime(shortcut)

    @Slot()
    def toggle_full_screen(self) -> None:
        from PySide6.QtCore import Qt  # It takes 30 ms to load.

        window, state = self._scene.window, Qt.WindowState
        if window.visibility() != _Shown.FullScreen:
            self._note()
            self._returning = True
            window.setWindowStates(window.windowStates() | state.WindowFullScreen)
        elif self._placement.maximised:
            window.setWindowStates(state.WindowMaximized)
        else:
            window.setWindowStates(state.WindowNoState)
            self._return_to_ordinary()

    def resize(self, size: QSize) -> None:
        """This size stands, even if the window has only just left full screen."""
        self._returning = False
        self._scene.window.resize(size)

    def save(self) -> None:
        self._note()
        if (text := self._placement.to_json()) != self._saved:
            self._saved = text
            self._store(text)

    def stop(self) -> None:
        """Saves for the last time. Call it while the window still exists."""
        self._timer.stop()
        self.save()

    @Slot()
    def _changed(self) -> None:
        shown = self._scene.window.visibility()
        if shown not in (_Shown.Hidden, _Shown.Minimized):
            self._shown = shown
            self._timer.start()

    @Slot()
    def _settled(self) -> None:
        window = self._scene.window
        if window.visibility() == _Shown.Windowed and self._returning:
            self._returning = False
            # The system may have left full screen by itself, and know no earlier size.
            if self._placement.full_screen or fills_a_screen(window.geometry()):
                self._return_to_ordinary()
        self.save()

    def _return_to_ordinary(self) -> None:
        place = self._placement.ordinary
        off_screen = QGuiApplication.platformName() == "offscreen"  # There any size fits.
        self._placement = Placement(place if off_screen else fitted(place))
        self._scene.window.setGeometry(self._placement.ordinary)

    def _note(self) -> None:
        window, placement = self._scene.window, self._placement
        if self._shown == _Shown.FullScreen:
            self._returning = True
            self._placement = placement._replace(full_screen=True)
        elif self._shown == _Shown.Maximized:
            self._placement = Placement(placement.ordinary, maximised=True)
        elif window.visibility() == _Shown.Minimized or fills_a_screen(window.geometry()):
            self._placement = Placement(placement.ordinary)
        else:
            self._placement = Placement(window.geometry())
