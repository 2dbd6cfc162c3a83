"""The choice that a damaged journal leaves: the latest backup, or a new purse."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.recovery import latest_backup, restore_backup, start_afresh
from blackjack_mania.journal.rows import LogKind
from blackjack_mania.session.notices import Notice


class LatestBackup(NamedTuple):
    found: bool = False
    time: float = 0
    rounds: int = 0
    purse: int = 0


class Recovery(ViewModel[LatestBackup]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(LatestBackup(), parent)
        self._session = parts.session
        self._kiosk = parts.kiosk
        self._notices = parts.notices
        parts.navigation.before_showing(Page.RECOVERY, self._open)

    def _open(self) -> None:
        it = latest_backup(self._session.folder)
        self.show(LatestBackup(True, it.time, it.rounds, it.purse) if it else LatestBackup())

    @slot
    def recover(self, from_backup: bool) -> None:
        session = self._session
        if session.journal is not None:
            return
        try:
            kept = (restore_backup if from_backup else start_afresh)(session.folder)
            session.open()
        except (JournalError, OSError) as error:
            session.report_fault(error, Notice.RECOVERY_FAILED)
        else:
            session.events.add(LogKind.RESTORED if from_backup else LogKind.RESET, kept.name)
            self._kiosk.end_visit()  # A restored backup may hold an open visit.
            self._notices.tell(Notice.KEPT_ASIDE, str(kept))
