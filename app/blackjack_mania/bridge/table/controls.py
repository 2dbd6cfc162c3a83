"""Which of the player's controls are ready, worked out from the activity alone."""

from typing import NamedTuple

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import Activity, Mode
from blackjack_mania.engine.rules import (
    CHIPS,
    MAXIMUM_STAKE,
    MINIMUM_STAKE,
    MOST_SPOTS,
    Move,
    Refusal,
)
from blackjack_mania.engine.tables import TableName
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.snapshot import Phase


class Controls(NamedTuple):
    mode: Mode = Mode.LIVE
    table: TableName | None = TableName.MANIA  # Where the real game goes on. The felt may differ.
    offered: Phase = Phase.BETTING  # Whose buttons are on show.
    ready: tuple[Action, ...] = ()  # A press on exactly these would count now.
    ready_chips: tuple[int, ...] = ()
    largest_chips: tuple[int, ...] = ()  # The largest that each spot would take now, or 0.
    may_type_stake: bool = False
    waiting: bool = False  # No press would count, as cards move or a guard runs.
    offer: int = 0  # Insurance's cost, or even money's return.
    broke: bool = False
    limited: bool = False  # The daily loss limit allows no stake.
    changes_table: bool = False  # The round that has just ended was resumed at another.
    least_stake: int = MINIMUM_STAKE
    most_stake: int = MAXIMUM_STAKE


def controls_of(
    activity: Activity, table: TableName | None, guarded: bool, takes_chips: bool
) -> Controls:
    seat, played = activity.seat, activity.seat.round
    actions = () if guarded else activity.open_actions
    chips = CHIPS if takes_chips else ()
    is_staking = activity.mode is Mode.LIVE and not seat.stake
    smallest = seat.chip_refusal(MINIMUM_STAKE) if is_staking else None
    return Controls(
        mode=activity.mode,
        table=table,
        ready=tuple(action for action in actions if activity.refusal(action) is None),
        offered=Phase(played.phase) if played and activity.wants_move else Phase.BETTING,
        ready_chips=tuple(chip for chip in chips if seat.chip_refusal(chip) is None),
        largest_chips=tuple(
            max((chip for chip in chips if seat.chip_refusal(chip, spot) is None), default=0)
            for spot in range(MOST_SPOTS)
        ),
        may_type_stake=takes_chips and not seat.in_round,
        waiting=guarded,
        offer=(played.cost(Move.YES) or played.active_stake * 2) if played else 0,
        broke=smallest is Refusal.NO_FUNDS,
        limited=smallest is Refusal.LOSS_LIMIT,
        changes_table=played is not None and played.rules != seat.rules,
        least_stake=seat.least_stake,
        most_stake=seat.most_stake,
    )


def waiting_controls(shown: Controls, seat: Seat) -> Controls:
    """While cards move, the seat is ahead of the felt, and asking it would give the result away."""
    answered = shown.offered in (Phase.INSURANCE, Phase.EVEN_MONEY)
    offered = Phase.PLAYING if answered else shown.offered
    waiting = Controls(shown.mode, shown.table, offered, waiting=True)
    return waiting._replace(least_stake=seat.least_stake, most_stake=seat.most_stake)
