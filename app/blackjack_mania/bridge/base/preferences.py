"""The settings in force, as properties that QML reads and assigns."""

from typing import Any

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.play.settings import TEXT_SIZES, Settings
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.settings import SettingsInForce

_TEXT_STEP = 25


class Preferences(ViewModel[Settings]):
    editable = True

    def __init__(self, settings: SettingsInForce, notices: Notices, parent: QObject) -> None:
        super().__init__(settings.state, parent)
        self._settings = settings
        self._notices = notices
        self.mirror(settings)

    def edit(self, field: str, value: Any) -> None:
        self._settings.edit(field, value)

    @slot
    def zoom(self, steps: int) -> None:
        """Makes the text larger or smaller, within its limits."""
        wanted = (round(self.state.text_size / _TEXT_STEP) + steps) * _TEXT_STEP
        self.edit("text_size", max(TEXT_SIZES.lowest, min(TEXT_SIZES.highest, wanted)))
        self._notices.tell(Notice.TEXT_SIZE)
