"""Time played, the sitting's result, the reminder and the daily loss limit."""

import math
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.session.session import Session


class LossTerms(NamedTuple):
    """0 stands for no limit."""

    choices: tuple[int, ...] = (0, 2000, 5000, 10_000, 25_000, 50_000)
    limit: int = 0
    lost: int = 0
    next_limit: int = 0
    hours_until_next: int = 0
    hours_until_play: int = 0


class LimitsState(NamedTuple):
    minutes: int = 0
    net: int = 0
    reminder_due: bool = False
    loss: LossTerms = LossTerms()


class Limits(ViewModel[LimitsState]):
    def __init__(
        self, session: Session, stage: Stage, game: Game, preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(LimitsState(), parent)
        self._session = session
        self._stage = stage
        self._game = game
        self._preferences = preferences
        self._reminded_at = 0.0
        # Not on a timer: a ticking clock would keep an idle table drawing.
        stage.settled.connect(self.refresh)
        game.accepted.connect(self.note_input)
        game.refused.connect(self.note_input)

    def begin_sitting(self) -> None:
        self.acknowledge()
        self.refresh()

    def tick(self) -> None:
        limit = self._session.sitting.limit
        if limit is not None:
            self._session.attempt(limit.tick)
        if self.state.reminder_due or self._reminder_is_due() or self._game.state.limited:
            self.refresh()

    def note_input(self) -> None:
        self._session.sitting.time_played.note_input()
        self.refresh()

    def refresh(self) -> None:
        sitting, state = self._session.sitting, self.state
        loss = _terms(sitting.limit) if sitting.limit else LossTerms()
        if self._game.is_live and self._stage.playing:
            # The journal is ahead of the felt, so its figures would give the result away.
            loss = loss._replace(lost=state.loss.lost, hours_until_play=state.loss.hours_until_play)
        else:
            state = state._replace(net=sitting.net, reminder_due=self._reminder_is_due())
        self.show(state._replace(minutes=int(sitting.time_played.seconds // 60), loss=loss))

    @slot
    def acknowledge(self) -> None:
        self._session.sitting.time_played.note_input()
        self._reminded_at = self._session.sitting.time_played.seconds
        self.show(self.state._replace(reminder_due=False))

    @slot
    def set_loss_limit(self, cents: int) -> None:
        sitting = self._session.sitting
        if limit := sitting.limit:
            if self._session.attempt(lambda: limit.set(cents or None)):
                self._session.attempt(sitting.seat.apply_budget)
            self._game.refresh()
            self.refresh()

    def _reminder_is_due(self) -> bool:
        game, interval = self._game, self._preferences.state.reminder_minutes * 60
        between_rounds = game.takes_input and game.activity.is_between_rounds
        since = self._session.sitting.time_played.seconds - self._reminded_at
        return between_rounds and 0 < interval <= since


def _hours(seconds: int | None) -> int:
    return math.ceil((seconds or 0) / 3600)


def _terms(limit: LossLimit) -> LossTerms:
    pending = limit.pending
    return LossTerms(
        limit=limit.limit or 0,
        lost=limit.lost_today(),
        next_limit=(pending.limit or 0) if pending else 0,
        hours_until_next=_hours(pending.seconds_left if pending else 0),
        hours_until_play=_hours(limit.seconds_until_play()),
    )
