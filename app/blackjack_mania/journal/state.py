"""The running totals. The game and the full check update them with the same two methods."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.journal.rows import RoundRow, numbers_in


class Change(StrEnum):
    OPENING = "opening"
    TOP_UP = "top-up"
    VISIT_BEGUN = "visit-begun"
    VISIT_ENDED = "visit-ended"


class PurseChange(NamedTuple):
    """Anything but a round that moves the purse."""

    id: int
    time: float
    after_round: int
    kind: str
    amount: int


class Visit(NamedTuple):
    id: int
    first_round_id: int
    started: float


class Meters(NamedTuple):
    visits: int = 0
    rounds: int = 0
    initial_stakes: int = 0
    staked: int = 0
    returned: int = 0

    @classmethod
    def total(cls, parts: Iterable["Meters"]) -> "Meters":
        return cls(*map(sum, zip(*parts, strict=True)))


class DesktopPlay(NamedTuple):
    """The finished rounds that were no part of a terminal's visit."""

    rounds: int
    loss: int  # Staked less returned.


class State(NamedTuple):
    purse: int = 0
    last_stake: int | None = None
    rounds: int = 0  # Finished ones.
    unfinished: int = 0  # 1 while a round is on the table.
    purse_changes: int = 0
    # Schema version 2 added these.
    visits: int = 0
    initial_stakes: int = 0
    staked: int = 0
    returned: int = 0
    visit_first_round: int | None = None
    visit_started: float | None = None
    desktop_purse: int = 0  # The desktop's purse waits here during a visit.
    desktop_last_stake: int | None = None
    # Schema version 3 added these.
    desktop_rounds: int = 0
    desktop_loss: int = 0
    # Schema version 4 added these. They are set only after a round with more than one spot.
    last_spots: str | None = None
    desktop_last_spots: str | None = None

    @property
    def last_stakes(self) -> tuple[int, ...]:
        if self.last_spots:
            return numbers_in(self.last_spots)
        return (self.last_stake,) if self.last_stake else ()

    @property
    def visit(self) -> Visit | None:
        if self.visit_first_round is None or self.visit_started is None:
            return None
        return Visit(self.visits, self.visit_first_round, self.visit_started)

    @property
    def meters(self) -> Meters:
        return Meters(self.visits, self.rounds, self.initial_stakes, self.staked, self.returned)

    @property
    def visit_id(self) -> int | None:
        return None if self.visit_started is None else self.visits

    def next_change(self, kind: Change, amount: int, time: float) -> PurseChange:
        return PurseChange(self.purse_changes + 1, float(time), self.rounds, kind.value, amount)

    def after_round(self, row: RoundRow, finished: bool) -> "State":
        if not finished:
            return self._replace(
                purse=row.purse, last_stake=row.stake, last_spots=row.stakes, unfinished=1
            )
        on_desktop = row.visit is None
        return self._replace(
            purse=row.purse,
            last_stake=row.stake,
            last_spots=row.stakes,
            unfinished=0,
            rounds=self.rounds + 1,
            initial_stakes=self.initial_stakes + row.stake,
            staked=self.staked + row.staked,
            returned=self.returned + row.returned,
            desktop_rounds=self.desktop_rounds + on_desktop,
            desktop_loss=self.desktop_loss + on_desktop * (row.staked - row.returned),
        )

    def after_change(self, change: PurseChange) -> "State":
        state = self._replace(purse_changes=self.purse_changes + 1)
        if change.kind == Change.VISIT_ENDED:
            return state._without_visit()
        if change.kind == Change.VISIT_BEGUN:
            state = state._without_visit()
            return state._replace(
                purse=change.amount,
                last_stake=None,
                last_spots=None,
                visits=state.visits + 1,
                visit_first_round=state.rounds + 1,
                visit_started=change.time,
                desktop_purse=state.purse,
                desktop_last_stake=state.last_stake,
                desktop_last_spots=state.last_spots,
            )
        return state._replace(purse=state.purse + change.amount)

    def _without_visit(self) -> "State":
        if self.visit is None:
            return self
        return self._replace(
            purse=self.desktop_purse,
            last_stake=self.desktop_last_stake,
            last_spots=self.desktop_last_spots,
            visit_first_round=None,
            visit_started=None,
        )
