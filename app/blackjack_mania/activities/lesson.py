"""Leads a beginner through the first lesson, on the practice table."""

from collections.abc import Collection
from typing import NamedTuple

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import LONG_GUARD, Activity, Table
from blackjack_mania.activities.dealing import advance
from blackjack_mania.coaching.learn.lesson import STEPS, LessonPoint
from blackjack_mania.coaching.practice import staked_seat
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.rules import Rules
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.session.notices import Notice


class LessonState(NamedTuple):
    point: LessonPoint | None = None  # None outside the lesson.
    step: int = 0
    steps: int = len(STEPS)
    wanted: Action | None = None  # Without one, the player reads and goes on.


class FirstLesson(Activity):
    name = "lesson"

    def __init__(self, rules: Rules) -> None:
        self.state = LessonState(STEPS[0].point)
        self._rules = rules
        self._seat = staked_seat([], rules)

    @property
    def seat(self) -> Seat:
        return self._seat

    @property
    def open_actions(self) -> Collection[Action]:
        return [self.state.wanted] if self.state.wanted else []

    @property
    def is_at_end(self) -> bool:
        return self.state.point is LessonPoint.END

    def begin(self, table: Table) -> None:
        super().begin(table)
        self._enter(0)

    def go_on(self) -> None:
        if not (self.state.wanted or self.is_at_end):
            self._enter(self.state.step + 1)

    def act(self, action: Action) -> None:
        if action is self.state.wanted:
            self._enter(self.state.step + 1, action)
        else:
            self.table.tell(Notice.NOT_THIS_STEP)

    def _enter(self, number: int, made: Action | None = None) -> None:
        table, rules, (point, move, deal) = self.table, self._rules, STEPS[number]
        if deal:
            self._seat = seat = staked_seat(parse_cards(deal.in_order(rules.hole_card)), rules)
            table.tell(None)
            table.cut_to(Snapshot(rules=rules).betting(seat.purse, seat.stake))
        self.state = LessonState(point, number, wanted=Action(move) if move else None)
        if deal or made:
            advance(table, self._seat, made or Action.DEAL)
        else:
            table.guard(LONG_GUARD)
        table.refresh()
