"""When the coach speaks, and about what. The words and figures are in `learn/explainer.py`.

The first frame needs this module, so it loads the odds only when advice is wanted.
"""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.game import Game
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.session import Session
from blackjack_mania.bridge.solver import Solver
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.play.settings import CoachMode


class Ruling(Enum):
    HINT = auto()  # No move has been made yet.
    RIGHT = auto()
    HINTED = auto()  # Right, but not scored.
    MISTAKE = auto()
    MENDED = auto()  # Wrong, and right at the second try.


class Case(NamedTuple):
    """A choice to be explained."""

    ruling: Ruling
    before: Round
    move: Move | None = None


class Worth(NamedTuple):
    """What a move gains on average."""

    action: Action
    cents: int


class CoachState(NamedTuple):
    invites: bool = False  # To the first lesson.
    offers_hints: bool = False
    hides_totals: bool = False
    best: Action | None = None  # Only while it is asked for.
    worths: tuple[Worth, ...] = ()
    standing: Notice | None = None
    defined_hand: int = 0  # The box whose words are being explained, or -1 for the dealer.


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
        self.verdict: Case | None = None
        self.hinted: Round | None = None  # Each move makes a new Round, so a hint lasts one move.
        self._session = session
        self._game = game
        self._preferences = preferences
        self._notices = notices
        self._solver = solver
        self._awake = False
        self._flash_cards = self._hints_in_practice = False
        self._pinned: Notice | None = None
        self._last_helped: object = None
        solver.solved.connect(self.refresh)
        game.changed.connect(self.refresh)
        preferences.changed.connect(self.refresh)
        game.moved.connect(self._judge)

    def warm_up(self) -> None:
        """Load the odds while nothing moves, so that the first advice drops no frame."""
        self._awake = True
        rules = self._game.seat.rules
        if self._preferences.state.coach is not CoachMode.OFF and self._solver.is_ready(rules):
            from blackjack_mania.odds.chart import chart_with_fallbacks

            chart_with_fallbacks(rules)
        self.refresh()

    @slot
    def hint(self) -> None:
        game = self._game
        if game.takes_input and game.wants_move and self.state.offers_hints:
            self.hinted = game.seat.round
            self.refresh()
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

    def tell(self, verdict: Case) -> None:
        self.verdict = verdict
        self._notices.dismiss()
        self._notices.tell(Notice.VERDICT)

    def pin(self, notice: Notice | None, verdict: Case | None = None) -> None:
        """In a replay or practice, a notice stays until the player goes on."""
        self._pinned = None
        self.refresh()
        self._notices.dismiss()
        self._pinned, self.verdict = notice, verdict
        self.refresh()

    def begin_flash_cards(self, with_hints: bool) -> None:
        self._flash_cards, self._hints_in_practice = True, with_hints
        self.refresh()

    def note_help(self) -> None:
        """The real round in play says nothing of what the player knows: they saw the answer."""
        from blackjack_mania.coaching.learn.advised import KEY, AdvisedRounds

        session = self._session
        if session.journal and self._game.is_live and self._game.seat.in_round:
            round_id = session.journal.last_round_id + 1
            # Tried once a round: a failed write would bring us back here.
            if (session.sitting, round_id) != self._last_helped:
                self._last_helped = session.sitting, round_id
                session.save_value(KEY, AdvisedRounds(session.value(KEY)).text_with(round_id))

    def refresh(self) -> None:
        game, setting = self._game, self._preferences.state.coach
        if game.is_live:
            self._pinned, self._flash_cards, self._hints_in_practice = None, False, False
        coached = self._awake and game.is_live and setting is not CoachMode.OFF
        offered = coached or self._hints_in_practice
        always = game.is_live and setting is CoachMode.ALWAYS
        played = game.seat.round if game.takes_input and game.wants_move else None
        state = CoachState(
            invites=self._invites(),
            offers_hints=offered,
            hides_totals=self._flash_cards and self._preferences.state.hide_totals,
            standing=self._pinned,
            defined_hand=self.state.defined_hand,
        )
        wanted = offered and (always or played is self.hinted)
        if played and wanted and self._solver.is_ready(played.rules):
            from blackjack_mania.coaching.coach import advise

            best, _, values, _ = advise(played)
            worths = tuple(
                Worth(Action(move), round(value * played.stake))
                for move, value in values.items()
                if always or move is best
            )
            self.hinted = played
            state = state._replace(best=Action(best), worths=worths, standing=Notice.HINT)
        self.show(state)
        if state.best:
            self.note_help()

    def _invites(self) -> bool:
        session = self._session
        first = 1 if session.capabilities.has_all_time else session.sitting.first_round_id
        is_new = session.journal is not None and session.journal.last_round_id < first
        idle = self._awake and self._game.is_live and self._game.seat.round is None
        return is_new and idle and self._preferences.state.offer_lesson

    def _judge(self, before: Round, move: Move) -> None:
        wanted = self._preferences.state.coach is not CoachMode.OFF
        if wanted and self._solver.is_ready(before.rules):
            from blackjack_mania.coaching.coach import advise, judge

            if judge(before, move):
                self.tell(Case(Ruling.MISTAKE, before, move))
            elif advise(before).best is not move:  # The exact cards deserve a side note.
                self.tell(Case(Ruling.RIGHT, before, move))
