"""Asks the player for a file. Under the UI driver nobody is asked, and its folder is used."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDate, QObject, QProcess, QStandardPaths, QUrl, Slot
from PySide6.QtGui import QGuiApplication

from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session
from blackjack_mania.system.folders import could_be_own_data

# -P keeps the current folder off the import path. A frozen game's entry knows these words too.
ARGUMENTS = ("-P", "-m", "blackjack_mania.gui.file_dialog")
_SHARES_WINDOWS = ("xcb", "windows")  # There one program's dialog can stay above another's window.
OnChosen = Callable[[Path], object]


class FileChooser(QObject):
    """`then` is called once a file is chosen, and never if the player cancels."""

    def __init__(
        self, session: Session, preferences: Preferences, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._preferences = preferences
        self._notices = notices
        self._last_folder: Path | None = None
        self._waiting: tuple[str, OnChosen] | None = None
        self._dialog = QProcess(self)
        self._dialog.stateChanged.connect(self._follow_dialog)
        prime(self, self._dialog)

    def save(self, stem: str, suffix: str, then: OnChosen) -> None:
        """It suggests `stem-DATE.suffix`, numbered if that is taken."""
        suggested = _unused_name(self._folder(), stem, suffix)
        if self._session.setup.export_folder:
            then(suggested)
        else:
            self._ask(True, suggested, suffix, then)

    def open(self, suffix: str, then: OnChosen) -> None:
        if not self._session.setup.export_folder:
            self._ask(False, self._folder(), suffix, then)
        elif found := list(self._folder().glob(f"*.{suffix}")):
            then(max(found, key=lambda file: file.stat().st_mtime_ns))

    def show_folder(self, folder: Path) -> None:
        """In the system's file manager. The notice is for where there is none."""
        from PySide6.QtGui import QDesktopServices

        self._notices.tell(Notice.DATA_FOLDER, str(folder))
        if not self._session.setup.export_folder:
            QDesktopServices.openUrl(QUrl.fromLocalFile(folder))

    def close(self) -> None:
        self._waiting = None
        self._dialog.kill()
        self._dialog.waitForFinished()

    def _folder(self) -> Path:
        return self._session.setup.export_folder or self._last_folder or _documents()

    def _ask(self, saving: bool, start: Path, suffix: str, then: OnChosen) -> None:
        if self._waiting is None:
            self._waiting = suffix, then
            window = QGuiApplication.focusWindow()
            shared = QGuiApplication.platformName() in _SHARES_WINDOWS
            owner = window.winId() if window and shared else 0
            question = [saving, str(start), suffix, self._preferences.state.language, owner]
            self._dialog.start(sys.executable, [*ARGUMENTS, json.dumps(question)])

    @Slot()
    def _follow_dialog(self) -> None:
        if self._waiting is None or self._dialog.state() != QProcess.ProcessState.NotRunning:
            return
        (suffix, then), self._waiting = self._waiting, None
        try:
            # A desktop's libraries may print lines of their own.
            lines = bytes(self._dialog.readAllStandardOutput().data()).splitlines()
            chosen = json.loads([line for line in lines if line.startswith((b'["', b"[]"))][-1])
        except (IndexError, ValueError):
            said = bytes(self._dialog.readAllStandardError().data()).decode(errors="replace")
            self._session.report_fault(OSError(f"the file dialog failed: {said}"))
            return
        for file in map(Path, chosen):
            if could_be_own_data(file, self._session.setup.folder, [suffix]):
                self._notices.tell(Notice.OWN_DATA)
            else:
                self._last_folder = file.parent
                then(file)


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_absolute() and folder.is_dir() else Path.home()


def _unused_name(folder: Path, stem: str, suffix: str) -> Path:
    dated = f"{stem}-{QDate.currentDate().toString('yyyy-MM-dd')}"
    target, number = folder / f"{dated}.{suffix}", 1
    while target.exists():
        number += 1
        target = folder / f"{dated}-{number}.{suffix}"
    return target
