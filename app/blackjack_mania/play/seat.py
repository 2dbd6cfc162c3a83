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
    Rules,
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
        *,
        rules: Rules,
    ) -> None:
        self._ledger = ledger
        self._shoe = shoe
        self._clock = clock
        self._budget = budget
        self._rules = rules
        self._replaced: list[list[int]] = []  # What lay on the spot before each `set_stake`.
        self.stand_on_21 = False
        self.spot: list[int] = []  # Chips in the order placed. The first may be any typed amount.
        self.round = ledger.unfinished_round()
        self.apply_budget()

    @property
    def in_round(self) -> bool:
        return self.round is not None and not self.round.finished

    @property
    def rules(self) -> Rules:
        """Those of the unfinished round, or else those of the next deal."""
        return self.round.rules if self.round is not None and self.in_round else self._rules

    @property
    def stake(self) -> int:
        """What lies on the spot."""
        return sum(self.spot)

    @property
    def last_stake(self) -> int | None:
        return self._ledger.last_stake

    @property
    def purse(self) -> int:
        """What the purse field shows: the chips on the spot are left out."""
        return self._ledger.purse - self.stake

    def between_rounds_refusal(self) -> Refusal | None:
        """For whatever must wait until the round is over, such as a top-up or a new table."""
        return Refusal.ROUND_IN_PROGRESS if self.in_round else None

    def stake_refusal(self, cents: int) -> Refusal | None:
        """Why this amount cannot be the whole stake now."""
        return self.between_rounds_refusal() or stake_refusal(
            cents, self._ledger.purse, self._budget()
        )

    def chip_refusal(self, chip: int) -> Refusal | None:
        return self.stake_refusal(self.stake + chip)

    def take_back_refusal(self) -> Refusal | None:
        return self.between_rounds_refusal() or (None if self.spot else Refusal.SPOT_EMPTY)

    def deal_refusal(self) -> Refusal | None:
        return self.take_back_refusal() or self.stake_refusal(self.stake)

    def repeat_refusal(self) -> Refusal | None:
        if self.in_round:
            return Refusal.ROUND_IN_PROGRESS
        if self.spot:
            return Refusal.SPOT_TAKEN
        stake = self.last_stake
        return Refusal.NOTHING_TO_REPEAT if stake is None else self.stake_refusal(stake)

    def move_refusal(self, move: Move) -> Refusal | None:
        return Refusal.NO_ROUND if self.round is None else self.round.refusal(move)

    def place(self, chip: int) -> None:
        refuse_if(self.chip_refusal(chip))
        self.spot.append(chip)
        self.round = None

    def set_stake(self, cents: int) -> None:
        """Replace what lies on the spot. One `undo` brings that back."""
        refuse_if(self.stake_refusal(cents))
        self._replaced.append(self.spot)
        self.spot = [cents]
        self.round = None

    def undo(self) -> int:
        """Take back the last chip or typed amount, and return it."""
        refuse_if(self.take_back_refusal())
        taken = self.spot.pop()
        if not self.spot and self._replaced:
            self.spot = self._replaced.pop()
        return taken

    def clear(self) -> None:
        refuse_if(self.take_back_refusal())
        self._empty_spot()

    def change_rules(self, rules: Rules) -> None:
        """Move to another table, between rounds. The chips on the spot come along."""
        refuse_if(self.between_rounds_refusal())
        self._rules = rules

    def top_up(self) -> None:
        refuse_if(self.between_rounds_refusal())
        self._ledger.top_up(TOP_UP, self._clock.now())

    def deal(self) -> list[Event]:
        refuse_if(self.deal_refusal())
        return self._start(self.stake)

    def repeat(self) -> list[Event]:
        refuse_if(self.repeat_refusal())
        assert self.last_stake is not None
        return self._start(self.last_stake)

    def play(self, move: Move) -> list[Event]:
        refuse_if(self.move_refusal(move))
        assert self.round is not None
        trial = self.round.copy()
        trial.play(move, self._shoe)
        return self._commit(trial, len(self.round.cards), len(self.round.events))

    def apply_budget(self) -> None:
        """A loss limit tightened in mid-round holds for the rest of that round too."""
        budget = self._budget()
        if self.round is not None and budget is not None:
            self.round.tighten(budget)

    def abandon(self) -> None:
        """Finish for a player who has left: decline the question, and stand."""
        while self.round is not None and not self.round.finished:
            self.play(Move.STAND if self.round.phase is Phase.PLAYING else Move.NO)
        self._empty_spot()

    def _empty_spot(self) -> None:
        self.spot.clear()
        self._replaced.clear()

    def _start(self, stake: int) -> list[Event]:
        dealt = Round([stake], self._ledger.purse, self._shoe, self._rules, self._budget())
        events = self._commit(dealt, 0, 0)
        self._empty_spot()
        return events

    def _commit(self, trial: Round, known_cards: int, known_events: int) -> list[Event]:
        while (
            self.stand_on_21
            and trial.phase is Phase.PLAYING
            and total(trial.active_box.cards).best == 21
        ):
            trial.play(Move.STAND, self._shoe)
        try:
            self._ledger.record(trial, self._clock.now())
        except Exception:
            self._shoe.put_back(trial.cards[known_cards:])
            raise
        self.round = trial
        return trial.events[known_events:]
