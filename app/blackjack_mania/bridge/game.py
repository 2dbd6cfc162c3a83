"""The player's controls: which are ready, and what each does."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.actions import LONG_GUARD, MOVES, SHORT_GUARD, Action, Presses
from blackjack_mania.bridge.alarm import Alarm
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.rules import CHIPS, MINIMUM_STAKE, Move, Refusal
from blackjack_mania.engine.tables import TableName, name_of
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.chips import Flight, Place, flight
from blackjack_mania.playback.choreography import final_snapshot, steps
from blackjack_mania.playback.snapshot import LaidBox, Phase, Snapshot
from blackjack_mania.playback.step import Beat, Step
from blackjack_mania.sound.effects import Effect
from blackjack_mania.sound.lines import Line

_FLASH_CARD_GUARD = 0.35  # Seconds. As long as its cards take to land.


class Mode(Enum):
    LIVE = auto()
    REPLAY = auto()
    PRACTICE = auto()


class Controls(NamedTuple):
    mode: Mode = Mode.LIVE
    table: TableName | None = TableName.MANIA  # Where the real game goes on. The felt may differ.
    offered: Phase = Phase.BETTING  # Whose buttons are on show.
    ready: tuple[Action, ...] = ()  # A press on exactly these would count now.
    ready_chips: tuple[int, ...] = ()
    may_type_stake: bool = False
    waiting: bool = False  # No press would count, as cards move or a guard runs.
    offer: int = 0  # Insurance's cost, or even money's return.
    broke: bool = False
    limited: bool = False  # The daily loss limit allows no stake.
    changes_table: bool = False  # The round that has just ended was resumed at another.


class Game(ViewModel[Controls]):
    refused = Signal(object)  # A Refusal.
    accepted = Signal()
    moved = Signal(object, object)  # The Round as it stood, and the Move made in it.
    round_finished = Signal()  # In the engine. The stage may still be showing it.
    top_up_asked = Signal()
    guard_ended = Signal()

    def __init__(self, session: Session, stage: Stage, notices: Notices, parent: QObject) -> None:
        super().__init__(Controls(), parent)
        self.stand_on_21 = False
        self.is_last_round = False  # A terminal's visit is over once the round in play is.
        self._session = session
        self._stage = stage
        self._notices = notices
        self._practice: Seat | None = None
        # In practice: the moves that may be chosen now, and who decides what follows from one.
        self._open_moves: Collection[Move] = ()
        self._answer: Callable[[Move], None] | None = None
        self._presses = Presses()
        self._guard = Alarm(session.clock, self._end_guard, self)
        self._guards_chips = False
        self._next_deal = Alarm(session.clock, self.refresh, self)
        stage.busied.connect(self.refresh)
        stage.settled.connect(self.refresh)

    @property
    def seat(self) -> Seat:
        return self._practice or self._session.sitting.seat

    @property
    def is_live(self) -> bool:
        return self.state.mode is Mode.LIVE

    @property
    def takes_input(self) -> bool:
        return not self._stage.playing and self.state.mode is not Mode.REPLAY

    @property
    def wants_move(self) -> bool:
        return self.seat.in_round and (self.is_live or bool(self._open_moves))

    @property
    def guarded(self) -> bool:
        return self._guard.active

    @property
    def takes_chips(self) -> bool:
        is_barred = self.is_last_round or (self.guarded and self._guards_chips)
        return self.is_live and self.takes_input and not is_barred

    def begin_sitting(self) -> None:
        self._next_deal.stop()
        self.back_to_play()

    @slot
    def press(self, action: Action) -> None:
        counts = self.takes_input and not self.guarded
        self._presses.begin(action, self._session.clock.monotonic(), counts)

    @slot
    def release(self, action: Action, tapped: bool) -> None:
        if not (self._presses.end(action) and tapped):
            return
        if action is not Action.TOP_UP:
            self.act(action)
        elif self.allows(self.refusal(action)):
            self.top_up_asked.emit()  # A finger can slip, so it is asked first. A key is not.

    @slot
    def act(self, action: Action) -> None:
        if not self.takes_input or self.guarded or not self._is_offered(action):
            return
        if not self.allows(self.refusal(action)):
            return
        seat = self.seat
        if self._answer:
            self._answer(MOVES[action])
        elif action in MOVES:
            before, move = seat.round, MOVES[action]
            if self._advance(lambda: seat.play(move)):
                self.moved.emit(before, move)
        elif action is Action.TOP_UP:
            self.top_up()
        elif action in (Action.UNDO, Action.CLEAR):
            self._take_back(action)
        elif self._advance(seat.deal if action is Action.DEAL else seat.repeat):
            if least := self._session.capabilities.min_round_seconds:
                self._next_deal.start(least)
            self.refresh()

    def allows(self, refusal: Refusal | None) -> bool:
        """Tells the player of a refusal."""
        if refusal is None:
            self._notices.dismiss()
            self.accepted.emit()
        else:
            self._notices.refuse(refusal)
            self.refused.emit(refusal)
        return refusal is None

    def top_up(self) -> None:
        if self._is_offered(Action.TOP_UP) and self._session.attempt(self.seat.top_up):
            self.guard(LONG_GUARD)
            self._notices.tell(Notice.TOPPED_UP)
            richer = self._stage.snapshot._replace(purse=self.seat.purse)
            self._stage.play([Step(richer, sound=Effect.PAYOUT)])

    def show_spot(self, sound: Effect, flights: tuple[Flight, ...]) -> None:
        """The chips on the spot have changed. That is no bounce, so it ends the guard."""
        now = self._stage.snapshot
        if not self._guards_chips:
            self._guard.stop()
        line = None if now.phase is Phase.BETTING else Line.BETS
        staked = now.betting(self.seat.purse, self.seat.stake)._replace(rules=self.seat.rules)
        self._stage.play([Step(staked, sound=sound, line=line, flights=flights)])

    def guard(self, seconds: float, chips_too: bool = False) -> None:
        self._guard.start(seconds)
        self._guards_chips = chips_too
        self._presses.void_all()
        self.refresh()

    def start_practice(self, seat: Seat, answer: Callable[[Move], None]) -> None:
        """A move is not made, but given to `answer`."""
        self._enter(Mode.PRACTICE, seat)
        self._answer = answer
        self._stage.cut_to(Snapshot(rules=seat.rules).betting(seat.purse, seat.stake))

    def ask(self, moves: Collection[Move]) -> None:
        self._open_moves = moves
        self.guard(LONG_GUARD)

    def play_in_practice(self, move: Move | None) -> None:
        """Without a move, it deals."""
        self._advance(lambda: self.seat.play(move) if move else self.seat.deal())

    def show_flash_card(self, seat: Seat) -> None:
        """Lays out a round in play all at once. The dealer calls no total: it may be hidden."""
        played = seat.round
        assert played is not None
        empty = Snapshot(played.purse_before, rules=seat.rules, phase=Phase.DEALING, line=None)
        self._practice, self._open_moves = seat, tuple(Move)
        self.guard(_FLASH_CARD_GUARD)
        dealt = final_snapshot(empty, played.events)._replace(line=None)
        uncounted = tuple(LaidBox(number=box.number) for box in dealt.boxes)
        landing = empty._replace(cards=dealt.cards, boxes=uncounted)
        self._stage.play([Step(empty), Step(landing, Beat.LAND, Effect.SLIDE), Step(dealt)])

    def start_replay(self) -> None:
        self._enter(Mode.REPLAY, None)

    @slot
    def back_to_play(self) -> None:
        self._enter(Mode.LIVE, None)
        seat, played = self.seat, self.seat.round
        now = Snapshot(rules=seat.rules).betting(seat.purse, seat.stake)
        if played is not None:
            now = final_snapshot(Snapshot(played.purse_before, rules=played.rules), played.events)
        # Between visits, a terminal's table is laid for the next visitor.
        can, journal = self._session.capabilities, self._session.journal
        if can.has_visits and journal and not (journal.visit or seat.in_round):
            self._stage.cut_to(Snapshot(rules=seat.rules).betting(can.visitors_purse, 0))
        else:
            self._stage.cut_to(now._replace(purse=seat.purse))

    def refresh(self) -> None:
        if not self.takes_input:
            # The seat is ahead of the felt: asking it would give the result away.
            self._presses.void_all()
            answered = self.state.offered in (Phase.INSURANCE, Phase.EVEN_MONEY)
            offered = Phase.PLAYING if answered else self.state.offered
            self.show(Controls(self.state.mode, self.state.table, offered, waiting=True))
            return
        seat, played = self.seat, self.seat.round
        actions = () if self.guarded else filter(self._is_open, Action)
        chips = CHIPS if self.takes_chips else ()
        smallest = None if seat.stake or not self.is_live else seat.chip_refusal(MINIMUM_STAKE)
        self.show(
            Controls(
                mode=self.state.mode,
                table=self._table(),
                ready=tuple(action for action in actions if self.refusal(action) is None),
                offered=Phase(played.phase) if played and self.wants_move else Phase.BETTING,
                ready_chips=tuple(chip for chip in chips if seat.chip_refusal(chip) is None),
                may_type_stake=self.takes_chips and seat.top_up_refusal() is None,
                waiting=self.guarded,
                offer=(played.cost(Move.YES) or played.stake * 2) if played else 0,
                broke=smallest is Refusal.NO_FUNDS,
                limited=smallest is Refusal.LOSS_LIMIT,
                changes_table=played is not None and played.rules != seat.rules,
            )
        )

    def _end_guard(self) -> None:
        self.refresh()
        self.guard_ended.emit()

    def _table(self) -> TableName | None:
        return name_of(self._session.sitting.seat.rules)

    def _is_offered(self, action: Action) -> bool:
        if self.is_last_round and action not in MOVES:
            return False
        if action is Action.TOP_UP and not self._session.capabilities.may_top_up:
            return False
        return self.is_live or (action in MOVES and self.wants_move)

    def _is_open(self, action: Action) -> bool:
        return self._is_offered(action) and (self.is_live or MOVES[action] in self._open_moves)

    def refusal(self, action: Action) -> Refusal | None:
        seat = self.seat
        if action in MOVES:
            return seat.move_refusal(MOVES[action])
        if action in (Action.UNDO, Action.CLEAR):
            return seat.take_back_refusal()
        if action is Action.TOP_UP:
            return seat.top_up_refusal()
        refusal = seat.deal_refusal() if action is Action.DEAL else seat.repeat_refusal()
        return refusal or (Refusal.TOO_SOON if self._next_deal.active else None)

    def _take_back(self, action: Action) -> None:
        seat, before = self.seat, self.seat.stake
        if action is Action.UNDO:
            seat.undo()
        else:
            seat.clear()
        taken = before - seat.stake
        to_rack = action is Action.UNDO and taken in CHIPS
        flights = flight(Place.BOX, Place.RACK if to_rack else Place.PURSE, taken)
        flights += flight(Place.PURSE, Place.BOX, -taken)  # Undoing a lower entry raises the stake.
        self.show_spot(Effect.CHIP_FELT if to_rack else Effect.SWEEP, flights)

    def _advance(self, action: Callable[[], list[Event]]) -> bool:
        seat, happened = self.seat, list[Event]()
        seat.stand_on_21 = self.stand_on_21
        meaning = _meaning(seat)
        if not self._session.attempt(lambda: happened.extend(action())):
            return False
        assert seat.round is not None
        if self.is_live and seat.round.finished:
            self._session.round_finished(seat.round)
            self.round_finished.emit()
        # The guard starts before playback, which at instant speed ends at once.
        same_choice = seat.in_round and _meaning(seat) == meaning
        self._guard.start(SHORT_GUARD if same_choice else LONG_GUARD)
        self._guards_chips = False
        self._presses.void_all()
        self._stage.play(steps(self._stage.snapshot._replace(rules=seat.round.rules), happened))
        return True

    def _enter(self, mode: Mode, practice: Seat | None) -> None:
        self._practice, self._answer, self._open_moves = practice, None, ()
        self._presses.void_all()
        self._notices.dismiss()
        self.show(Controls(mode, self._table()))


def _meaning(seat: Seat) -> object:
    """While this stays the same, each button asks the same question about the same box."""
    played = seat.round
    return played and (played.phase, played.active, len(played.boxes))
