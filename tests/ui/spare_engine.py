"""Hands a closed table's QML engine to the next one, which saves a third of a short test's time.

Only the loaded types carry over. The window, the singletons and the pictures' provider are new.
"""

from blackjack_mania.bridge.typed import register_types
from blackjack_mania.gui.qml_window import TABLE, QmlWindow, destroy

_spare = []


class SharedScene(QmlWindow):
    def __init__(self):
        register_types()
        super().__init__(TABLE, _spare.pop() if _spare else None)

    def close(self):
        if _spare:
            super().close()
            return
        destroy(self.window)
        destroy(self.owner)
        self.engine.clearSingletons()
        self.engine.removeImageProvider("art")
        self.engine.setUiLanguage("")  # The translators are the process's, and may change.
        self.engine.collectGarbage()
        _spare.append(self.engine)


def destroy_spare():
    if _spare:
        destroy(_spare.pop())
