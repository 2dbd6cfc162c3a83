"""The system's file dialog, in a process of its own. `bridge/pages/file_chooser.py` starts it.

Where the system has none, Qt's is made of widgets, which the game's own process never loads.
"""

import json
import os
import sys

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QFileDialog


def main(question: str) -> None:
    """Prints the chosen paths as a JSON list, which is empty if the player cancels."""
    saving, start, suffix, language, owner_id = json.loads(question)
    if sys.platform == "linux":  # GNOME, KDE and the others all offer their dialog through this.
        os.environ["QT_QPA_PLATFORMTHEME"] = "xdgdesktopportal"
    QApplication.setDesktopFileName("blackjack-mania")
    application = QApplication(["blackjack-mania"])
    words = QTranslator()
    words.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    application.installTranslator(words)
    application.processEvents()  # Qt learns only now whether the desktop has a dialog.

    caption = application.translate("QFileDialog", "Save As" if saving else "Open")
    dialog = QFileDialog(caption=caption, directory=start, filter=f"*.{suffix}")
    dialog.setDefaultSuffix(suffix)
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    owner = QWindow.fromWinId(owner_id) if owner_id else None
    dialog.winId()  # This makes its window.
    if owner is not None:
        dialog.windowHandle().setTransientParent(owner)
    print(json.dumps(dialog.selectedFiles() if dialog.exec() else []), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
