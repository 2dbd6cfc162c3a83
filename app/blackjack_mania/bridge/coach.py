"""Advice for the choice on the table, and a verdict on the move just made."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.actions import Action
from blackjack_mania.bridge.game import Game, Mode
from blackjack_mania.bridge.notices import Notice, Notices
from blackjack_mania.bridge.preferences import Preferences
from blackjack_mania.bridge.solver import Solver
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching import coach
from blackjack_mania.coaching.coach import Reason
from blackjack_mania.coaching.drill_table import drill_table
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move
from blackjack_mania.odds.chart import Cell
from blackjack_mania.play.settings import CoachMode


class Explanation(NamedTuple):
    best: Action | None = None
    reason: Reason | None = None
    bust: float = 0
    dealer_bust: float = 0
    dealer_blackjack: float = 0


class Judgement(NamedTuple):
    explanation: Explanation = Explanation()
    mistake: bool = False
    cost: int = 0


class Worth(NamedTuple):
    """What a move gains on average."""

    action: Action
    cents: int


class CoachState(NamedTuple):
    offers_hints: bool = False
    advice: Explanation = Explanation()  # Empty unless it is asked for.
    worths: tuple[Worth, ...] = ()
    verdict: Judgement = Judgement()


def _explanation(advice: coach.Advice) -> Explanation:
    chances = (advice.bust_chance, advice.dealer_bust_chance, advice.dealer_blackjack_chance)
    return Explanation(Action(advice.best), advice.reason, *chances)


def judgement(before: Round, move: Move) -> Judgement:
    mistake = coach.judge(before, move)
    cost = mistake.cost if mistake else 0
    return Judgement(_explanation(coach.advise(before)), mistake is not None, cost)


class Coach(ViewModel[CoachState]):
    judged = Signal(object)  # A Judgement.

    def __init__(
        self,
        game: Game,
        preferences: Preferences,
        notices: Notices,
        solver: Solver,
        parent: QObject,
    ) -> None:
        super().__init__(CoachState(), parent)
        self._game = game
        self._preferences = preferences
        self._notices = notices
        self._hinted: Round | None = None  # Each move makes a new Round, so a hint lasts one move.
        self._solver = solver
        solver.solved.connect(self.refresh)
        game.changed.connect(self.refresh)
        preferences.changed.connect(self.refresh)
        game.moved.connect(self._judge)

    def warm_up(self) -> None:
        """Load the odds while nothing moves, so that the first advice drops no frame."""
        rules = self._game.seat.rules
        if self._preferences.state.coach is not CoachMode.OFF and self._solver.is_ready(rules):
            seat = drill_table(Cell("hard", 16, 9), rules)
            seat.deal()
            assert seat.round is not None
            coach.advise(seat.round)

    @slot
    def hint(self) -> None:
        if self._game.takes_input and self.state.offers_hints:
            self._hinted = self._game.seat.round
            self.refresh()
            if self.state.advice.best:
                self._notices.dismiss()
            elif self._game.seat.in_round:
                self._notices.tell(Notice.SOLVING)

    def review(self, before: Round, move: Move) -> bool:
        """Shows the verdict on a stored move, and says whether that was a mistake."""
        ready = self._solver.is_ready(before.rules)
        self.show_verdict(judgement(before, move) if ready else Judgement())
        return self.state.verdict.mistake

    def show_verdict(self, verdict: Judgement) -> None:
        self.show(self.state._replace(verdict=verdict))

    def refresh(self) -> None:
        game, setting = self._game, self._preferences.state.coach
        offered = game.state.mode is Mode.PRACTICE or (game.is_live and setting != CoachMode.OFF)
        always = game.is_live and setting is CoachMode.ALWAYS
        played = game.seat.round if game.takes_input and game.seat.in_round else None
        state = CoachState(offered, verdict=self.state.verdict)
        ready = offered and self._solver.is_ready(game.seat.rules)
        if played and ready and (always or played is self._hinted):
            advice = coach.advise(played)
            worths = tuple(
                Worth(Action(move), round(value * played.stake))
                for move, value in advice.values.items()
                if always or move is advice.best
            )
            state = state._replace(advice=_explanation(advice), worths=worths)
        self.show(state)

    def _judge(self, before: Round, move: Move) -> None:
        practising = self._game.state.mode is Mode.PRACTICE
        wanted = practising or self._preferences.state.coach is not CoachMode.OFF
        if wanted and self._solver.is_ready(before.rules):
            verdict = judgement(before, move)
            if practising or verdict.mistake:
                self.show_verdict(verdict)
                self._notices.tell(Notice.VERDICT)
                self.judged.emit(verdict)
