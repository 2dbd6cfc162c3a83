"""The count at the table, and the counter's own settings."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.dealing import flights_between, show_spot
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.counting.ladders import UNITS, UNITS_STAKED, stepped
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.count import Count
from blackjack_mania.play.settings import CoachMode, CountShown
from blackjack_mania.playback.chips import Place
from blackjack_mania.playback.snapshot import Phase
from blackjack_mania.session.notices import Notice
from blackjack_mania.sound.effects import Effect

_PEEK_SECONDS = 5


class CounterState(NamedTuple):
    can_count: bool = False  # The player's table has a lasting shoe.
    is_counting: bool = False  # And the real game is on the felt.
    is_shown: bool = False  # Also, until the deal, to a player who joins in mid-shoe.
    next_stake: int | None = None  # What the ramp calls for, between rounds.


class Counter(ViewModel[CounterState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(CounterState(), parent)
        self._parts = parts
        self._preferences = parts.preferences
        self._peek = Alarm(parts.session.clock, self._refresh, self)
        self._has_followed = False
        parts.session.sitting_began.connect(self._lose_track)
        for moment in (parts.preferences.changed, parts.game.changed, parts.stage.settled):
            moment.connect(self._refresh)
        parts.game.live.dealt.connect(self._follow_deal)
        self._refresh()

    @slot
    def switch_to(self, counting: bool) -> None:
        """It is the coach who judges, so counting wakes a coach that is off."""
        if counting and self._preferences.state.coach is CoachMode.OFF:
            self._preferences.edit("coach", CoachMode.MISTAKES)
        self._has_followed = False
        self._preferences.edit("counting", counting)

    @slot
    def lay_stake(self) -> bool:
        """Puts the ramp's stake on the spot. Returns False if there is none to lay."""
        game, cents, spot = self._parts.game, self.state.next_stake, self._parts.staking.state.spot
        seat, before = game.seat, game.seat.stakes
        if not (cents and game.takes_chips) or any(before[:spot] + before[spot + 1 :]):
            return False
        if cents != seat.stake and game.allows(seat.stake_refusal(cents, spot)):
            seat.set_stake(cents, spot)
            flights = flights_between(before, seat.stakes, Place.PURSE)
            show_spot(game.place, seat, Effect.CHIP_FELT, flights)
        return True

    @slot
    def peek(self) -> None:
        if self._preferences.state.count_shown is CountShown.PEEKED:
            self._peek.start(_PEEK_SECONDS)
            self._refresh()

    @slot
    def step_unit(self, steps: int) -> None:
        self._preferences.edit("unit", stepped(self._preferences.state.unit, steps, UNITS))

    @slot
    def step_ramp(self, place: int, steps: int) -> None:
        """A ramp never falls as the count rises, so a step takes its neighbours along."""
        ramp = self._preferences.state.ramp
        units = stepped(ramp[place], steps, UNITS_STAKED)
        lower, higher = (min(it, units) for it in ramp[:place]), ramp[place + 1 :]
        self._preferences.edit("ramp", (*lower, units, *(max(it, units) for it in higher)))

    def _lose_track(self) -> None:
        self._has_followed = False
        self._refresh()

    def _refresh(self) -> None:
        game, settings = self._parts.game, self._preferences.state
        can_count = bool(game.live.seat.rules.penetration)
        is_counting = can_count and settings.counting and game.is_live
        is_peeking = settings.count_shown is CountShown.PEEKED and self._peek.active
        joins = is_counting and not self._has_followed and game.live.seat.has_begun_shoe
        is_shown = is_counting and (
            settings.count_shown is CountShown.ALWAYS or is_peeking or joins
        )
        # Only once the felt has caught up, or the stake would tell of cards still to be turned.
        at_rest = game.takes_input and game.place.snapshot.phase in (Phase.BETTING, Phase.FINISHED)
        stake = game.live.ramp_stake if is_shown and at_rest else None
        self.show(CounterState(can_count, is_counting, is_shown, stake))

    def _follow_deal(self) -> None:
        self._has_followed = True
        self._refresh()
        played = self._parts.game.live.seat.round
        is_coached = self._preferences.state.coach is not CoachMode.OFF
        if played and is_coached and played.ramp_stake not in (None, played.stake):
            count = Count.of(played.left).true
            self._parts.notices.tell(Notice.OFF_RAMP, f"{count} {played.ramp_stake}")
