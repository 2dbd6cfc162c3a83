"""Where the window stands and how it is shown: the stored form, and fitting it to the screens."""

import json
from typing import Annotated, Any, NamedTuple

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QGuiApplication, QScreen, QWindow

from blackjack_mania.gui.sizes import LEAST_HEIGHT, LEAST_WIDTH, Size, is_allowed
from blackjack_mania.system.shapes import BadValueError, Within, from_json

KEY = "geometry"
_FIRST_SIZE = QSize(1280, 800)
_FIRST_SHARE = 0.92  # Of a screen that is too small for the first size.
_TITLE_BAR = QMargins(0, 40, 0, 0)  # An estimate: the real one is known only once it is shown.
_Position = Annotated[int, Within(-1_000_000, 1_000_000)]


class _Stored(NamedTuple):
    x: _Position
    y: _Position
    width: int
    height: int
    shown: Any = None
    maximised: Any = None


class Placement(NamedTuple):
    ordinary: QRect  # The window when it is neither maximised nor in full screen.
    maximised: bool = False  # In full screen, this says what leaving it goes back to.
    full_screen: bool = False
    positioned: bool = True  # If not, the system chooses where the window opens.

    @property
    def visibility(self) -> QWindow.Visibility:
        if self.full_screen:
            return QWindow.Visibility.FullScreen
        return QWindow.Visibility.Maximized if self.maximised else QWindow.Visibility.Windowed

    def to_json(self) -> str:
        place = self.ordinary
        sides = {"x": place.x(), "y": place.y(), "width": place.width(), "height": place.height()}
        return json.dumps({**sides, "shown": self.visibility.name, "maximised": self.maximised})

    @classmethod
    def from_json(cls, text: str | None) -> "Placement | None":
        """None for text that cannot be used."""
        try:
            stored = from_json(_Stored, text or "")
        except BadValueError:
            return None
        if not is_allowed(stored.width, stored.height):
            return None
        maximised = stored.shown == "Maximized" or stored.maximised is True
        return cls(QRect(*stored[:4]), maximised, stored.shown == "FullScreen")


def opening_placement(stored: str | None, size: Size | None, fullscreen: bool) -> Placement:
    """A `size` that was asked for overrules what is stored."""
    if size is None and (saved := Placement.from_json(stored)):
        return Placement(fitted(saved.ordinary), saved.maximised, saved.full_screen or fullscreen)
    screen = QGuiApplication.primaryScreen()
    place = _centred(QSize(*size) if size else _first_size(screen), screen)
    return Placement(place, full_screen=fullscreen, positioned=False)


def fills_a_screen(place: QRect) -> bool:
    return any(place.size() == screen.size() for screen in QGuiApplication.screens())


def fitted(place: QRect) -> QRect:
    """The nearest place that is wholly on a screen. Its own may be gone, or smaller now."""

    def overlap(screen: QScreen) -> int:
        shared = screen.geometry().intersected(place)
        return shared.width() * shared.height()

    screen = max([QGuiApplication.primaryScreen(), *QGuiApplication.screens()], key=overlap)
    if fills_a_screen(place):  # Release 1.0.0 could store the full screen as the ordinary window.
        return _centred(_first_size(screen), screen)
    if screen.availableGeometry().contains(place):
        return place
    room = screen.availableGeometry().marginsRemoved(_TITLE_BAR)
    size = _at_least_the_least(place.size().boundedTo(room.size()))
    if not overlap(screen):
        place = _centred(size, screen)
    x = max(room.x(), min(place.x(), room.x() + room.width() - size.width()))
    y = max(room.y(), min(place.y(), room.y() + room.height() - size.height()))
    return QRect(x, y, size.width(), size.height())


def _first_size(screen: QScreen) -> QSize:
    return _at_least_the_least(_FIRST_SIZE.boundedTo(screen.availableSize() * _FIRST_SHARE))


def _at_least_the_least(size: QSize) -> QSize:
    return size.expandedTo(QSize(LEAST_WIDTH, LEAST_HEIGHT))


def _centred(size: QSize, screen: QScreen) -> QRect:
    place = QRect(0, 0, size.width(), size.height())
    place.moveCenter(screen.availableGeometry().center())
    return place
