"""The game's window and its backend, from opening to teardown."""

from pathlib import Path

from PySide6.QtCore import QObject, Slot
from PySide6.QtQuick import QQuickWindow

from blackjack_mania.bridge.backend import Backend
from blackjack_mania.bridge.qml_types import register_types
from blackjack_mania.bridge.session import Setup
from blackjack_mania.gui.art.first_frame import FirstFrameCache
from blackjack_mania.gui.art.provider import ArtProvider
from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.geometry import Size, initial_geometry
from blackjack_mania.gui.qml_window import QmlWindow, destroy
from blackjack_mania.gui.renderer import choose_renderer
from blackjack_mania.gui.system_language import system_language
from blackjack_mania.gui.translations import switch_language


class GameWindow(QObject):
    def __init__(
        self,
        setup: Setup,
        size: Size | None,
        fullscreen: bool = False,
        cache: Path | None = None,
    ) -> None:
        """Raises JournalError if the data folder cannot be used."""
        super().__init__()
        register_types()
        self.scene = QmlWindow("Main.qml")
        try:
            self.backend = backend = Backend(setup, asset("resources"), system_language())
        except BaseException:
            destroy(self.scene.engine)
            raise
        try:
            backend.preferences.set_has_gpu(choose_renderer())
            geometry, shown_as = initial_geometry(backend.session, size, fullscreen)
            language = backend.preferences.settings.language
            self.art = ArtProvider(FirstFrameCache(cache) if cache else None)
            self.scene.create(language, {"backend": backend, **geometry}, self.art)
        except BaseException:
            backend.close()
            raise
        window = self.scene.window
        backend.preferences.changed.connect(self._follow_language)
        backend.drawn.connect(self.art.first_frame_drawn)
        if setup.terminal:
            window.installEventFilter(backend.kiosk)
        window.setVisibility(shown_as)

    @property
    def window(self) -> QQuickWindow:
        return self.scene.window

    def close(self) -> None:
        self.scene.close()
        self.backend.close()
        destroy(self.backend)
        destroy(self)

    @Slot()
    def _follow_language(self) -> None:
        switch_language(self.scene.engine, self.backend.preferences.settings.language)
