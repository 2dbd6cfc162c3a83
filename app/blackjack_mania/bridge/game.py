"""The player's controls: what is available, and whether a press was really meant."""

from collections.abc import Callable

from PySide6.QtCore import Property, QObject, Signal, Slot

from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.stage import Stage
from blackjack_mania.bridge.view_model import CENTS, LIST, MAP, ViewModel, shown
from blackjack_mania.engine import rules
from blackjack_mania.engine.events import Event
from blackjack_mania.engine.rules import CHIPS, Move, Refusal
from blackjack_mania.play.seat import Seat
from blackjack_mania.playback.choreography import Flight, Step, final_scene, steps
from blackjack_mania.playback.snapshot import BETTING, Snapshot

LIVE, REPLAY, PRACTICE = "live", "replay", "practice"
GUARD_SECONDS = 0.5  # Two taps closer than this are one tap that bounced.
_FIGURES = {
    "minimum": rules.MINIMUM_STAKE,
    "maximum": rules.MAXIMUM_STAKE,
    "topUp": rules.TOP_UP,
}


class Game(ViewModel):
    chips = Property(LIST, lambda _: list(CHIPS), constant=True)
    figures = Property(MAP, lambda _: _FIGURES, constant=True)
    chipChanged = Signal()
    chip = shown(int, "chip", chipChanged)
    modeChanged = Signal()
    mode = shown(str, "mode", modeChanged)
    controlsChanged = Signal()
    available = shown(MAP, "available", controlsChanged)
    controls = shown(str, "controls", controlsChanged)  # Which set shows: a phase's name.
    broke = shown(bool, "broke", controlsChanged)
    limited = shown(bool, "limited", controlsChanged)  # The daily loss limit allows no stake.
    offer = shown(CENTS, "offer", controlsChanged)  # Insurance's cost, or even money's return.
    turnChanged = Signal()
    turn = shown(int, "turn", turnChanged)  # A press counts only in the turn in which it began.

    refused = Signal(str, arguments=["refusal"])
    accepted = Signal()
    moved = Signal(object, object)  # The round as it stood, and the move made in it.

    def __init__(self, session: Session, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._stage = stage
        self._practice: Seat | None = None
        self._guarded_until = 0.0
        self._guards_chips = False
        self._next_deal = 0.0
        self._stand_on_21 = False
        self.values.update(turn=0, controls=BETTING)
        stage.busyChanged.connect(self._next_turn)
        stage.settled.connect(self.refresh)
        session.began.connect(self._begin)
        self._begin()
        self._guarded_until = 0.0

    @property
    def table(self) -> Seat:
        return self._practice or self._session.sitting.seat

    @property
    def is_live(self) -> bool:
        return bool(self.values["mode"] == LIVE)

    @property
    def is_practice(self) -> bool:
        return self._practice is not None

    @property
    def takes_input(self) -> bool:
        return not self._stage.playing and self.values["mode"] != REPLAY

    @property
    def guarded(self) -> bool:
        return self._session.clock.monotonic() < self._guarded_until

    def set_stand_on_21(self, wanted: bool) -> None:
        self._stand_on_21 = wanted

    @Slot(int, result=bool)
    def selectChip(self, chip: int) -> bool:
        """A chip that cannot be placed is not selected, and the player is told why."""
        if not self.takes_input or not self.is_live or self._refuses(self.table.chip_refusal(chip)):
            return False
        self.publish(self.chipChanged, chip=chip)
        return True

    @Slot(str, result=bool)
    def placeChip(self, source: str) -> bool:
        """`source` is where the chip flies from: the rack, or a finger that dragged it."""
        chip, table = self.values["chip"], self.table
        if (self.guarded and self._guards_chips) or not self.selectChip(chip):
            return False
        table.place(chip)
        self._guarded_until = 0.0
        sound = "chip-chips" if len(table.spot) > 1 else "chip-felt"
        self._show_spot(sound, (source or f"rack{chip}", "box0", chip))
        return True

    @Slot(str, int)
    def act(self, action: str, turn: int) -> None:
        now, table = self._session.clock.monotonic(), self.table
        if turn != self.values["turn"] or not self.takes_input or self.guarded:
            return
        if not self.is_live and action not in list(Move):
            return
        if self._refuses(self._refusal(action)):
            return
        if action == "undo":
            chip = table.undo()
            self._show_spot("chip-felt", ("box0", f"rack{chip}", chip))
        elif action == "clear":
            flight = ("box0", "purse", sum(table.spot))
            table.clear()
            self._show_spot("sweep", flight)
        elif action == "top-up":
            self._top_up()
        elif action in ("deal", "repeat"):
            if self._advance(table.deal if action == "deal" else table.repeat):
                terminal = self._session.setup.terminal
                self._next_deal = now + (terminal.min_round_seconds if terminal else 0)
                self.refresh()
        else:
            before, move = table.round, Move(action)
            if self._advance(lambda: table.play(move)):
                self.moved.emit(before, move)

    @Slot()
    def uncovered(self) -> None:
        """What covered the table has gone. If a tap removed it, its bounce must not land here."""
        self._guard()
        self._guards_chips = True

    def start_practice(self, table: Seat) -> None:
        self._enter(PRACTICE, table)
        self._stage.cut_to(Snapshot().betting(table.purse, sum(table.spot)))
        self._advance(table.deal)

    def start_replay(self) -> None:
        self._enter(REPLAY, None)

    @Slot()
    def backToPlay(self) -> None:
        self._enter(LIVE, None)
        self.uncovered()
        played = self.table.round
        scene = Snapshot().betting(self.table.purse, sum(self.table.spot))
        if played is not None:
            scene = final_scene(Snapshot(played.purse_before), played.events)
        self._stage.cut_to(scene._replace(purse=self.table.purse))

    @Slot()
    def refresh(self) -> None:
        if not self.takes_input:
            # The table is ahead of the scene: asking it would give the result away.
            self.publish(self.controlsChanged, available={}, broke=False, limited=False)
            return
        table, played = self.table, self.table.round
        actions = ("clear", "undo", "deal", "repeat", "top-up", *(move.value for move in Move))
        available = {action: self._refusal(action) is None for action in actions}
        available |= {f"chip{chip}": table.chip_refusal(chip) is None for chip in CHIPS}
        smallest = None if table.spot else table.chip_refusal(rules.MINIMUM_STAKE)
        self.publish(
            self.controlsChanged,
            available=available,
            controls=played.phase.value if played and table.in_round else BETTING,
            offer=(played.cost(Move.YES) or played.stake * 2) if played else 0,
            broke=smallest is Refusal.NO_FUNDS,
            limited=smallest is Refusal.LOSS_LIMIT,
        )

    def _refusal(self, action: str) -> Refusal | None:
        table = self.table
        if action in ("undo", "clear"):
            return table.take_back_refusal()
        if action == "top-up":
            return table.top_up_refusal()
        if action in ("deal", "repeat"):
            too_soon = self._session.clock.monotonic() < self._next_deal
            refusal = table.deal_refusal() if action == "deal" else table.repeat_refusal()
            return refusal or (Refusal.TOO_SOON if too_soon else None)
        return table.move_refusal(Move(action))

    def _refuses(self, refusal: Refusal | None) -> bool:
        if refusal is not None:
            self.refused.emit(refusal.value)
            self._stage.sounded.emit("refuse")
        else:
            self.accepted.emit()
        return refusal is not None

    def _advance(self, action: Callable[[], list[Event]]) -> bool:
        table, happened = self.table, list[Event]()
        table.stand_on_21 = self._stand_on_21
        if not self._session.attempt(lambda: happened.extend(action())):
            return False
        if self.is_live and table.round and table.round.finished:
            self._session.round_finished(table.round)
        # Playback first: a new turn makes the coach look at the table, which is ahead of the scene.
        self._stage.play(steps(self._stage.scene, happened))
        self._guard()
        return True

    def _top_up(self) -> None:
        if self._session.attempt(self.table.top_up):
            self._guard()
            self._session.told.emit("topped-up", "")
            richer = self._stage.scene._replace(purse=self.table.purse)
            self._stage.play([Step(richer, sound="payout")])

    def _show_spot(self, sound: str, flight: Flight) -> None:
        scene = self._stage.scene.betting(self.table.purse, sum(self.table.spot))
        line = "" if self._stage.scene.phase == BETTING else "bets"
        self._stage.play([Step(scene, sound=sound, line=line, flights=(flight,))])

    def _guard(self) -> None:
        self._guarded_until = self._session.clock.monotonic() + GUARD_SECONDS
        self._guards_chips = False
        self._next_turn()

    def _enter(self, mode: str, practice: Seat | None) -> None:
        self._practice = practice
        self.publish(self.modeChanged, mode=mode)
        self._next_turn()

    @Slot()
    def _begin(self) -> None:
        self.publish(self.chipChanged, chip=CHIPS[2])
        self._next_deal = 0.0
        self.backToPlay()

    @Slot()
    def _next_turn(self) -> None:
        self.publish(self.turnChanged, turn=self.values["turn"] + 1)
        if not self.takes_input:
            self.refresh()
