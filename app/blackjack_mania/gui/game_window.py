"""The game's window and its backend, from opening to teardown."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot
from PySide6.QtQuick import QQuickWindow

from blackjack_mania.bridge.backend import Backend
from blackjack_mania.bridge.typed.meta_objects import keep_meta_objects
from blackjack_mania.engine.rules import Rules
from blackjack_mania.gui.art.first_frame import FirstFrameCache
from blackjack_mania.gui.art.provider import ArtProvider
from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.display import let_tab_reach_every_control
from blackjack_mania.gui.geometry import GeometryKeeper, initial_properties
from blackjack_mania.gui.placement import KEY, opening_placement
from blackjack_mania.gui.qml_window import QmlWindow, destroy
from blackjack_mania.gui.renderer import choose_renderer
from blackjack_mania.gui.saved_place import read_place, save_place
from blackjack_mania.gui.sizes import Size
from blackjack_mania.gui.system_language import system_language
from blackjack_mania.gui.translations import switch_language
from blackjack_mania.play.settings import Effects, Settings
from blackjack_mania.session.setup import Setup


def _paint_chart(rules: Rules, with_indices: bool) -> bytes:
    from blackjack_mania.gui.chart_pdf import chart_pdf  # Most runs print nothing.

    return chart_pdf(rules, with_indices)


class GameWindow(QObject):
    def __init__(
        self,
        scene: QmlWindow,
        setup: Setup,
        size: Size | None,
        fullscreen: bool = False,
        pictures: FirstFrameCache | None = None,
        remember_place: bool = False,
    ) -> None:
        """Raises JournalError if the data folder cannot be used."""
        super().__init__()
        self.scene = scene
        effects = Effects.HIGH if choose_renderer() else Effects.LOW
        defaults = Settings(system_language(), effects)
        self.backend = backend = Backend(setup, defaults, asset("resources"), _paint_chart)
        try:
            backend.open()
            saved = self._saved_place(setup.folder) if remember_place else None
            placement = opening_placement(saved, size, fullscreen)
            geometry = initial_properties(placement, fill_screen=fullscreen and size is None)
            language = backend.preferences.state.language
            self.art = ArtProvider(pictures)
            self.scene.create(language, {"backend": backend, **geometry}, self.art)
        except BaseException:
            backend.close()
            destroy(self.scene.engine)
            raise
        window = self.scene.window
        backend.preferences.changed.connect(self._follow_language)
        backend.drawn.connect(self.art.first_frame_drawn)
        backend.drawn.connect(let_tab_reach_every_control)
        save = partial(save_place, setup.folder) if remember_place else lambda _text: None
        self.geometry = GeometryKeeper(self.scene, placement, save, self)
        self._input: QObject | None = None
        backend.drawn.connect(self._watch_input)
        if backend.state.can.may_quit:
            self.geometry.follow()
            backend.drawn.connect(self.geometry.take_keys)
        window.setVisibility(placement.visibility)

    @property
    def window(self) -> QQuickWindow:
        return self.scene.window

    def close(self) -> None:
        self.geometry.stop()
        if self._input is not None:
            self.window.removeEventFilter(self._input)
        self.scene.close()
        self.backend.close()
        keep_meta_objects(self.backend)
        destroy(self.backend)
        destroy(self)

    @Slot()
    def _watch_input(self) -> None:
        from blackjack_mania.gui.input import InputFilter  # Qt's event classes are slow to load.

        self._input = InputFilter(self.backend.fingers, self)
        self.window.installEventFilter(self._input)

    def _saved_place(self, data: Path) -> str | None:
        saved, session = read_place(data), self.backend.session
        # Release 1.0.0 kept it in the journal. A player with a name may come from another computer.
        if saved is None and not session.player.name and (saved := session.value(KEY)):
            save_place(data, saved)
        return saved

    @Slot()
    def _follow_language(self) -> None:
        switch_language(self.scene.engine, self.backend.preferences.state.language)
