"""Saves the chart of the table being played, for printing."""

from pathlib import Path

from PySide6.QtCore import QObject

from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.pages.file_chooser import FileChooser
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.typed import QmlObject, slot
from blackjack_mania.engine.rules import Rules
from blackjack_mania.play.export import replacing


class Printer(QmlObject):
    def __init__(
        self, session: Session, notices: Notices, files: FileChooser, scene: Path, parent: QObject
    ) -> None:
        """`scene` is the folder of the QML."""
        super().__init__(parent)
        self._session = session
        self._notices = notices
        self._files = files
        self._scene = scene

    @slot
    def save(self) -> None:
        can, rules = self._session.capabilities, self._session.sitting.seat.rules
        if can.may_export and can.has_coach:
            self._files.save("blackjack-mania-chart", "pdf", lambda file: self._write(rules, file))

    def _write(self, rules: Rules, file: Path) -> None:
        from blackjack_mania.bridge.learn.chart_pdf import chart_pdf

        try:
            with replacing(file) as draft:
                draft.write_bytes(chart_pdf(rules, self._scene))
        except OSError:
            self._notices.tell(Notice.EXPORT_FAILED, str(file))
        else:
            self._notices.tell(Notice.EXPORTED, str(file))
