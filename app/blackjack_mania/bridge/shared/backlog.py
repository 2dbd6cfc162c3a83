"""Works through stored rounds in small slices, so that no frame waits."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from blackjack_mania.bridge.base.solver import Solver
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.typed.senders import prime_with_children
from blackjack_mania.odds.errors import NotSolvedError
from blackjack_mania.session.session import Session

_SLICE = 25  # Rounds: a few milliseconds' work.


class Backlog(QObject):
    """It pauses while cards move or a table is being solved, and then goes on by itself."""

    def __init__(
        self,
        work: Callable[[int], bool],
        show: Callable[[], object],
        session: Session,
        stage: Stage,
        solver: Solver,
        parent: QObject,
    ) -> None:
        """`work` takes at most so many rounds, and says if more are left. `show` follows it."""
        super().__init__(parent)
        self.is_behind = False
        self._work, self._show = work, show
        self._session = session
        self._stage = stage
        self._solver = solver
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self.work_now)
        stage.settled.connect(self._resume)
        solver.solved.connect(self._resume)
        prime_with_children(self)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self.is_behind = True
        self._timer.start()

    def work_now(self) -> None:
        """One slice at once, which for most players is all of it."""
        self.is_behind = self._stage.playing
        if self.is_behind:
            return
        try:
            self._session.attempt(self._slice)
        except NotSolvedError as error:
            self.is_behind = True
            self._solver.supply(error)
        self._show()

    def _slice(self) -> None:
        if self._work(_SLICE):
            self.start()

    def _resume(self) -> None:
        if self.is_behind:
            self._timer.start()
