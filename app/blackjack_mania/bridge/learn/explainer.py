"""The verdict behind the coach's notice, for the scene to word and draw."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.activity import Mode
from blackjack_mania.activities.remarks import Case, Ruling
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.coaching.coach import judge
from blackjack_mania.coaching.exact_cards import exact_loss, exact_values, hand_question
from blackjack_mania.coaching.verdict import Verdict, verdict_on
from blackjack_mania.engine.rules import Move
from blackjack_mania.odds.values import best_of
from blackjack_mania.session.notices import Notice


class ExactNote(NamedTuple):
    """What the very cards that were left say of a counted choice."""

    best: Move
    cost: int | None  # Cents that a wrong move gave up against the count's.


class Explanation(NamedTuple):
    ruling: Ruling | None = None  # None while there is nothing to explain.
    made: Move | None = None
    staked: bool = False  # In a real round. Practice shows no money.
    is_past: bool = False  # The next flash card is already on the felt.
    verdict: Verdict = Verdict()
    is_counted: bool = False
    exact: ExactNote | None = None  # Once the solver has answered.


class ExplainerState(NamedTuple):
    noticed: Explanation = Explanation()  # The one that the notice on show is about.
    opened: Explanation = Explanation()  # The one on the page.


class Explainer(ViewModel[ExplainerState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(ExplainerState(), parent)
        self._game = parts.game
        self._coach = parts.coach
        self._notices = parts.notices
        self._navigation = parts.navigation
        self._solver = parts.solver
        self._case: Case | None = None
        self._opened_case: Case | None = None
        parts.solver.solved.connect(self._add_exact_notes)
        for moment in (parts.notices.changed, parts.coach.changed, parts.game.progressed):
            moment.connect(self._follow)
        parts.coach.asked_why.connect(self._open)

    def _open(self) -> None:
        if self.state.noticed.ruling:
            self._opened_case = self._case
            self.show(self.state._replace(opened=self.state.noticed))
            self._navigation.open(Page.EXPLANATION)

    def _follow(self) -> None:
        coach, notice, case = self._coach, self._notices.state.notice, None
        if notice is Notice.VERDICT:
            case = coach.verdict
        elif notice is Notice.HINT and (hinted := self._game.activity.hinted) and coach.state.best:
            case = Case(Ruling.HINT, hinted, true_count=self._game.activity.stated_count)
        if case != self._case:
            self._case = case
            self.show(self.state._replace(noticed=self._explain(case) if case else Explanation()))

    def _explain(self, case: Case) -> Explanation:
        staked = self._game.state.mode is not Mode.PRACTICE
        is_past = not staked and case.before is not self._game.seat.round
        verdict = verdict_on(case.before, case.move, case.true_count)
        counted = case.before.ramp_stake is not None
        return Explanation(
            case.ruling, case.move, staked, is_past, verdict, counted, self._exact(case)
        )

    def _add_exact_notes(self) -> None:
        noticed, opened = self.state
        noticed = noticed._replace(exact=self._exact(self._case))
        self.show(ExplainerState(noticed, opened._replace(exact=self._exact(self._opened_case))))

    def _exact(self, case: Case | None) -> ExactNote | None:
        if case is None or case.before.ramp_stake is None:
            return None
        if not self._solver.ask(hand_question(case.before)):
            return None
        mistake = judge(case.before, case.move) if case.move else None
        loss = exact_loss(case.before, mistake.best, mistake.move) if mistake else None
        return ExactNote(best_of(exact_values(case.before)), loss if loss is None else round(loss))
