"""The statistics panel's figures. Rounds are counted in small slices while nothing moves."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_mania.bridge.rows import Row
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.view_model import MAP, ViewModel, shown

if TYPE_CHECKING:
    from blackjack_mania.coaching.statistics.all_time import AllTime
    from blackjack_mania.coaching.statistics.report import Habit, Report
    from blackjack_mania.coaching.statistics.tally import Tally

_SLICE = 25  # Rounds: a few milliseconds' work.


class Statistics(ViewModel):
    changed = Signal()
    report = shown(MAP, "report", changed)
    behindChanged = Signal()
    behind = shown(int, "behind", behindChanged)  # Stored rounds that are still being counted.

    def __init__(self, session: Session, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._stage = stage
        self._all_time: AllTime | None = None
        self._sitting: Tally | None = None
        self._showing: bool | None = None  # All time, the sitting, or None while closed.
        self._started = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._count_slice)
        session.began.connect(self._forget)
        stage.settled.connect(self._schedule)

    @property
    def counting(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._started = True
        self._schedule()

    def save(self) -> None:
        if self._all_time is not None:
            self._session.attempt(self._all_time.save)

    @Slot(bool)
    def open(self, all_time: bool) -> None:
        self._stage.skip_to_end()  # The figures would tell how the round being shown ends.
        self._showing = all_time and self._session.setup.terminal is None
        self._count_slice()
        if self.counting:
            self._publish_report()

    @Slot()
    def close(self) -> None:
        self._showing = None

    @Slot(result=float)
    def bestReturn(self) -> float:
        from blackjack_mania.odds.table_return import best_play_return

        return best_play_return()

    @Slot()
    def _forget(self) -> None:
        self._all_time = self._sitting = None

    @Slot()
    def _schedule(self) -> None:
        journal = self._session.journal
        if self._started and journal and journal.last_round_id:
            self._timer.start()

    @Slot()
    def _count_slice(self) -> None:
        if not self._stage.playing:
            self._session.attempt(self._count)

    def _count(self) -> None:
        from blackjack_mania.coaching.statistics.all_time import AllTime
        from blackjack_mania.coaching.statistics.tally import Tally

        journal, earlier = self._session.journal, self._session.sitting.first_round_id - 1
        if journal is None:
            return
        tally = self._sitting = self._sitting or Tally()
        for row in journal.rounds_after(earlier + tally.rounds, _SLICE):
            tally.add(row.record)
        behind = {False: journal.last_round_id - earlier - tally.rounds, True: 0}
        if self._session.setup.terminal is None:
            self._all_time = self._all_time or AllTime(journal)
            self._all_time.catch_up(_SLICE)
            behind[True] = self._all_time.behind
        if any(behind.values()):
            self._timer.start()
        if self._showing is not None:
            self.publish(self.behindChanged, behind=behind[self._showing])
            if not behind[self._showing]:
                self._publish_report()

    def _publish_report(self) -> None:
        tally = self._all_time.tally if self._showing and self._all_time else self._sitting
        if tally is not None:
            self.publish(self.changed, report=_report_row(tally.report()))


def _habit_row(habit: "Habit") -> Row:
    cell = habit.cell._asdict() if habit.cell else {"kind": "", "total": 0, "up": 1}
    moves = {"move": habit.move.value, "best": habit.best.value}
    return {**cell, **moves, "count": habit.count, "cost": habit.cost}


def _report_row(report: "Report") -> Row:
    return report._asdict() | {
        "luck_verdict": report.luck_verdict.value,
        "curve": [list(point) for point in report.curve],
        "outcomes": [list(row) for row in report.outcomes],
        "ranks": [list(row) for row in report.ranks],
        "costliest": [_habit_row(habit) for habit in report.costliest],
    }
