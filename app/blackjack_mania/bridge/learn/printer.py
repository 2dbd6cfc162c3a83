"""Saves the chart of the table being played, for printing."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import QmlObject, slot
from blackjack_mania.engine.rules import Rules
from blackjack_mania.session.notices import Notice
from blackjack_mania.system.user_file import replacing


class Printer(QmlObject):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self._session = parts.session
        self._notices = parts.notices
        self._files = parts.files
        self._paint_chart = parts.paint_chart

    @slot
    def save(self, with_indices: bool) -> None:
        can, rules = self._session.capabilities, self._session.sitting.seat.rules
        if can.may_export and can.has_coach:
            self._files.save(
                "blackjack-mania-chart", "pdf", partial(self._write, rules, with_indices)
            )

    def _write(self, rules: Rules, with_indices: bool, file: Path) -> None:
        try:
            with replacing(file) as draft:
                draft.write_bytes(self._paint_chart(rules, with_indices))
        except OSError:
            self._notices.tell(Notice.EXPORT_FAILED, str(file))
        else:
            self._notices.tell(Notice.EXPORTED, str(file))
