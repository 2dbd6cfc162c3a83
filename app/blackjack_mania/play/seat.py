"""Stakes, moves and top-ups, each recorded before it takes effect."""

from collections.abc import Callable, Sequence
from typing import Protocol

from blackjack_mania.engine.cards import total
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import (
    MAXIMUM_STAKE,
    MINIMUM_STAKE,
    TOP_UP,
    Move,
    Phase,
    Refusal,
    Rules,
    refuse_if,
    stake_refusal,
    stakes_refusal,
)
from blackjack_mania.engine.shoe import LastingShoe, Shoe, full_shoe
from blackjack_mania.play.spots import MIDDLE, Spots, by_spot, for_round
from blackjack_mania.system.clock import Clock


class Ledger(Protocol):
    """Where a table keeps its money. A write that raises has changed nothing."""

    @property
    def purse(self) -> int:
        """Less whatever an unfinished round has staked."""

    @property
    def last_stakes(self) -> tuple[int, ...]:
        """As in `Round.stakes`. It is empty before the first round."""

    def unfinished_round(self) -> Round | None: ...

    def record(self, played: Round, time: float) -> None:
        """Store a new round, or the unfinished one as it now stands."""

    def top_up(self, amount: int, time: float) -> None: ...


class Seat:
    least_stake, most_stake = MINIMUM_STAKE, MAXIMUM_STAKE

    def __init__(
        self,
        ledger: Ledger,
        shoe: Shoe,
        clock: Clock,
        budget: Callable[[], int | None] = lambda: None,
        *,
        rules: Rules,
        stored_shoe: Callable[[Rules], LastingShoe | None] | None = None,
    ) -> None:
        """Without `stored_shoe`, every round is dealt from a full shoe whatever the rules."""
        self._ledger = ledger
        self._shoe = shoe
        self._clock = clock
        self._budget = budget
        self._rules = rules
        self._spots = Spots()
        self._stored_shoe = stored_shoe
        self.stand_on_21 = False
        self.ramp_stake: int | None = None  # For the next deal, as in `Round`.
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
    def shoe(self) -> LastingShoe | None:
        """As the last finished round left it. None if every round has a full shoe."""
        if not (self._stored_shoe and self._rules.penetration):
            return None
        return self._stored_shoe(self._rules) or LastingShoe(full_shoe(self._rules.decks))

    @property
    def has_begun_shoe(self) -> bool:
        return (shoe := self.shoe) is not None and not shoe.left.is_full

    @property
    def funds(self) -> int:
        """The most that the next round may stake."""
        budget = self._budget()
        return self._ledger.purse if budget is None else min(budget, self._ledger.purse)

    @property
    def stakes(self) -> tuple[int, ...]:
        """What lies on each spot, from the left."""
        return self._spots.amounts

    @property
    def stake(self) -> int:
        return sum(self.stakes)

    @property
    def last_stakes(self) -> tuple[int, ...]:
        """The last round's, for each spot."""
        return by_spot(self._ledger.last_stakes)

    @property
    def purse(self) -> int:
        """What the purse field shows: the chips on the spots are left out."""
        return self._ledger.purse - self.stake

    def between_rounds_refusal(self) -> Refusal | None:
        """For whatever must wait until the round is over, such as a top-up or a new table."""
        return Refusal.ROUND_IN_PROGRESS if self.in_round else None

    def stake_refusal(self, cents: int, spot: int = MIDDLE) -> Refusal | None:
        """Why this amount cannot be that spot's whole stake now."""
        return (
            self.between_rounds_refusal()
            or stake_refusal(cents, cents)
            or self._stakes_refusal(self._spots.amounts_with(spot, cents))
        )

    def chip_refusal(self, chip: int, spot: int | None = None) -> Refusal | None:
        """With no spot given, why the chip cannot go on any."""
        if spot is None:
            spot = self.stakes.index(min(self.stakes)) if self._rules.spots > 1 else MIDDLE
        return self.stake_refusal(self.stakes[spot] + chip, spot)

    def take_back_refusal(self) -> Refusal | None:
        return self.between_rounds_refusal() or (None if self.stake else Refusal.SPOT_EMPTY)

    def deal_refusal(self) -> Refusal | None:
        return self.take_back_refusal() or self._stakes_refusal(self.stakes)

    def repeat_refusal(self) -> Refusal | None:
        if self.in_round:
            return Refusal.ROUND_IN_PROGRESS
        if self.stake:
            return Refusal.SPOT_TAKEN
        stakes = self.last_stakes
        return self._stakes_refusal(stakes) if any(stakes) else Refusal.NOTHING_TO_REPEAT

    def move_refusal(self, move: Move) -> Refusal | None:
        return Refusal.NO_ROUND if self.round is None else self.round.refusal(move)

    def place(self, chip: int, spot: int = MIDDLE) -> None:
        self.set_stake(self.stakes[spot] + chip, spot)

    def set_stake(self, cents: int, spot: int = MIDDLE) -> None:
        """Replace what lies on the spot. One `undo` brings that back."""
        refuse_if(self.stake_refusal(cents, spot))
        self._spots.set(spot, cents)
        self.round = None

    def undo(self) -> None:
        """Take back the last chip or typed amount, wherever it lies."""
        refuse_if(self.take_back_refusal())
        self._spots.undo()

    def clear(self) -> None:
        refuse_if(self.take_back_refusal())
        self._spots.clear()

    def change_rules(self, rules: Rules) -> None:
        """Move to another table, between rounds. Chips come along if it has their spot."""
        refuse_if(self.between_rounds_refusal())
        self._rules = rules
        if rules.spots == 1:
            self._spots.keep_middle()

    def top_up(self) -> None:
        refuse_if(self.between_rounds_refusal())
        self._ledger.top_up(TOP_UP, self._clock.now())

    def deal(self) -> list[Event]:
        refuse_if(self.deal_refusal())
        return self._start(self.stakes)

    def repeat(self) -> list[Event]:
        refuse_if(self.repeat_refusal())
        return self._start(self.last_stakes)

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
        self._spots.clear()

    def _stakes_refusal(self, amounts: Sequence[int]) -> Refusal | None:
        return stakes_refusal(
            for_round(amounts), self._ledger.purse, self._budget(), self._rules.spots
        )

    def _start(self, amounts: Sequence[int]) -> list[Event]:
        stakes, purse, shoe = for_round(amounts), self._ledger.purse, self.shoe
        left = shoe.to_deal if shoe else None
        # Several spots cannot share less than the table's minimum on each.
        least = MINIMUM_STAKE * sum(map(bool, stakes))
        ramp_stake = None if self.ramp_stake is None else max(self.ramp_stake, least)
        dealt = Round(stakes, purse, self._shoe, self._rules, self._budget(), left, ramp_stake)
        events = self._commit(dealt, 0, 0)
        self._spots.clear()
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
