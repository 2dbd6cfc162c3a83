"""Takes presses, guards against bounces, and hands each action to the activity at the table."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import Activity
from blackjack_mania.activities.live import LivePlay
from blackjack_mania.activities.remarks import Case
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.table.controls import Controls, controls_of, waiting_controls
from blackjack_mania.bridge.table.presses import Presses
from blackjack_mania.bridge.table.stage import Stage
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.rules import Refusal
from blackjack_mania.engine.tables import name_of
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.playback.step import Step
from blackjack_mania.session.notices import Notice
from blackjack_mania.system.clock import Clock


class Game(ViewModel[Controls]):
    refused = Signal(object)  # A Refusal.
    accepted = Signal()
    top_up_asked = Signal()
    guard_ended = Signal()
    activity_changed = Signal(object)  # With the Activity that has just ended.
    progressed = Signal()  # The activity has moved on.
    commented = Signal(object)  # A Case.

    def __init__(
        self, live: LivePlay, stage: Stage, notices: Notices, clock: Clock, parent: QObject
    ) -> None:
        super().__init__(Controls(), parent)
        self.live = live
        self.activity: Activity = live
        self.place = _Place(self, stage, notices, Alarm(clock, self.refresh, self))
        self._stage = stage
        self._notices = notices
        self._clock = clock
        self._presses = Presses()
        self._guard = Alarm(clock, self._end_guard, self)
        self._guards_chips = False
        stage.busied.connect(self.refresh)
        stage.settled.connect(self.refresh)

    @property
    def seat(self) -> Seat:
        return self.activity.seat

    @property
    def is_live(self) -> bool:
        return self.activity is self.live

    @property
    def holds_visit(self) -> bool:
        return self.activity.holds_visit

    @property
    def takes_input(self) -> bool:
        return self.activity.takes_input and not self._stage.playing

    @property
    def guarded(self) -> bool:
        return self._guard.active

    @property
    def takes_presses(self) -> bool:
        return self.takes_input and not self.guarded

    @property
    def takes_chips(self) -> bool:
        is_barred = self.guarded and self._guards_chips
        return self.activity.takes_chips and self.takes_input and not is_barred

    def begin(self, activity: Activity) -> None:
        """The only way in which the activity changes."""
        ended, self.activity = self.activity, activity
        ended.leave()
        self._presses.void_all()
        self._notices.dismiss()
        self.show(Controls(activity.mode, name_of(self.live.seat.rules)))
        self.activity_changed.emit(ended)
        activity.begin(self.place)
        self.progressed.emit()

    @slot
    def back_to_play(self) -> None:
        self.begin(self.live)

    @slot
    def press(self, action: Action) -> None:
        self._presses.begin(action, self._clock.monotonic(), self.takes_presses)

    @slot
    def release(self, action: Action, tapped: bool) -> None:
        if not (self._presses.end(action) and tapped):
            return
        if action is not Action.TOP_UP:
            self.act(action)
        elif self.allows(self.activity.refusal(action)):
            self.top_up_asked.emit()  # A finger can slip, so it is asked first. A key is not.

    @slot
    def act(self, action: Action) -> None:
        if self.takes_presses:
            self.carry_out(action)

    def carry_out(self, action: Action) -> None:
        """Whatever the guard, as for an action that the player has confirmed."""
        activity = self.activity
        if activity.answers(action) and self.allows(activity.refusal(action)):
            activity.act(action)

    def allows(self, refusal: Refusal | None) -> bool:
        """Tells the player of a refusal."""
        if refusal is None:
            self._notices.dismiss()
            self.accepted.emit()
        else:
            self._notices.refuse(refusal)
            self.refused.emit(refusal)
        return refusal is None

    def guard(self, seconds: float, chips_too: bool = False) -> None:
        self._start_guard(seconds, chips_too)
        self.refresh()

    def play(self, steps: Iterable[Step], guard: float | None) -> None:
        # The guard starts before playback, which at instant speed ends at once.
        if guard:
            self._start_guard(guard, chips_too=False)
        elif guard == 0 and not self._guards_chips:
            self._guard.stop()
        self._stage.play(steps)

    def refresh(self) -> None:
        if self.takes_input:
            table = name_of(self.live.seat.rules)
            self.show(controls_of(self.activity, table, self.guarded, self.takes_chips))
        else:
            self._presses.void_all()
            self.show(waiting_controls(self.state, self.seat))

    def _start_guard(self, seconds: float, chips_too: bool) -> None:
        self._guard.start(seconds)
        self._guards_chips = chips_too
        self._presses.void_all()

    def _end_guard(self) -> None:
        self.refresh()
        self.guard_ended.emit()


class _Place(NamedTuple):
    """The `Table` that an activity is given."""

    game: Game
    stage: Stage
    notices: Notices
    alarm: Alarm

    @property
    def snapshot(self) -> Snapshot:
        return self.stage.snapshot

    def play(self, steps: Iterable[Step], guard: float | None = None) -> None:
        self.game.play(steps, guard)

    def cut_to(self, snapshot: Snapshot) -> None:
        self.stage.cut_to(snapshot)

    def skip_to_end(self) -> None:
        self.stage.skip_to_end()

    def guard(self, seconds: float) -> None:
        self.game.guard(seconds)

    def tell(self, notice: Notice | None) -> None:
        if notice is None:
            self.notices.dismiss()
        else:
            self.notices.tell(notice)

    def comment(self, verdict: Case) -> None:
        self.game.commented.emit(verdict)

    def refresh(self) -> None:
        self.game.refresh()
        self.game.progressed.emit()

    def refresh_in(self, seconds: float) -> None:
        self.alarm.start(seconds)
