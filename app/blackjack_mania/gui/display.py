"""Starts Qt, or says in one sentence why it cannot."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from blackjack_mania import __version__
from blackjack_mania.gui.start_errors import NO_DISPLAY, missing_library


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, names))


@contextmanager
def instead_of_abort(last_resort: Callable[[], NoReturn]) -> Iterator[None]:
    """Qt aborts right after a fatal message, so the handler is the only place to act."""

    def handle(kind: QtMsgType, _context: QMessageLogContext, _text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            last_resort()

    previous = qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


def _why_no_window() -> str:
    import ctypes

    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "xcb" if "DISPLAY" in os.environ else "wayland"
    )
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    if sys.platform == "linux" and platform in ("xcb", "wayland"):
        try:
            ctypes.CDLL(f"{plugins}/platforms/libq{platform}.so")
        except OSError as error:
            return missing_library(error)
    return f"the {platform} display does not answer: start the game from a graphical desktop."


def _give_up(reason: str) -> NoReturn:
    print(f"blackjack-mania: {reason}", file=sys.stderr, flush=True)
    os._exit(1)


def application(kind: type[QGuiApplication] = QGuiApplication) -> QGuiApplication:
    existing = QGuiApplication.instance()
    if isinstance(existing, QGuiApplication):
        return existing
    if not has_display():
        _give_up(NO_DISPLAY)
    if sys.platform == "win32":
        # Under Wine, Qt's usual font engine ignores the variable fonts' weight: nothing is bold.
        os.environ.setdefault("QT_QPA_PLATFORM", "windows:fontengine=freetype")
    QGuiApplication.setApplicationName("blackjack-mania")
    QGuiApplication.setApplicationVersion(__version__)
    QGuiApplication.setDesktopFileName("blackjack-mania")
    with instead_of_abort(lambda: _give_up(_why_no_window())):
        return kind(["blackjack-mania"])


def let_tab_reach_every_control() -> None:
    """By default a Mac's Tab stops only at text fields and lists, and the game has none."""
    from PySide6.QtCore import Qt  # It takes 30 ms to load, so call this after the first frame.

    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
