"""Asks the player for a file. Under the UI driver nobody is asked, and its folder is used."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Signal
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.base.workers import Workers
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session
from blackjack_mania.system.clock import local_time
from blackjack_mania.system.folders import could_be_own_data

if TYPE_CHECKING:
    from concurrent.futures import Future

_SHARES_WINDOWS = ("xcb", "windows")  # There one program's dialog can stay above another's window.
OnChosen = Callable[[Path], object]


class FileChooser(QObject):
    """`then` is called once a file is chosen, and never if the player cancels."""

    nothing_to_open = Signal(str)  # Under the UI driver. It carries the pattern that was sought.

    def __init__(
        self, session: Session, preferences: Preferences, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._preferences = preferences
        self._notices = notices
        self._last_folder: Path | None = None
        self._workers = Workers(self)  # Its own, because a dialog may stay open for hours.
        self._cancel = Event()
        prime(self, self._workers)

    def save(self, stem: str, suffix: str, then: OnChosen) -> None:
        """It suggests `stem-DATE.suffix`, numbered if that is taken."""
        today = local_time(self._session.clock.now())
        suggested = _unused_name(self._folder(), stem, today, suffix)
        if self._session.setup.export_folder:
            then(suggested)
        else:
            self._ask(True, suggested, suffix, then)

    def open(self, suffix: str, then: OnChosen) -> None:
        if not self._session.setup.export_folder:
            self._ask(False, self._folder(), suffix, then)
        elif found := list(self._folder().glob(f"*.{suffix}")):
            then(max(found, key=lambda file: file.stat().st_mtime_ns))
        else:
            self.nothing_to_open.emit(str(self._folder() / f"*.{suffix}"))

    def show_folder(self, folder: Path) -> None:
        """In the system's file manager. The notice is for where there is none."""
        from PySide6.QtGui import QDesktopServices

        self._notices.tell(Notice.DATA_FOLDER, str(folder))
        if not self._session.setup.export_folder:
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder))

    def close(self) -> None:
        self._cancel.set()
        self._workers.close()

    def _folder(self) -> Path:
        return self._session.setup.export_folder or self._last_folder or _documents()

    def _ask(self, saving: bool, start: Path, suffix: str, then: OnChosen) -> None:
        from blackjack_mania.system.helper import ask  # Most runs never need `subprocess` here.

        if self._workers.running:
            return
        window = QGuiApplication.focusWindow()
        shared = QGuiApplication.platformName() in _SHARES_WINDOWS
        owner = window.winId() if window and shared else 0
        question = (saving, start, str(suffix), self._preferences.state.language, owner)
        self._workers.run(
            lambda: ask("gui.file_dialog", *question, cancel=self._cancel, tries=1),
            partial(self._take_answer, suffix if saving else None, then),
        )

    def _take_answer(self, saved_as: str | None, then: OnChosen, done: "Future[Path]") -> None:
        if error := done.exception():
            self._session.report_fault(error)
        elif (file := done.result()) is None:
            return
        elif saved_as and could_be_own_data(file, self._session.setup.folder, [saved_as]):
            self._notices.tell(Notice.OWN_DATA)
        else:
            self._last_folder = file.parent
            then(file)


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_absolute() and folder.is_dir() else Path.home()


def _unused_name(folder: Path, stem: str, today: datetime, suffix: str) -> Path:
    dated = f"{stem}-{today:%Y-%m-%d}"
    target, number = folder / f"{dated}.{suffix}", 1
    while target.exists() or target.is_symlink():
        number += 1
        target = folder / f"{dated}-{number}.{suffix}"
    return target
