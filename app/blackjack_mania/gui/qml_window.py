"""One QML window with the fonts, art and language that it needs."""

from typing import TYPE_CHECKING, Any, cast

import shiboken6
from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QObject, QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine
from PySide6.QtQuick import QQuickWindow

import blackjack_mania.bridge.backend  # noqa: F401  It defines the types that the table's QML names.
from blackjack_mania.bridge.typed import register_types
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.gui.assets import IN_CHECKOUT, asset, drop_compiled_qml
from blackjack_mania.gui.display import application
from blackjack_mania.gui.fonts import load_fonts
from blackjack_mania.gui.qml_cache import renew_after_changes
from blackjack_mania.gui.translations import switch_language, translators

if TYPE_CHECKING:
    from blackjack_mania.gui.art.provider import ArtProvider


TABLE = "Main.qml"


def table_scene() -> "QmlWindow":
    register_types()
    return QmlWindow(TABLE)


def destroy(owner: QObject) -> None:
    owner.deleteLater()
    QCoreApplication.sendPostedEvents(owner, QtCore.QEvent.Type.DeferredDelete)


class QmlWindow:
    def __init__(self, file: str, engine: QQmlEngine | None = None) -> None:
        """Starts to load the QML on Qt's own thread, so that the caller can do other work."""
        drop_compiled_qml()
        if IN_CHECKOUT:  # An installed game brings its QML compiled.
            renew_after_changes()
        translators()
        self.engine = engine = engine or QQmlEngine()
        self.owner = QObject(engine)  # Of whatever is made with the engine for this window.
        prime(application(), engine, self.owner)
        # Qt Quick sets itself up on this thread, which would stall the loader until `create`.
        self._qt_quick = QQmlComponent(engine, self.owner)
        self._qt_quick.setData(b"import QtQuick; Item {}", QUrl())
        self._source = QUrl.fromLocalFile(asset(f"qml/BlackjackMania/{file}"))
        ahead = QQmlComponent.CompilationMode.Asynchronous
        self._loading = QQmlComponent(engine, self._source, ahead, self.owner)

    def create(self, language: str, properties: dict[str, Any], art: "ArtProvider") -> None:
        load_fonts()
        # Held here as well: PySide crashes if it frees a wrapper while its owner is being deleted.
        self._art = art
        self.engine.addImageProvider("art", art)
        switch_language(self.engine, language)
        self._component = component = QQmlComponent(self.engine, self._source, self.owner)
        window = component.createWithInitialProperties(properties)
        if not isinstance(window, QQuickWindow):
            raise RuntimeError(f"the scene did not load: {component.errorString()}")
        self._window = window
        self._address = shiboken6.getCppPointer(window)[0]

    @property
    def window(self) -> QQuickWindow:
        # After `item.window()`, PySide drops the window's wrapper when that item goes.
        if not shiboken6.isValid(self._window):
            self._window = cast(QQuickWindow, shiboken6.wrapInstance(self._address, QQuickWindow))
        return self._window

    def close(self) -> None:
        """At once, and in this order: bindings must never see their engine or backend gone."""
        destroy(self.window)
        destroy(self.engine)
