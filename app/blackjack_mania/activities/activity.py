"""The one interface of whatever goes on at the table, and what the table offers in return."""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import ClassVar, Protocol

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.remarks import Case, Remark
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Refusal
from blackjack_mania.play.seat import Seat
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.playback.step import Step
from blackjack_mania.session.notices import Notice

# Seconds before the controls take another press. A bouncing finger is quicker than this.
SHORT_GUARD = 0.25
LONG_GUARD = 0.5  # For when a place on the screen has changed its meaning.


class Mode(Enum):
    """How the table looks during an activity."""

    LIVE = auto()
    REPLAY = auto()
    PRACTICE = auto()
    LESSON = auto()  # Like the real game, but with chips of its own.
    MATCH = auto()


class Coaching(Enum):
    """How much help the coach may give."""

    NONE = auto()
    HINTS = auto()  # When they are asked for, whatever the setting.
    BY_SETTING = auto()


class Table(Protocol):
    """Where an activity takes place. The game provides it, and so can a test."""

    @property
    def snapshot(self) -> Snapshot:
        """What lies on the felt now."""

    def play(self, steps: Iterable[Step], guard: float | None = None) -> None:
        """Animates the steps. No press counts for `guard` seconds; 0 ends a running guard."""

    def cut_to(self, snapshot: Snapshot) -> None:
        """Shows the snapshot at once, with no animation."""

    def skip_to_end(self) -> None: ...

    def guard(self, seconds: float) -> None: ...

    def tell(self, notice: Notice | None) -> None:
        """Shows news for a few seconds. None takes the present news away."""

    def comment(self, verdict: Case) -> None:
        """Shows the coach's verdict as news."""

    def refresh(self) -> None:
        """The activity has moved on, so whatever shows it reads it again."""

    def refresh_in(self, seconds: float) -> None: ...


class Activity:
    """A subclass has a seat, says which actions are open, and carries them out."""

    name: ClassVar[str]  # For the UI driver.
    mode: ClassVar[Mode] = Mode.PRACTICE
    asks_before_leaving: ClassVar[bool] = False
    may_hide_totals: ClassVar[bool] = False

    coaching = Coaching.NONE
    pinned: Remark | None = None  # It stays on show until the player goes on.
    stated_count: int | None = None  # The true count by which a flash card is to be played.
    hinted: Round | None = None  # Each move makes a new Round, so a hint lasts for one move.
    table: Table

    @property
    def seat(self) -> Seat:
        raise NotImplementedError

    @property
    def only_spot(self) -> int | None:
        """Where every chip goes. None if the player chooses among the spots."""
        return MIDDLE

    @property
    def takes_input(self) -> bool:
        return True

    @property
    def is_under_way(self) -> bool:
        """It goes on by itself, with no press."""
        return False

    @property
    def holds_visit(self) -> bool:
        """A visit whose time is up waits for it, as for a round in play."""
        return False

    @property
    def is_between_rounds(self) -> bool:
        """A reminder of the time played may interrupt it now."""
        return False

    @property
    def open_actions(self) -> Collection[Action]:
        """Their buttons are lit, unless `refusal` has a reason against one."""
        return ()

    @property
    def takes_chips(self) -> bool:
        return False

    @property
    def wants_move(self) -> bool:
        return self.seat.in_round and any(action in MOVES for action in self.open_actions)

    def begin(self, table: Table) -> None:
        """A subclass also lays out the felt."""
        self.table = table

    def answers(self, action: Action) -> bool:
        """Whether a press gets any response, be it only a refusal."""
        return action in MOVES and self.wants_move

    def refusal(self, action: Action) -> Refusal | None:
        seat = self.seat
        if action in MOVES:
            return seat.move_refusal(MOVES[action])
        if action in (Action.UNDO, Action.CLEAR):
            return seat.take_back_refusal()
        if action is Action.TOP_UP:
            return seat.between_rounds_refusal()
        return seat.deal_refusal() if action is Action.DEAL else seat.repeat_refusal()

    def act(self, action: Action) -> None:
        """Called only for an action that it answers and does not refuse."""
        raise NotImplementedError

    def note_hint(self) -> None:
        """The player is being shown the best move."""
        self.hinted = self.seat.round

    def leave(self) -> None:
        """Another activity is about to begin."""

    def _pin(self, remark: Remark | None) -> None:
        self.pinned = remark
        self.table.tell(None)
        self.table.refresh()
