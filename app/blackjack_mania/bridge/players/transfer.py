"""A backup or a restore from the window: the file, the work in the background, and its progress."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.players.naming import NamePurpose, Naming
from blackjack_mania.bridge.players.players import Players
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.errors import JournalDamagedError
from blackjack_mania.play.export import ExportFailedError
from blackjack_mania.play.players import moving
from blackjack_mania.play.players.backup_file import (
    MOST_BYTES,
    SUFFIX,
    BackupFault,
    BackupRefusedError,
    describe,
)
from blackjack_mania.play.players.names import free_name
from blackjack_mania.play.players.roster import Player
from blackjack_mania.session.notices import Notice
from blackjack_mania.system.letters import letters

_LOOK_EVERY_MS = 100
_MOST_STEM_BYTES = 200  # A whole file name may have 255.
_NOTICES = {
    BackupFault.UNREADABLE: Notice.BACKUP_UNREADABLE,
    BackupFault.FOREIGN: Notice.BACKUP_FOREIGN,
    BackupFault.CUT: Notice.BACKUP_CUT,
    BackupFault.NEWER: Notice.BACKUP_NEWER,
    BackupFault.TOO_LARGE: Notice.BACKUP_TOO_LARGE,
    BackupFault.DAMAGED: Notice.BACKUP_DAMAGED,
}


class TransferState(NamedTuple):
    restoring: bool = False
    name: str = ""
    done: float = 0  # From 0 to 1.


class Transfer(ViewModel[TransferState]):
    def __init__(self, parts: Parts, players: Players, naming: Naming, parent: QObject) -> None:
        super().__init__(TransferState(), parent)
        self._session = parts.session
        self._preferences = parts.preferences
        self._navigation = parts.navigation
        self._notices = parts.notices
        self._files = parts.files
        self._players = players
        self._naming = naming
        self._done, self._cancelled = 0.0, False  # The worker's thread shares these.
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._show_progress)

    @slot
    def back_up(self) -> None:
        player = self._session.player
        # Only its letters and digits go into the suggested file name.
        name = letters(player.called(self._preferences.state.language))
        words = "".join(it if it[0].isalnum() else " " for it in name).split()
        stem = "-".join(["blackjack-mania", *words])
        while len(stem.encode()) > _MOST_STEM_BYTES:
            stem = "".join(letters(stem)[:-1])
        self._files.save(stem, SUFFIX, partial(self._back_up, player))

    @slot
    def restore(self) -> None:
        self._files.open(SUFFIX, self._ask_for_name)

    @slot
    def cancel(self) -> None:
        self._cancelled = True

    def _back_up(self, player: Player, target: Path) -> None:
        def work() -> Callable[[], object]:
            moving.back_up(self._session.setup.folder, player, target, self._note_progress)
            return partial(self._notices.tell, Notice.EXPORTED, str(target))

        self._begin(TransferState(False, player.called(self._preferences.state.language)), work)

    def _ask_for_name(self, file: Path) -> None:
        try:
            name = Player(name=describe(file).name).called(self._preferences.state.language)
        except BackupRefusedError as error:
            self._refuse(error)
        else:
            suggested = free_name(self._session.roster, name)
            self._naming.ask(NamePurpose.RESTORE, suggested, partial(self._restore, file))

    def _restore(self, file: Path, name: str) -> None:
        def work() -> Callable[[], object]:
            player, _ = moving.restore(self._session.setup.folder, file, name, self._note_progress)
            return partial(self._players.choose, player.number)

        self._begin(TransferState(True, name), work)

    def _begin(self, state: TransferState, work: Callable[[], Callable[[], object]]) -> None:
        """`work` runs in the background, and returns what to do once it is done."""
        self._done, self._cancelled = 0.0, False
        self.show(state)
        self._navigation.open(Page.TRANSFER)
        self._timer.start()
        self._session.workers.run(work, self._end)

    def _note_progress(self, done: int, total: int) -> None:
        if self._cancelled:
            raise CancelledError
        self._done = done / total

    def _show_progress(self) -> None:
        self.show(self.state._replace(done=self._done))

    def _end(self, done: Future[Callable[[], object]]) -> None:
        self._timer.stop()
        self._navigation.open(Page.PLAYERS)
        match error := done.exception():
            case CancelledError():
                pass
            case BackupRefusedError():
                self._refuse(error)
            case ExportFailedError():
                self._notices.tell(Notice.EXPORT_FAILED, str(error.target))
            case JournalDamagedError():
                self._session.report_fault(error, Notice.NOT_BACKED_UP)
            case _:
                if self._players.attempt(done.result):
                    done.result()()

    def _refuse(self, error: BackupRefusedError) -> None:
        self._notices.tell(_NOTICES[error.fault], str(MOST_BYTES // 10**9))
