"""A match at the table. People act through the usual controls, and rivals by themselves."""

from collections.abc import Callable, Collection

from blackjack_mania.activities.actions import MOVES, Action
from blackjack_mania.activities.activity import LONG_GUARD, SHORT_GUARD, Activity, Mode, Table
from blackjack_mania.activities.dealing import take_back
from blackjack_mania.activities.match_steps import (
    felt_of_match,
    felt_of_round,
    felt_of_stakes,
    seen_by,
    steps_between,
)
from blackjack_mania.activities.remarks import Case, Remark, Ruling
from blackjack_mania.engine.cards import total
from blackjack_mania.engine.rules import Move, Phase
from blackjack_mania.engine.shoe import Shoe
from blackjack_mania.match import saved
from blackjack_mania.match.judging import Misstep
from blackjack_mania.match.match import Match
from blackjack_mania.match.rivals import after_rival
from blackjack_mania.match.saved import Meeting
from blackjack_mania.match.seat import MatchSeat
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.playback import snapshot
from blackjack_mania.playback.step import Beat, Step
from blackjack_mania.session.session import Session
from blackjack_mania.system.hooks import Hook


class MatchPlay(Activity):
    """Whoever owns it calls `go_on` each time that the felt comes to rest."""

    name = "match"
    mode = Mode.MATCH
    asks_before_leaving = True

    def __init__(self, session: Session, meeting: Meeting, stands_on_21: Callable[[], bool]):
        self.staked: Hook[[int, int]] = Hook()  # A seat, and the stake that it has confirmed.
        self.meeting = meeting
        self.shown = meeting.match  # As far as the felt has come. The match may be a step ahead.
        self._session = session
        self._stands_on_21 = stands_on_21
        self._seat = self._seat_after(MIDDLE)

    @property
    def match(self) -> Match:
        return self.meeting.match

    @property
    def seat(self) -> MatchSeat:
        """That of the person whose turn it is, or last was."""
        return self._seat

    @property
    def only_spot(self) -> int:
        return self._seat.number

    @property
    def takes_input(self) -> bool:
        return self.match.turn in self.match.people

    @property
    def is_under_way(self) -> bool:
        return self.match.turn is not None and not self.takes_input

    @property
    def is_between_rounds(self) -> bool:
        return self.match.dealt is None

    @property
    def holds_visit(self) -> bool:
        """For a round in play, and for the result with its place on the board."""
        return bool(self.match.dealt or self.shown.dealt or self.match.finished)

    @property
    def takes_chips(self) -> bool:
        return True

    @property
    def open_actions(self) -> Collection[Action]:
        return tuple(filter(self.answers, Action))

    def begin(self, table: Table) -> None:
        super().begin(table)
        table.cut_to(felt_of_match(self.match, self._seat.number))

    def answers(self, action: Action) -> bool:
        return action is not Action.TOP_UP

    def act(self, action: Action) -> None:
        seat = self._seat
        if action in (Action.UNDO, Action.CLEAR):
            take_back(self.table, seat, action)
        elif action in MOVES:
            self._advance(lambda match, shoe: self._after_move(match, MOVES[action], shoe))
        else:
            stake = seat.stake if action is Action.DEAL else seat.last_stakes[seat.number]
            self._advance(lambda match, shoe: match.with_stake(stake, shoe))

    def catch_up(self) -> bool:
        """The felt has come to rest. Returns whether it has shown anything new."""
        before, self.shown = self.shown, self.match
        return before is not self.shown

    def go_on(self) -> bool:
        """A rival takes its turn. Returns whether that was saved. The table must be solved."""
        return self._advance(after_rival)

    def look_at(self, misstep: Misstep | None) -> None:
        """Lays a past choice on the felt for the coach. None brings the last round back."""
        if misstep is None:
            self._pin(None)
            self.table.cut_to(felt_of_match(self.match, self._seat.number))
        else:
            self._pin(Remark.on(Case(Ruling.MISTAKE, misstep.before, misstep.move)))
            self.table.cut_to(felt_of_round(misstep.before, misstep.before.turn))

    def _after_move(self, match: Match, move: Move, shoe: Shoe) -> Match:
        match = match.with_move(move, shoe)
        played = match.dealt
        is_own = played and played.turn == self._seat.number and played.phase is Phase.PLAYING
        if played and is_own and total(played.active_box.cards).best == 21 and self._stands_on_21():
            return self._after_move(match, Move.STAND, shoe)
        return match

    def _advance(self, step: Callable[[Match, Shoe], Match]) -> bool:
        """Nothing shows until the step is saved."""
        session, before, journal = self._session, self.match, self._session.journal
        shoe = session.setup.shoe
        after = self.meeting._replace(match=step(before, shoe))
        if not (
            journal and session.attempt(lambda: saved.save(journal, after, session.clock.now()))
        ):
            if (played := after.match.latest) and not any(after.match.stakes):
                shoe.put_back(played.cards[len(before.dealt.cards) if before.dealt else 0 :])
            return False
        viewer, self.meeting = self._seat.number, after
        self._seat = self._seat_after(viewer)
        if before.dealt is None and (seat := before.turn) is not None:
            dealt = after.match.latest
            self.staked.emit(seat, after.match.stakes[seat] or (dealt.stakes[seat] if dealt else 0))
        guard = SHORT_GUARD if _question(before) == _question(after.match) else LONG_GUARD
        self.table.play(self._steps(before, viewer), guard)
        return True

    def _steps(self, before: Match, viewer: int) -> list[Step]:
        now, match = self.table.snapshot, self.match
        shown = [*steps_between(now, before, match, viewer)]
        if before.turn not in before.people:  # A rival pauses, so that people can follow it.
            shown.insert(0, Step(now, Beat.READ))
        last, next_viewer = shown[-1].snapshot, self._seat.number
        if match.finished:
            shown.append(Step(last, Beat.STANDINGS))
        elif last.phase is snapshot.Phase.BETTING:
            shown.append(Step(felt_of_stakes(last, match, next_viewer)))
        elif match.latest:
            shown.append(Step(seen_by(next_viewer, last, match.latest)))
        return shown

    def _seat_after(self, last: int) -> MatchSeat:
        match = self.match
        number = match.turn if match.turn is not None and match.turn in match.people else last
        return MatchSeat(match, number, self._session.clock)


def _question(match: Match) -> object:
    """While this stays the same, each button asks the same person about the same box."""
    played = match.dealt
    return match.turn, played and (played.phase, played.active, len(played.boxes))
