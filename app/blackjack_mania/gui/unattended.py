"""Runs the game as a terminal: beating for the watchdog, and outlasting a lost monitor."""

import signal
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.typed.senders import prime_with_children
from blackjack_mania.gui.awake import keep_screen_awake
from blackjack_mania.gui.game_window import GameWindow
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.terminal.beacon import Beacon, TerminalState
from blackjack_mania.terminal.config import TerminalConfig
from blackjack_mania.terminal.exits import ExitStatus
from blackjack_mania.terminal.watchdog import Watchdog

_TERMINATED = -signal.SIGTERM
_LOOK_EVERY_MS = 250


def _has_screen() -> bool:
    """With no monitor, Qt makes up a screen of no size."""
    return any(not screen.geometry().isEmpty() for screen in QGuiApplication.screens())


class Unattended(QObject):
    def __init__(self, app: QGuiApplication, config: TerminalConfig, folder: Path) -> None:
        super().__init__()
        self._app = app
        self._beacon = Beacon(folder, config.name)
        self._watchdog = Watchdog()
        self._is_terminated = False
        self._is_waiting = True

    def run(self, open_and_play: Callable[[Callable[[GameWindow], int]], int]) -> int:
        """`open_and_play` opens the window, plays by the function that it is given, and closes."""
        # A stop or a reboot is an orderly end, and the event log must not call it a crash.
        signal.signal(signal.SIGTERM, self._note_termination)
        look, beat = QTimer(self), QTimer(self)
        look.timeout.connect(self._tick)
        look.start(_LOOK_EVERY_MS)
        beat.timeout.connect(self._watchdog.beat)  # From the UI loop, so that a hang stops it.
        if self._watchdog.interval:
            beat.start(round(self._watchdog.interval * 1000))
        prime_with_children(self)
        status = self._wait_for_screen() or open_and_play(self._play)
        if status == _TERMINATED:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTERM)
        return status

    def _note_termination(self, *_: object) -> None:
        self._is_terminated = True

    def _tick(self) -> None:
        if self._is_terminated:
            self._app.exit(_TERMINATED)
        elif self._is_waiting:
            self._look_for_screen()

    def _wait_for_screen(self) -> int:
        if _has_screen():
            return 0
        last_run_failed = self._beacon.open()
        self._look_for_screen()
        self._watchdog.ready()
        status = self._app.exec()
        self._watchdog.beat()  # None is sent while the window opens, so give that the whole time.
        self._beacon.close(ended_well=not last_run_failed)  # The game will log that.
        return status

    def _look_for_screen(self) -> None:
        self._beacon.tell(TerminalState.NO_SCREEN)
        if _has_screen():
            self._app.exit(0)

    def _play(self, table: GameWindow) -> int:
        app = self._app
        self._is_waiting = False
        session = table.backend.session
        self._show_cursor(session.setup.terminal)
        session.reconfigured.connect(lambda: self._show_cursor(session.setup.terminal))
        app.setQuitOnLastWindowClosed(False)
        table.backend.operator.exit_asked.connect(app.exit)
        if self._watchdog.is_supervised:
            # Some compositors crash at the first touch after a monitor returns. So both start anew.
            app.screenRemoved.connect(lambda screen: self._lose_screen(screen.geometry().isEmpty()))
        QTimer.singleShot(0, table, self._watchdog.ready)
        keep_screen_awake(table)
        prime_with_children(table)
        status = app.exec()
        if status == ExitStatus.LOST_SCREEN:
            session.events.add(LogKind.LOST_SCREEN)
        self._watchdog.stopping()
        return status

    def _show_cursor(self, config: TerminalConfig | None) -> None:
        self._app.restoreOverrideCursor()
        if config and not config.show_cursor:
            self._app.setOverrideCursor(Qt.CursorShape.BlankCursor)

    def _lose_screen(self, was_made_up: bool) -> None:
        if not was_made_up:
            self._app.exit(ExitStatus.LOST_SCREEN)
