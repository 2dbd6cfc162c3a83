"""Spares long runs that never look at a picture the time of painting."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickWindow

from blackjack_mania.gui.art import provider


@contextmanager
def blank_pictures():
    blank = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    blank.fill(0)
    painters = dict.fromkeys(provider.painters(), lambda *_: blank)
    recent = {painter: {} for painter in painters}
    with patch.multiple(provider, painters=lambda: painters, recent_pictures=recent):
        yield
    QQuickWindow().releaseResources()  # Or Qt would show later tables these pictures.
