"""Runs the game as a program: what the driver leaves out."""

import gc
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.setup import Setup
from blackjack_mania.bridge.typed.senders import prime_with_children
from blackjack_mania.gui.art.first_frame import FirstFrameCache, default_file
from blackjack_mania.gui.display import application
from blackjack_mania.gui.qml_window import QmlWindow, table_scene
from blackjack_mania.gui.sizes import Size
from blackjack_mania.gui.system_language import system_language
from blackjack_mania.journal.errors import JournalBusyError, JournalError, JournalTooNewError

if TYPE_CHECKING:
    from blackjack_mania.gui.game_window import GameWindow


def launch(setup: Setup, size: Size | None, fullscreen: bool) -> int:
    app = application()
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
        if setup.terminal:
            return _run_terminal(app, table, setup.terminal.show_cursor)
        return app.exec()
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


def _run_terminal(app: QGuiApplication, table: "GameWindow", show_cursor: bool) -> int:
    from PySide6.QtCore import Qt

    from blackjack_mania.gui.awake import keep_screen_awake
    from blackjack_mania.terminal.watchdog import Watchdog

    if not show_cursor:
        app.setOverrideCursor(Qt.CursorShape.BlankCursor)
    app.setQuitOnLastWindowClosed(False)
    table.backend.operator.exit_asked.connect(lambda: app.exit(0))
    watchdog, beat = Watchdog(), QTimer(table)
    beat.timeout.connect(watchdog.beat)  # From the UI loop, so that a hang stops it.
    if watchdog.interval:
        beat.start(round(watchdog.interval * 1000))
    QTimer.singleShot(0, table, watchdog.ready)
    keep_screen_awake(table)
    prime_with_children(table)
    status = app.exec()
    watchdog.stopping()
    return status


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
