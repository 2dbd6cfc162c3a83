"""The game's state machine as a test sees it. It follows the screen, so it tells nothing early."""

from enum import Enum
from typing import Any

from PySide6.QtCore import Property, QObject, QTimer, Signal

from blackjack_mania.activities.actions import MOVES
from blackjack_mania.activities.activity import Mode
from blackjack_mania.bridge.backend import Backend
from blackjack_mania.bridge.table.controls import controls_of
from blackjack_mania.bridge.typed.senders import prime
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.money import format_amount
from blackjack_mania.engine.rules import Move, Refusal
from blackjack_mania.playback.snapshot import Phase

_CENTS = "qlonglong"  # A purse can pass 32 bits.


class ShownGame(QObject):
    phaseChanged = Signal(str)
    purseChanged = Signal(_CENTS)  # type: ignore[arg-type]
    stakeChanged = Signal(_CENTS)  # type: ignore[arg-type]
    winChanged = Signal(_CENTS)  # type: ignore[arg-type]
    settled = Signal()
    roundFinished = Signal()
    refused = Signal(str)

    phase = Property(str, lambda game: game._shown.phase.value, notify=phaseChanged)
    purse = Property(_CENTS, lambda game: game._shown.purse, notify=purseChanged)  # type: ignore[arg-type]
    stake = Property(_CENTS, lambda game: game._shown.stake, notify=stakeChanged)  # type: ignore[arg-type]
    win = Property(_CENTS, lambda game: game._shown.win, notify=winChanged)  # type: ignore[arg-type]

    def __init__(self, backend: Backend) -> None:
        super().__init__()
        self._backend = backend
        self._shown = backend.stage.snapshot
        self._unsettled = self._round_ended = False
        backend.stage.changed.connect(self._follow_felt)
        backend.stage.cued.connect(self._note_playback)
        backend.game.progressed.connect(self._note_action)
        backend.stage.settled.connect(self._follow_controls)
        backend.session.round_finished.connect(self._note_round_end)
        backend.game.changed.connect(self._follow_controls)
        backend.game.guard_ended.connect(self._follow_controls)
        backend.navigation.changed.connect(self._follow_page)
        backend.game.accepted.connect(self._note_action)
        backend.game.refused.connect(self._tell_refusal)
        self._pad_refusal: Refusal | None = None
        backend.pages.entry.changed.connect(self._follow_pad)
        prime(self)

    def _follow_felt(self) -> None:
        before, now = self._shown, self._backend.stage.snapshot
        self._shown = now
        if now.phase is not before.phase:
            self.phaseChanged.emit(now.phase.value)
        if now.purse != before.purse:
            self.purseChanged.emit(now.purse)
        if now.stake != before.stake:
            self.stakeChanged.emit(now.stake)
        if now.win != before.win:
            self.winChanged.emit(now.win)

    def _note_playback(self) -> None:
        self._unsettled = True

    def _note_action(self) -> None:
        """Some actions, such as choosing a chip, play nothing back."""
        self._unsettled = True
        QTimer.singleShot(0, self._backend, self._follow_controls)

    def _note_round_end(self) -> None:
        self._round_ended = True

    def _follow_page(self) -> None:
        self._unsettled = True
        if self._backend.navigation.state.covered:  # Else the table's own guard is about to start.
            self._follow_controls()

    def _follow_controls(self) -> None:
        """Both signals wait for the guard, so that a tap right after either one counts."""
        backend = self._backend
        shielded = not backend.navigation.state.opened_by.by_keys
        goes_on = backend.game.activity.is_under_way and not backend.navigation.state.covered
        if backend.stage.playing or goes_on or backend.game.guarded or shielded:
            self._unsettled = True
        elif self._unsettled:
            ended, self._unsettled, self._round_ended = self._round_ended, False, False
            if ended:
                self.roundFinished.emit()
            self.settled.emit()

    def _follow_pad(self) -> None:
        """The pad refuses an amount as it is typed, and greys out its OK."""
        before, self._pad_refusal = self._pad_refusal, self._backend.pages.entry.state.refusal
        if self._pad_refusal and self._pad_refusal is not before:
            self._tell_refusal(self._pad_refusal)

    def _tell_refusal(self, refusal: Refusal) -> None:
        self.refused.emit(refusal.value)
        self._note_action()


def surroundings(backend: Backend) -> dict[str, Any]:
    page, game = backend.navigation.state, backend.game.state
    session, language = backend.session, backend.preferences.state.language
    return {
        "page": _spelt(page.page) if page.covered else None,
        "mode": backend.game.activity.name,
        "table": str(game.table or "custom"),
        "player": session.player.called(language) if session.capabilities.has_players else None,
        "match": _match(backend),
        "shoe": _shoe(backend),
    }


def _shoe(backend: Backend) -> dict[str, int] | None:
    """During a replay or practice, the real game's shoe, which waits."""
    seat, unseen = backend.game.live.seat, backend.stage.snapshot.unseen
    if backend.game.activity.mode in (Mode.REPLAY, Mode.PRACTICE) and seat.rules.penetration:
        unseen = seat.round.unseen if seat.round else seat.shoe.left if seat.shoe else None
    if unseen is None:
        return None
    count = Count.of(unseen)
    return {"unseen": count.unseen, "running": count.running, "true": count.true}


def _match(backend: Backend) -> dict[str, Any] | None:
    contest = backend.pages.contest
    if contest.play is None:
        return None
    shown = contest.state
    seats = [{"name": it.name, "chips": format_amount(it.chips)} for it in shown.seats if it.name]
    return {
        "round": shown.round,
        "rounds": shown.rounds,
        "finished": shown.finished,
        "seats": seats,
    }


def _spelt(member: Enum) -> str:
    return member.name.lower().replace("_", "-")


def round_on_show(backend: Backend) -> dict[str, Any]:
    """In the form of `round --json`."""
    now, game = backend.stage.snapshot, backend.game

    def hand(place: int, total: int) -> dict[str, Any]:
        return {"cards": [] if now.swept else list(map(str, now.hand(place))), "total": total}

    spots = sorted({box.spot for box in now.boxes})
    ready = controls_of(game.activity, None, False, False).ready if game.takes_input else ()
    legal = [move.value for move in Move if move in map(MOVES.get, ready)]
    bets = [now.insurance, *(box.bet for box in now.boxes)]
    return {
        "finished": now.phase is Phase.FINISHED,
        "legal": legal,
        "staked": format_amount(now.stake),
        "returned": format_amount(sum(bet.returned or 0 for bet in bets)),
        "purse": format_amount(now.purse),
        "dealer": hand(DEALER, now.dealer_total.best),
        "boxes": [
            {
                **hand(place, box.total.best),
                "spot": spots.index(box.spot) + 1,
                "stake": format_amount(box.bet.stake),
                "outcome": box.outcome and box.outcome.value,
                "returned": format_amount(box.bet.returned or 0),
            }
            for place, box in enumerate(now.boxes if now.phase is not Phase.BETTING else ())
        ],
        "phase": now.phase.value,
    }
