"""When the coach speaks, and about what. The words and figures are in `learn/explainer.py`.

The first frame needs this module, so it loads the odds only when advice is wanted.
"""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import Coaching
from blackjack_mania.activities.remarks import Case, Ruling
from blackjack_mania.bridge.base.notices import Notices
from blackjack_mania.bridge.base.preferences import Preferences
from blackjack_mania.bridge.base.solver import Solver
from blackjack_mania.bridge.table.game import Game
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.play.settings import CoachMode
from blackjack_mania.session.notices import Notice
from blackjack_mania.session.session import Session


class Worth(NamedTuple):
    """What a move gains on average."""

    action: Action
    cents: int


class CoachState(NamedTuple):
    invites: bool = False  # To the first lesson.
    review_due: bool = False
    offers_hints: bool = False
    hides_totals: bool = False
    best: Action | None = None  # Only while it is asked for.
    worths: tuple[Worth, ...] = ()
    standing: Notice | None = None
    defined_hand: int = 0  # The box whose words are being explained, or DEALER.


class Coach(ViewModel[CoachState]):
    asked_why = Signal()

    def __init__(
        self,
        session: Session,
        game: Game,
        preferences: Preferences,
        notices: Notices,
        solver: Solver,
        parent: QObject,
    ) -> None:
        super().__init__(CoachState(), parent)
        self._session = session
        self._game = game
        self._preferences = preferences
        self._notices = notices
        self._solver = solver
        self._awake = False
        self._asked_about: Round | None = None
        self._last_told: Case | None = None
        for moment in (solver.solved, game.changed, game.progressed, preferences.changed):
            moment.connect(self._offer_advice)
        game.commented.connect(self._tell)
        game.live.moved.connect(self._judge)

    @property
    def verdict(self) -> Case | None:
        """The one that a VERDICT notice is about."""
        pinned = self._game.activity.pinned
        return pinned.verdict if pinned else self._last_told

    def warm_up(self) -> None:
        """Load the odds while nothing moves, so that the first advice drops no frame."""
        self._awake = True
        rules = self._game.live.seat.rules
        if self._preferences.state.coach is not CoachMode.OFF and self._solver.request(rules):
            from blackjack_mania.odds.chart import chart_with_fallbacks

            chart_with_fallbacks(rules)
        self._offer_advice()

    @slot
    def hint(self) -> None:
        if (played := self._open_choice()) and self.state.offers_hints:
            self._asked_about = played
            self._offer_advice()
            if self.state.best:
                self._notices.dismiss()
            else:
                self._notices.tell(Notice.SOLVING)

    @slot
    def explain(self) -> None:
        """Opens the page about the hint or verdict on show."""
        self.asked_why.emit()

    @slot
    def define(self, hand: int) -> None:
        """Explains the words on a hand: its kind of total, or its result."""
        if self._game.takes_input:
            self.show(self.state._replace(defined_hand=hand))
            self._notices.tell(Notice.TERM)

    def refresh(self) -> None:
        activity = self._game.activity
        state = CoachState(
            invites=self._invites(),
            review_due=self._is_review_due(),
            offers_hints=self._offers_hints(),
            hides_totals=activity.may_hide_totals and self._preferences.state.hide_totals,
            standing=activity.pinned.notice if activity.pinned else None,
            defined_hand=self.state.defined_hand,
        )
        played = self._open_choice()
        if played and played is activity.hinted and state.offers_hints:
            from blackjack_mania.coaching.coach import advise

            best, _, values, _ = advise(played)
            if activity.stated_count is not None:  # The full shoe's values would mislead.
                from blackjack_mania.coaching.by_count import count_move

                best, values = count_move(played, activity.stated_count), {}
            elif played.ramp_stake is not None:
                from blackjack_mania.coaching.exact_cards import values_if_known

                values = values_if_known(played)
            worths = tuple(
                Worth(Action(move), round(value * played.active_stake))
                for move, value in values.items()
                if self._advises_always() or move is best
            )
            state = state._replace(best=Action(best), worths=worths, standing=Notice.HINT)
        self.show(state)

    def _offer_advice(self) -> None:
        """Gives the hint that is due, if there is one. The activity keeps a note of it."""
        played, activity = self._open_choice(), self._game.activity
        if played and played is not activity.hinted and self._offers_hints():
            wanted = self._advises_always() or played is self._asked_about
            if played.ramp_stake is not None:  # Now, so that a verdict finds its price waiting.
                from blackjack_mania.coaching.exact_cards import hand_question

                self._solver.ask(hand_question(played))
            if wanted and self._solver.request(played.rules):
                activity.note_hint()
        self.refresh()

    def _open_choice(self) -> Round | None:
        game = self._game
        return game.seat.round if game.takes_input and game.activity.wants_move else None

    def _offers_hints(self) -> bool:
        coaching = self._game.activity.coaching
        is_on = self._awake and self._preferences.state.coach is not CoachMode.OFF
        return coaching is Coaching.HINTS or (coaching is Coaching.BY_SETTING and is_on)

    def _advises_always(self) -> bool:
        by_setting = self._game.activity.coaching is Coaching.BY_SETTING
        return by_setting and self._preferences.state.coach is CoachMode.ALWAYS

    def _invites(self) -> bool:
        session = self._session
        first = 1 if session.capabilities.has_all_time else session.sitting.first_round_id
        is_new = session.journal is not None and session.journal.last_round_id < first
        idle = self._awake and self._game.is_live and self._game.seat.round is None
        return is_new and idle and self._preferences.state.offer_lesson

    def _is_review_due(self) -> bool:
        session = self._session
        if not (self._awake and session.journal and session.capabilities.has_coach):
            return False
        from blackjack_mania.coaching.learn.course_record import read_record

        return self._game.is_live and read_record(session.journal).is_due(session.clock.now())

    def _tell(self, verdict: Case) -> None:
        self._last_told = verdict
        self._notices.dismiss()
        self._notices.tell(Notice.VERDICT)

    def _judge(self, before: Round, move: Move) -> None:
        wanted = self._preferences.state.coach is not CoachMode.OFF
        if wanted and self._solver.request(before.rules):
            from blackjack_mania.coaching.coach import advise, judge

            if judge(before, move):
                self._tell(Case(Ruling.MISTAKE, before, move))
            elif advise(before).best is not move:  # The exact cards deserve a side note.
                self._tell(Case(Ruling.RIGHT, before, move))
