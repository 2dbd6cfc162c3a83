"""The real game, played from the purse and saved in the journal."""

from collections.abc import Callable, Collection

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import LONG_GUARD, Activity, Coaching, Mode, Table
from blackjack_mania.activities.dealing import advance, take_back
from blackjack_mania.engine.count import Count, stake_at
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Refusal
from blackjack_mania.play.seat import Seat
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.playback.choreography import final_snapshot
from blackjack_mania.playback.snapshot import Snapshot
from blackjack_mania.playback.step import Step
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session
from blackjack_mania.session.settings import SettingsInForce
from blackjack_mania.sound.effects import Effect
from blackjack_mania.system.hooks import Hook


class LivePlay(Activity):
    """There is one for the whole run. It plays at the seat of whoever is sitting."""

    name = "live"
    mode = Mode.LIVE
    coaching = Coaching.BY_SETTING

    def __init__(self, session: Session, settings: SettingsInForce) -> None:
        self.moved: Hook[[Round, Move]] = Hook()  # The round as it stood, and the move made in it.
        self.dealt: Hook[[]] = Hook()
        # It may show something that is due before the next round, and then says so.
        self.holds_deal: Callable[[], bool] = lambda: False
        self.is_last_round = False  # A terminal's visit is over once the round in play is.
        self._session = session
        self._settings = settings
        self._next_deal_at = 0.0
        self._helped_round: int | None = None

    @property
    def seat(self) -> Seat:
        return self._session.sitting.seat

    @property
    def only_spot(self) -> int | None:
        return MIDDLE if self.seat.rules.spots == 1 else None

    @property
    def is_between_rounds(self) -> bool:
        return not self.seat.in_round

    @property
    def open_actions(self) -> Collection[Action]:
        return tuple(filter(self.answers, Action))

    @property
    def takes_chips(self) -> bool:
        return not self.is_last_round

    @property
    def ramp_stake(self) -> int | None:
        """What the ramp calls for next, on all spots together. None unless the player counts."""
        settings, seat = self._settings.state, self.seat
        if not (settings.counting and (shoe := seat.shoe)):
            return None
        return stake_at(Count.of(shoe.to_deal).true, settings.ramp, settings.unit, seat.funds)

    def begin_sitting(self) -> None:
        self._next_deal_at, self._helped_round = 0.0, None

    def begin(self, table: Table) -> None:
        super().begin(table)
        seat, played = self.seat, self.seat.round
        can, journal = self._session.capabilities, self._session.journal
        if can.has_visits and journal and not (journal.visit or seat.in_round):
            # Between visits, a terminal's table is laid for the next visitor.
            table.cut_to(Snapshot(rules=seat.rules).betting(can.visitors_purse, 0))
        elif played is None:
            left = seat.shoe.left if seat.shoe else None
            table.cut_to(Snapshot(rules=seat.rules, shoe=left).betting(seat.purse, *seat.stakes))
        else:
            left = played.left if played.rules.penetration else None
            empty = Snapshot(played.purse_before, rules=played.rules, shoe=left)
            dealt = final_snapshot(empty, played.events)
            # Until the round ends, the purse shows nothing of what a settled spot has returned.
            table.cut_to(dealt if seat.in_round else dealt._replace(purse=seat.purse))

    def answers(self, action: Action) -> bool:
        if action is Action.TOP_UP and not self._session.capabilities.may_top_up:
            return False
        return action in MOVES or not self.is_last_round

    def refusal(self, action: Action) -> Refusal | None:
        deals = action in (Action.DEAL, Action.REPEAT)
        too_soon = deals and self._session.clock.monotonic() < self._next_deal_at
        return super().refusal(action) or (Refusal.TOO_SOON if too_soon else None)

    def act(self, action: Action) -> None:
        seat, before = self.seat, self.seat.round
        seat.stand_on_21 = self._settings.state.stand_on_21
        if action in (Action.DEAL, Action.REPEAT):
            if self.holds_deal():
                return
            seat.ramp_stake = self.ramp_stake
        if action is Action.TOP_UP:
            self._top_up()
        elif action in (Action.UNDO, Action.CLEAR):
            take_back(self.table, seat, action)
        elif self._session.attempt(lambda: advance(self.table, seat, action, self._count_round)):
            if before is not None and action in MOVES:
                self.moved.emit(before, MOVES[action])
                return
            self.dealt.emit()
            if least := self._session.capabilities.min_round_seconds:
                self._next_deal_at = self._session.clock.monotonic() + least
                self.table.refresh_in(least)
                self.table.refresh()

    def note_hint(self) -> None:
        super().note_hint()
        self.note_help()

    def note_help(self) -> None:
        """The player has seen the answer, so this round says nothing of what they know."""
        from blackjack_mania.coaching.learn.advised import KEY, AdvisedRounds

        session = self._session
        if session.journal and self.seat.in_round:
            round_id = session.journal.last_round_id + 1
            if round_id != self._helped_round:
                self._helped_round = round_id
                session.save_value(KEY, AdvisedRounds.read(session.journal).text_with(round_id))

    def _count_round(self) -> None:
        if (played := self.seat.round) is not None and played.finished:
            self._session.finish_round(played)

    def _top_up(self) -> None:
        if self._session.attempt(self.seat.top_up):
            self.table.tell(Notice.TOPPED_UP)
            richer = self.table.snapshot._replace(purse=self.seat.purse)
            self.table.play([Step(richer, sound=Effect.PAYOUT)], LONG_GUARD)
