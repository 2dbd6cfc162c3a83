"""Carries out an action at a seat and shows it, for every activity in which cards are played."""

from collections.abc import Callable, Sequence

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import LONG_GUARD, SHORT_GUARD, Table
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.rules import CHIPS, Rules
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.chips import Flight, Place, flight
from blackjack_mania.playback.choreography import steps
from blackjack_mania.playback.snapshot import Phase, Snapshot
from blackjack_mania.playback.step import Step
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line


def show_spot(table: Table, seat: Seat, sound: Effect, flights: tuple[Flight, ...]) -> None:
    """The chips on the spots have changed. That is no bounce, so it ends the guard."""
    now = table.snapshot
    line = None if now.phase is Phase.BETTING else Line.BETS
    staked = _at(seat.rules, now.betting(seat.purse, *seat.stakes), seat)._replace(stake=seat.stake)
    table.play([Step(staked, sound=sound, line=line, flights=flights)], guard=0)


def flights_between(before: Sequence[int], after: Sequence[int], home: Place) -> tuple[Flight, ...]:
    """The chips that turn one set of stakes into another. Those that leave go to `home`."""
    flights: tuple[Flight, ...] = ()
    for spot, (old, new) in enumerate(zip(before, after, strict=True)):
        flights += flight(Place.SPOT, home, old - new, spot)
        flights += flight(Place.PURSE, Place.SPOT, new - old, spot)
    return flights


def take_back(table: Table, seat: Seat, action: Action) -> None:
    """Undo or Clear."""
    before = seat.stakes
    if action is Action.UNDO:
        seat.undo()
    else:
        seat.clear()
    to_rack = action is Action.UNDO and sum(before) - sum(seat.stakes) in CHIPS
    flights = flights_between(before, seat.stakes, Place.RACK if to_rack else Place.PURSE)
    show_spot(table, seat, Effect.CHIP_FELT if to_rack else Effect.SWEEP, flights)


def advance(
    table: Table, seat: Seat, action: Action, saved: Callable[[], object] = lambda: None
) -> None:
    """Deal, Repeat or a move. `saved` is called once it is recorded, before anything shows."""
    meaning = _meaning(seat)
    happened = _carry_out(seat, action)
    saved()
    assert seat.round is not None
    same_choice = seat.in_round and _meaning(seat) == meaning
    shown = steps(_at(seat.round.rules, table.snapshot, seat), happened)
    table.play(shown, SHORT_GUARD if same_choice else LONG_GUARD)


def _at(rules: Rules, now: Snapshot, seat: Seat) -> Snapshot:
    """A resumed round may have been at another table, which had another shoe."""
    if rules == now.rules:
        return now
    return now._replace(rules=rules, shoe=full_shoe(rules.decks) if seat.shoe else None)


def _carry_out(seat: Seat, action: Action) -> list[Event]:
    if action in MOVES:
        return seat.play(MOVES[action])
    return seat.deal() if action is Action.DEAL else seat.repeat()


def _meaning(seat: Seat) -> object:
    """While this stays the same, each button asks the same question about the same box."""
    played = seat.round
    return played and (played.phase, played.active, len(played.boxes))
