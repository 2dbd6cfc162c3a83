"""Shows a terminal's visits to QML."""

from PySide6.QtCore import QObject

from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.session.visits import Visits, VisitsState


class Kiosk(ViewModel[VisitsState]):
    def __init__(self, visits: Visits, parent: QObject) -> None:
        super().__init__(visits.state, parent)
        self._visits = visits
        self.mirror(visits)

    @slot
    def begin_visit(self, language: str) -> None:
        self._visits.begin_visit(language)

    @slot
    def stay(self) -> None:
        self._visits.stay()

    @slot
    def end_visit(self) -> None:
        self._visits.end_visit()
