"""Runs the game as a program: what the driver leaves out."""

import gc
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from blackjack_mania.gui.art.first_frame import FirstFrameCache, default_file
from blackjack_mania.gui.display import application
from blackjack_mania.gui.qml_window import QmlWindow, table_scene
from blackjack_mania.gui.sizes import Size
from blackjack_mania.gui.system_language import system_language
from blackjack_mania.journal.errors import JournalBusyError, JournalError, JournalTooNewError
from blackjack_mania.session.setup import Setup

if TYPE_CHECKING:
    from blackjack_mania.gui.game_window import GameWindow


def launch(setup: Setup, size: Size | None, fullscreen: bool) -> int:
    app = application()
    if setup.terminal is None:
        return _open_and_play(setup, size, fullscreen, lambda _table: app.exec())
    # Only here: the terminal's modules would slow a desktop's start.
    from blackjack_mania.gui.unattended import Unattended

    terminal = Unattended(app, setup.terminal, setup.folder)
    return terminal.run(lambda play: _open_and_play(setup, size, fullscreen, play))


def _open_and_play(
    setup: Setup, size: Size | None, fullscreen: bool, play: Callable[["GameWindow"], int]
) -> int:
    pictures, scene = FirstFrameCache(default_file()), table_scene()
    # These load while other threads read the pictures and compile the scene.
    from blackjack_mania.gui.game_window import GameWindow
    from blackjack_mania.gui.renderer import restart_in_software

    try:
        desktop = setup.terminal is None
        table = GameWindow(scene, setup, size, fullscreen or not desktop, pictures, desktop)
    except JournalError as error:
        _explain(error, setup)
        return 1
    finally:
        gc.freeze()  # So that no later collection, in mid-animation, walks the libraries.
        gc.enable()
    table.backend.drawn.connect(set_icon)
    session = table.backend.session
    sys.excepthook = lambda _kind, error, _trace: session.report_fault(error)
    table.window.sceneGraphError.connect(restart_in_software)
    try:
        return play(table)
    finally:
        sys.excepthook = sys.__excepthook__
        table.close()


def set_icon() -> None:
    if sys.platform == "darwin" and getattr(sys, "frozen", False):
        return  # The Dock already shows the app's own icon, which is sharper.
    from PySide6.QtGui import QIcon, QPixmap  # They are made on first use, after the first frame.

    from blackjack_mania.gui.art.provider import painters

    icon = painters()["drawing"](QSize(128, 128), "app-icon")
    QGuiApplication.setWindowIcon(QIcon(QPixmap.fromImage(icon)))


def _explain(error: JournalError, setup: Setup) -> None:
    """On standard error, and for a few seconds in a window: a desktop has no console."""
    from blackjack_mania.gui.art.provider import ArtProvider
    from blackjack_mania.gui.renderer import choose_renderer

    print(f"blackjack-mania: {error}", file=sys.stderr, flush=True)
    if QGuiApplication.platformName() == "offscreen":
        return
    reasons = {JournalBusyError: "busy", JournalTooNewError: "too-new"}
    properties = {"reason": reasons.get(type(error), ""), "folder": str(setup.folder)}
    choose_renderer()
    scene = QmlWindow("CannotStart.qml")
    scene.create(setup.language or system_language(), properties, ArtProvider())
    application().exec()
    scene.close()
