"""The settings in force, as properties that QML reads and assigns."""

from typing import Any

from PySide6.QtCore import QObject

from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.play.settings import Settings
from blackjack_mania.session.settings import SettingsInForce


class Preferences(ViewModel[Settings]):
    editable = True

    def __init__(self, settings: SettingsInForce, parent: QObject) -> None:
        super().__init__(settings.state, parent)
        self._settings = settings
        self.mirror(settings)

    def edit(self, field: str, value: Any) -> None:
        self._settings.edit(field, value)
