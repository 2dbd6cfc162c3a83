"""Stakes, moves and top-ups, each recorded before it takes effect."""

from collections.abc import Callable
from typing import Protocol

from blackjack_mania.engine.cards import total
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import (
    TOP_UP,
    Move,
    Phase,
    Refusal,
    refuse_if,
    stake_refusal,
)
from blackjack_mania.engine.shoe import Shoe
from blackjack_mania.system.clock import Clock


class Ledger(Protocol):
    """Where a table keeps its money. A write that raises has changed nothing."""

    @property
    def purse(self) -> int:
        """Less whatever an unfinished round has staked."""

    @property
    def last_stake(self) -> int | None: ...

    def unfinished_round(self) -> Round | None: ...

    def record(self, played: Round, time: float) -> None:
        """Store a new round, or the unfinished one as it now stands."""

    def top_up(self, amount: int, time: float) -> None: ...


class Seat:
    def __init__(
        self,
        ledger: Ledger,
        shoe: Shoe,
        clock: Clock,
        budget: Callable[[], int | None] = lambda: None,
    ) -> None:
        self._ledger = ledger
        self._shoe = shoe
        self._clock = clock
        self._budget = budget
        self.stand_on_21 = False
        self.spot: list[int] = []
        self.round = ledger.unfinished_round()
        self.apply_budget()

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.finished

    @property
    def purse(self) -> int:
        """What the purse field shows: the chips on the spot are left out."""
        return self._ledger.purse - sum(self.spot)

    def top_up_refusal(self) -> Refusal | None:
        return Refusal.ROUND_IN_PROGRESS if self.in_round else None

    def chip_refusal(self, chip: int) -> Refusal | None:
        return self.top_up_refusal() or self._stake_refusal(sum(self.spot) + chip)

    def take_back_refusal(self) -> Refusal | None:
        return self.top_up_refusal() or (None if self.spot else Refusal.SPOT_EMPTY)

    def deal_refusal(self) -> Refusal | None:
        return self.take_back_refusal() or self._stake_refusal(sum(self.spot))

    def repeat_refusal(self) -> Refusal | None:
        if self.in_round:
            return Refusal.ROUND_IN_PROGRESS
        if self.spot:
            return Refusal.SPOT_TAKEN
        stake = self._ledger.last_stake
        return Refusal.NOTHING_TO_REPEAT if stake is None else self._stake_refusal(stake)

    def move_refusal(self, move: Move) -> Refusal | None:
        return Refusal.NO_ROUND if self.round is None else self.round.refusal(move)

    def place(self, chip: int) -> None:
        refuse_if(self.chip_refusal(chip))
        self.spot.append(chip)
        self.round = None

    def undo(self) -> int:
        refuse_if(self.take_back_refusal())
        return self.spot.pop()

    def clear(self) -> None:
        refuse_if(self.take_back_refusal())
        self.spot.clear()

    def top_up(self) -> None:
        refuse_if(self.top_up_refusal())
        self._ledger.top_up(TOP_UP, self._clock.now())

    def deal(self) -> list[Event]:
        refuse_if(self.deal_refusal())
        return self._start(sum(self.spot))

    def repeat(self) -> list[Event]:
        refuse_if(self.repeat_refusal())
        assert self._ledger.last_stake is not None
        return self._start(self._ledger.last_stake)

    def play(self, move: Move) -> list[Event]:
        refuse_if(self.move_refusal(move))
        assert self.round is not None
        trial = self.round.copy()
        trial.play(move, self._shoe)
        return self._commit(trial, len(self.round.cards), len(self.round.events))

    def apply_budget(self) -> None:
        """A loss limit tightened in mid-round holds for the rest of that round too."""
        played, budget = self.round, self._budget()
        if played is not None and not played.finished and budget is not None:
            allowed = max(played.staked, budget)  # So that the moves made still replay.
            played.budget = min(allowed, played.budget or allowed)

    def abandon(self) -> None:
        """Finish for a player who has left: decline the question, and stand."""
        while self.round is not None and not self.round.finished:
            self.play(Move.STAND if self.round.phase is Phase.PLAYING else Move.NO)
        self.spot.clear()

    def _stake_refusal(self, stake: int) -> Refusal | None:
        return stake_refusal(stake, self._ledger.purse, self._budget())

    def _start(self, stake: int) -> list[Event]:
        events = self._commit(Round(stake, self._ledger.purse, self._shoe, self._budget()), 0, 0)
        self.spot.clear()
        return events

    def _commit(self, trial: Round, known_cards: int, known_events: int) -> list[Event]:
        while (
            self.stand_on_21
            and trial.phase is Phase.PLAYING
            and total(trial.boxes[trial.active].cards).best == 21
        ):
            trial.play(Move.STAND, self._shoe)
        try:
            self._ledger.record(trial, self._clock.now())
        except Exception:
            self._shoe.put_back(trial.cards[known_cards:])
            raise
        self.round = trial
        return trial.events[known_events:]
