"""The system's file dialog, in a helper process. `bridge/shared/file_chooser.py` starts it.

Where the system has none, Qt's is made of widgets, which the game's own process never loads.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, Qt, QTranslator
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from blackjack_mania.system.helper_side import Parent
from blackjack_mania.system.languages import LANGUAGES, DialogWords
from blackjack_mania.system.user_file import with_suffix

_PORTAL_PATIENCE_MS = 5000


def serve(parent: Parent) -> None:
    parent.answer_with(_choose)


def _choose(saving: bool, start: Path, suffix: str, language: str, owner_id: int) -> Path | None:
    """None if the player cancels."""
    if sys.platform == "linux":  # GNOME, KDE and the others all offer their dialog through this.
        os.environ["QT_QPA_PLATFORMTHEME"] = "xdgdesktopportal"
    QApplication.setDesktopFileName("blackjack-mania")
    application = QApplication(["blackjack-mania"])
    qts_words = QTranslator()
    qts_words.load(
        f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    )
    application.installTranslator(qts_words)
    _await_portal()
    return (_to_save if saving else _to_open)(start, suffix, LANGUAGES[language].dialog, owner_id)


def _await_portal() -> None:
    """Qt has asked the desktop whether it has a dialog, and would use its own until it hears.

    Answers come in order, so Qt has its answer once the same question has been answered here.
    """
    if sys.platform == "linux":
        from PySide6.QtDBus import QDBusConnection, QDBusMessage

        portal = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop")
        question = QDBusMessage.createMethodCall(*portal, "org.freedesktop.DBus.Properties", "Get")
        question.setArguments(["org.freedesktop.portal.FileChooser", "version"])
        QDBusConnection.sessionBus().call(question, timeout=_PORTAL_PATIENCE_MS)
    # An answer that came before Qt began to wait for it is queued twice on its way.
    for _ in range(2):
        QApplication.sendPostedEvents()
    QApplication.processEvents()


def _to_open(folder: Path, suffix: str, words: DialogWords, owner_id: int) -> Path | None:
    # A file may have lost its suffix on the way, or have been zipped again.
    filters = f"*.{suffix};;{words.all_files} (*)"
    dialog = QFileDialog(caption=words.open, directory=str(folder), filter=filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if _show(dialog, owner_id) else None


def _to_save(file: Path, suffix: str, words: DialogWords, owner_id: int) -> Path | None:
    """A dialog warns only about the name as it was typed, so the suffix is added here."""
    while True:
        dialog = QFileDialog(caption=words.save_as, directory=str(file), filter=f"*.{suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        if not _show(dialog, owner_id):
            return None
        typed = Path(dialog.selectedFiles()[0])
        file = with_suffix(typed, suffix)
        if file == typed or not os.path.lexists(file) or _may_replace(file, words, owner_id):
            return file


def _may_replace(file: Path, words: DialogWords, owner_id: int) -> bool:
    question = QMessageBox(QMessageBox.Icon.Warning, "Blackjack Mania", "")
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setText(words.exists.format(file.name))
    replace = question.addButton(words.replace, QMessageBox.ButtonRole.AcceptRole)
    question.setDefaultButton(question.addButton(words.rename, QMessageBox.ButtonRole.RejectRole))
    _show(question, owner_id)
    return question.clickedButton() is replace


def _show(dialog: QDialog, owner_id: int) -> int:
    owner = QWindow.fromWinId(owner_id) if owner_id else None
    dialog.winId()  # This makes its window.
    if owner is not None:
        dialog.windowHandle().setTransientParent(owner)
    return dialog.exec()
