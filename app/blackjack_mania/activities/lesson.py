"""Leads a beginner through the first lesson: whole rounds, played with the lesson's own chips."""

from collections.abc import Collection
from typing import NamedTuple

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import LONG_GUARD, Activity, Mode, Table
from blackjack_mania.activities.dealing import advance, take_back
from blackjack_mania.coaching.learn.lesson import (
    HANDS,
    LessonPoint,
    LessonShoe,
    open_moves,
    point_of,
)
from blackjack_mania.engine.cards import total
from blackjack_mania.engine.rules import Rules
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.session.notices import Notice
from blackjack_mania.system.clock import Clock

_PURSE = 10_000
_STAKES_NEEDED = 2  # For a double or a split.


class LessonState(NamedTuple):
    point: LessonPoint | None = None  # None outside the lesson.
    hand: int = 0
    hands: int = len(HANDS)
    reading: bool = False  # The player reads, and then goes on.
    total: int = 0  # Of the box in play, or the last one.
    dealer_total: int = 0
    stake: int = 0
    net: int = 0


class FirstLesson(Activity):
    name = "lesson"
    mode = Mode.LESSON

    def __init__(self, rules: Rules) -> None:
        self._ledger, self._shoe = MemoryLedger(_PURSE), LessonShoe()
        self._seat = Seat(self._ledger, self._shoe, Clock(), rules=rules)
        self._number = 0
        # A step that the round itself does not lead to.
        self._step: LessonPoint | None = LessonPoint.STAKE

    @property
    def seat(self) -> Seat:
        return self._seat

    @property
    def state(self) -> LessonState:
        played, step = self._seat.round, self._step
        if played is None:
            return LessonState(LessonPoint.DEAL if self._seat.stake else LessonPoint.STAKE)
        return LessonState(
            step or point_of(HANDS[self._number], played),
            self._number,
            reading=step is LessonPoint.GOAL or (played.finished and step is None),
            total=total(played.boxes[played.active].cards).best,
            dealer_total=total(played.dealer).best,
            stake=played.stake,
            net=played.returned - played.staked,
        )

    @property
    def open_actions(self) -> Collection[Action]:
        played = self._seat.round
        if played is None:
            return Action.CLEAR, Action.UNDO, Action.DEAL
        if self._step is LessonPoint.REPEAT:
            return [Action.REPEAT]
        if self._step or played.finished:
            return []
        return [Action(move) for move in open_moves(HANDS[self._number], played)]

    @property
    def takes_chips(self) -> bool:
        return self._seat.round is None

    @property
    def is_at_end(self) -> bool:
        return self._step is LessonPoint.END

    def begin(self, table: Table) -> None:
        super().begin(table)
        table.cut_to(Snapshot(rules=self._seat.rules).betting(_PURSE, 0))
        table.guard(LONG_GUARD)

    def answers(self, action: Action) -> bool:
        return action in self.open_actions or super().answers(action)

    def go_on(self) -> None:
        if not self.state.reading:
            return
        self.table.guard(LONG_GUARD)
        if self._step is LessonPoint.GOAL:
            self._step = None
        elif self._number == len(HANDS) - 1:
            self._step = LessonPoint.END
        else:
            self._number += 1
            # However much the learner staked and lost, the lesson can go on.
            self._ledger.purse = max(self._ledger.purse, _STAKES_NEEDED * self.state.stake)
            self._step = LessonPoint.REPEAT
            if self._number > 1:
                self._deal(Action.REPEAT)
        self.table.refresh()

    def act(self, action: Action) -> None:
        if action not in self.open_actions:
            self.table.tell(Notice.NOT_THIS_STEP)
        elif action in MOVES:
            self._shoe.before_move(MOVES[action])
            advance(self.table, self._seat, action)
        elif action in (Action.UNDO, Action.CLEAR):
            take_back(self.table, self._seat, action)
        else:
            self._deal(action)
        self.table.refresh()

    def _deal(self, action: Action) -> None:
        self._step = LessonPoint.GOAL if action is Action.DEAL else None
        self._shoe.before_deal(HANDS[self._number], self._seat.rules)
        advance(self.table, self._seat, action)
