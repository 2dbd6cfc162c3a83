"""The count at the table, and the counter's own settings."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.counting.ladders import UNITS, UNITS_STAKED, stepped
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.count import Count
from blackjack_mania.play.settings import CoachMode, CountShown
from blackjack_mania.playback.snapshot import Phase
from blackjack_mania.session.notices import Notice

_PEEK_SECONDS = 5


class CounterState(NamedTuple):
    can_count: bool = False  # The player's table has a lasting shoe.
    is_counting: bool = False  # And the real game is on the felt.
    is_shown: bool = False
    next_stake: int | None = None  # What the ramp calls for, between rounds.


class Counter(ViewModel[CounterState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(CounterState(), parent)
        self._parts = parts
        self._preferences = parts.preferences
        self._peek = Alarm(parts.session.clock, self._refresh, self)
        for moment in (parts.preferences.changed, parts.game.changed, parts.stage.settled):
            moment.connect(self._refresh)
        parts.game.live.dealt.connect(self._judge_stake)
        self._refresh()

    @slot
    def switch_to(self, counting: bool) -> None:
        """It is the coach who judges, so counting wakes a coach that is off."""
        if counting and self._preferences.state.coach is CoachMode.OFF:
            self._preferences.edit("coach", CoachMode.MISTAKES)
        self._preferences.edit("counting", counting)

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

    def _refresh(self) -> None:
        game, settings = self._parts.game, self._preferences.state
        can_count = bool(game.live.seat.rules.penetration)
        is_counting = can_count and settings.counting and game.is_live
        is_peeking = settings.count_shown is CountShown.PEEKED and self._peek.active
        is_shown = is_counting and (settings.count_shown is CountShown.ALWAYS or is_peeking)
        # Only once the felt has caught up, or the stake would tell of cards still to be turned.
        at_rest = game.takes_input and game.place.snapshot.phase in (Phase.BETTING, Phase.FINISHED)
        stake = game.live.ramp_stake if is_shown and at_rest else None
        self.show(CounterState(can_count, is_counting, is_shown, stake))

    def _judge_stake(self) -> None:
        played = self._parts.game.live.seat.round
        is_coached = self._preferences.state.coach is not CoachMode.OFF
        if played and is_coached and played.ramp_stake not in (None, played.stake):
            count = Count.of(played.left).true
            self._parts.notices.tell(Notice.OFF_RAMP, f"{count} {played.ramp_stake}")
