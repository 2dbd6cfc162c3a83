from collections.abc import Callable
from functools import cache
from urllib.parse import unquote

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider

from blackjack_mania.gui.art.first_frame import FirstFrameCache

# How many pictures to keep of each painter: a deck and some to spare, the chips, the buttons.
_MOST_KEPT = {"card": 64, "chip": 32, "drawing": 64, "felt": 1, "lettering": 1, "logo": 2}
# Qt soon forgets an image that no item shows, and these come back all evening. A test suite's
# tables share them too.
recent_pictures: dict[str, dict[str, QImage]] = {painter: {} for painter in _MOST_KEPT}


@cache
def painters() -> dict[str, Callable[..., QImage]]:
    """Loaded at first need, since a launch may find all its pictures kept."""
    from blackjack_mania.gui.art.felt import felt
    from blackjack_mania.gui.art.lettering import lettering
    from blackjack_mania.gui.art.pieces import card, chip, drawing
    from blackjack_mania.gui.art.venue_logo import logo

    return {painter.__name__: painter for painter in (drawing, card, chip, felt, lettering, logo)}


class ArtProvider(QQuickImageProvider):
    """Serves `image://art/PAINTER/ARGUMENT/...`, each argument percent-encoded."""

    def __init__(self, first_frame: FirstFrameCache | None = None) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)
        self._first_frame = first_frame
        if first_frame is not None and first_frame.is_empty():
            painters()  # Now, while a very first launch still compiles the scene on another thread.

    def first_frame_drawn(self) -> None:
        if self._first_frame is not None:
            self._first_frame.save()
            self._first_frame = None

    def requestImage(self, request: str, size: QSize, wanted: QSize) -> QImage:
        painter, *arguments = map(unquote, request.split("/"))
        wanted = wanted.expandedTo(QSize(1, 1))
        key, kept = f"{wanted.width()}x{wanted.height()}/{request}", self._first_frame
        recent = recent_pictures[painter]
        image = recent.pop(key, None) or (kept.get(key) if kept else None)
        image = image or painters()[painter](wanted, *arguments)
        recent[key] = image
        if len(recent) > _MOST_KEPT[painter]:
            del recent[next(iter(recent))]
        if kept and painter != "card":  # A resumed round's cards would differ at each launch.
            kept.note(key, image)
        size.setWidth(image.width())
        size.setHeight(image.height())
        return image
