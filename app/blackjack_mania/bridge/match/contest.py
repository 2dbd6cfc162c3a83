"""Runs a match: starts and resumes it, lets the rivals act, and shows the standings and the end."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.match_play import MatchPlay
from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.match.board import MatchBoard
from blackjack_mania.bridge.match.setup import MatchSetup
from blackjack_mania.bridge.match.standings import (
    Finisher,
    SeatStanding,
    finishers_of,
    standings_of,
)
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, child, slot
from blackjack_mania.match import saved
from blackjack_mania.match.judging import judged
from blackjack_mania.match.saved import Meeting
from blackjack_mania.session import matches
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.visits import Service
from blackjack_mania.sound.effects import Effect

_RETRY_SECONDS = 5


class ContestState(NamedTuple):
    seats: tuple[SeatStanding, ...] = ()
    round: int = 0
    rounds: int = 0
    is_last_round: bool = False
    finished: bool = False
    looks_back: bool = False  # A person's costliest choice is on the felt.
    finishers: tuple[Finisher, ...] = ()
    is_best_yet: bool = False
    has_coach: bool = True


class Contest(ViewModel[ContestState]):
    turned = Signal(bool)  # After each step. True at the start, and when a round has ended.
    staked = Signal(int, int)  # A seat and its stake, before the cards that may follow.

    setup = child(MatchSetup)
    board = child(MatchBoard)

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(ContestState(), parent)
        self._parts = parts
        self.setup = MatchSetup(parts, self)
        self.board = MatchBoard(parts, self)
        self._is_running = False
        self._retry = Alarm(parts.session.clock, self._run, self)
        for moment in (parts.stage.settled, parts.navigation.changed, parts.solver.solved):
            moment.connect(self._run)
        for moment in (parts.operator.changed, parts.kiosk.changed):
            moment.connect(self.resume)
        parts.preferences.changed.connect(self._rename)
        parts.navigation.before_showing(Page.MATCH_RESULT, self._show_result)

    @property
    def play(self) -> MatchPlay | None:
        activity = self._parts.game.activity
        return activity if isinstance(activity, MatchPlay) else None

    @slot
    def start(self) -> None:
        game = self._parts.game
        may_start = self._parts.session.capabilities.matches and game.is_live
        if may_start and game.allows(game.seat.between_rounds_refusal()):
            self._begin(matches.begin(self._parts.session, game.seat.rules, self.setup.lineup))

    @slot
    def rematch(self) -> None:
        if (play := self.play) and play.match.finished and self._parts.kiosk.state.is_over:
            self.leave()
        elif play and play.match.finished:
            rules, lineup = play.match.terms.rules, play.meeting.lineup
            self._begin(matches.begin(self._parts.session, rules, lineup))

    def resume(self) -> None:
        """After a restart, a change of player, a fault, or a look at the operator's menu."""
        parts, session = self._parts, self._parts.session
        kiosk = parts.kiosk.state
        is_attended = kiosk.service in (Service.DESKTOP, Service.VISIT) and not kiosk.is_over
        is_free = parts.game.is_live and not parts.operator.in_menu and is_attended
        may_play = session.capabilities.matches and is_free
        if may_play and session.journal and (meeting := saved.unfinished(session.journal)):
            warned = parts.notices.state.notice is Notice.VALUE_SET_ASIDE
            self._begin(meeting)
            if warned:
                parts.notices.tell(Notice.VALUE_SET_ASIDE)
            elif not meeting.match.finished:
                parts.notices.tell(Notice.MATCH_RESUMED)

    @slot
    def leave(self) -> None:
        if play := self.play:
            # A full disk must not trap anyone, and its notice must outlast the change of table.
            self._parts.navigation.leave_activity()
            if play.match.finished and self._parts.solver.request(play.match.terms.rules):
                matches.keep_result(self._parts.session, play.meeting, judged(play.match))
            matches.leave(self._parts.session, play.meeting)

    @slot
    def look_back(self, seat: int) -> None:
        play = self.play
        if play and play.match.finished and (misstep := judged(play.match).costliest(seat)):
            self.show(self.state._replace(looks_back=True))
            play.look_at(misstep)
            self._parts.navigation.close()

    @slot
    def back_to_result(self) -> None:
        if (play := self.play) and self.state.looks_back:
            self.show(self.state._replace(looks_back=False))
            play.look_at(None)

    @slot
    def sign(self, seat: int) -> None:
        if (play := self.play) and play.match.finished:
            self.board.ask(play.meeting, seat)

    def _begin(self, meeting: Meeting | None) -> None:
        if meeting is None:
            return
        parts = self._parts
        play = MatchPlay(parts.session, meeting, lambda: parts.preferences.state.stand_on_21)
        play.staked.connect(self.staked.emit)
        self._is_running = True  # No rival acts until the table is laid and uncovered.
        try:
            self.show(ContestState(has_coach=parts.session.capabilities.has_coach))
            self._show(play)
            parts.game.begin(play)
            parts.navigation.forget_pages()
            self.turned.emit(True)
        finally:
            self._is_running = False
        self._run()

    def _run(self) -> None:
        """At instant speed each step ends before it returns, so this loops and does not recurse."""
        if self._is_running:
            return
        self._is_running = True
        try:
            while (play := self.play) and not self._parts.stage.playing and self._step(play):
                pass
        finally:
            self._is_running = False

    def _step(self, play: MatchPlay) -> bool:
        parts, before = self._parts, play.shown
        if play.catch_up():
            was_last = self.state.is_last_round
            self._show(play)
            if self.state.is_last_round and not was_last:
                parts.speaker.play(Effect.BELL)
            self.turned.emit(len(play.shown.played) > len(before.played))
        is_solved = parts.solver.request(play.match.terms.rules)
        if parts.navigation.state.covered or play.takes_input or self.state.looks_back:
            return False
        if not is_solved:
            parts.notices.tell(Notice.RIVALS_SOLVING)
        elif play.match.finished:
            is_best = matches.keep_result(parts.session, play.meeting, judged(play.match))
            self.show(self.state._replace(is_best_yet=is_best))
            parts.navigation.open(Page.MATCH_RESULT)
        elif self._retry.active:
            return False
        elif play.go_on():
            return True
        else:  # Its step could not be saved.
            self._retry.start(_RETRY_SECONDS)
        return False

    def _show(self, play: MatchPlay) -> None:
        match = play.shown
        self.show(
            self.state._replace(
                seats=standings_of(match, self._names(play)),
                round=match.number,
                rounds=match.terms.rounds,
                is_last_round=match.number == match.terms.rounds,
                finished=match.finished,
            )
        )

    def _show_result(self) -> None:
        if play := self.play:
            signers = self.board.signers(play.meeting)
            finishers = finishers_of(play.match, self._names(play), judged(play.match), signers)
            self.show(self.state._replace(finishers=finishers))

    def _names(self, play: MatchPlay) -> tuple[str, ...]:
        parts = self._parts
        return play.meeting.lineup.names(parts.session.player, parts.preferences.state.language)

    def _rename(self) -> None:
        if play := self.play:
            self._show(play)
