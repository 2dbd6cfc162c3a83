"""Time played, the sitting's result, the reminder and the daily loss limit."""

import math

from PySide6.QtCore import QObject, Signal, Slot

from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.view_model import CENTS, MAP, ViewModel, shown


class Limits(ViewModel):
    glanceChanged = Signal()
    minutes = shown(int, "minutes", glanceChanged)
    net = shown(CENTS, "net", glanceChanged)
    reminderChanged = Signal()
    reminderDue = shown(bool, "reminderDue", reminderChanged)
    lossLimitChanged = Signal()
    lossLimit = shown(MAP, "lossLimit", lossLimitChanged)  # 0 stands for no limit.

    def __init__(
        self, session: Session, stage: Stage, game: Game, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session = session
        self._game = game
        self._preferences = preferences
        self._reminded_at = 0.0
        # Not on a timer: a ticking clock would keep an idle table drawing.
        for signal in (stage.settled, game.accepted, game.refused):
            signal.connect(self.refresh)
        session.began.connect(self._begin)

    def tick(self) -> None:
        limit = self._session.sitting.limit
        if limit is not None:
            self._session.attempt(limit.tick)
        self._remind_if_due()

    @Slot()
    def refresh(self) -> None:
        if not (self._game.is_live and self._game.takes_input):
            return
        sitting = self._session.sitting
        self.publish(self.glanceChanged, minutes=int(sitting.seconds // 60), net=sitting.net)
        self._remind_if_due()
        if limit := sitting.limit:
            pending = limit.pending
            shown_limit = {
                "limit": limit.limit or 0,
                "lost": limit.lost_today(),
                "next": (pending.limit or 0) if pending else 0,
                "hoursLeft": math.ceil(pending.seconds_left / 3600) if pending else 0,
                "hoursToNewDay": math.ceil((limit.seconds_until_new_day() or 0) / 3600),
            }
            self.publish(self.lossLimitChanged, lossLimit=shown_limit)

    @Slot()
    def acknowledge(self) -> None:
        self._reminded_at = self._session.sitting.seconds
        self.publish(self.reminderChanged, reminderDue=False)

    @Slot(float)
    def setLossLimit(self, cents: float) -> None:
        if limit := self._session.sitting.limit:
            self._session.attempt(lambda: limit.set(round(cents) or None))
            self._session.sitting.seat.apply_budget()
            self._game.refresh()
            self.refresh()

    def _remind_if_due(self) -> None:
        sitting, game = self._session.sitting, self._game
        interval = self._preferences.settings.reminder_minutes * 60
        between_rounds = game.is_live and game.takes_input and not game.table.in_round
        if between_rounds and 0 < interval <= sitting.seconds - self._reminded_at:
            self.publish(self.glanceChanged, minutes=int(sitting.seconds // 60))
            self.publish(self.reminderChanged, reminderDue=True)

    @Slot()
    def _begin(self) -> None:
        self.acknowledge()
        self.refresh()
