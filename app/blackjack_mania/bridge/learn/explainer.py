"""The figures behind the coach's notice, in the form that the scene words and draws."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.actions import Action
from blackjack_mania.activities.activity import Mode
from blackjack_mania.activities.remarks import Case, Ruling
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.hand_kind import HandKind
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.coaching.chart_rows import rule_of_thumb
from blackjack_mania.coaching.explanation import Reason, Side, explain
from blackjack_mania.engine.rules import Phase
from blackjack_mania.session.notices import Notice

_MOST_DECIMALS = 3


class MoveOdds(NamedTuple):
    action: Action | None = None
    value: float = 0  # Per initial stake.
    win: float = 0
    push: float = 0
    lose: float = 0


class ThumbCase(NamedTuple):
    action: Action
    open_cards: tuple[int, ...]


class RuleOfThumb(NamedTuple):
    lowest: int = 0
    highest: int = 0
    exceptions: tuple[ThumbCase, ...] = ()
    otherwise: Action | None = None
    narrowed: bool = False  # The chart's row has a move that is not open now.


class Explanation(NamedTuple):
    ruling: Ruling | None = None  # None while there is nothing to explain.
    made: Action | None = None
    better: MoveOdds = MoveOdds()
    worse: MoveOdds = MoveOdds()
    reason: Reason | None = None
    decimals: int = 0  # As many as tell the two values apart, per 100 staked.
    staked: bool = False  # In a real round. Practice shows no money.
    cost: int = 0
    kind: HandKind | None = None  # None for insurance and even money.
    even_money: bool = False
    row: int = 0  # The total, or for a pair the points of one card.
    total: int = 0
    up: int = 0
    bust: float = 0
    dealer_blackjack: float = 0
    thumb: RuleOfThumb = RuleOfThumb()
    by_chart: Action | None = None
    by_cards: Action | None = None
    out_of_reach: Action | None = None
    limited: bool = False  # The loss limit allows less than the purse does.


class ExplainerState(NamedTuple):
    noticed: Explanation = Explanation()  # The one that the notice on show is about.
    opened: Explanation = Explanation()  # The one on the page.


def explanation_of(case: Case, staked: bool) -> Explanation:
    before, compared = case.before, explain(case.before, case.move)
    better, worse, advice = compared.better, compared.worse, compared.advice
    decimals = next(
        (
            places
            for places in range(_MOST_DECIMALS)
            if round(better.value * 100, places) != round(worse.value * 100, places)
        ),
        _MOST_DECIMALS,
    )
    explanation = Explanation(
        ruling=case.ruling,
        made=Action(case.move) if case.move else None,
        better=_odds(better),
        worse=_odds(worse),
        reason=compared.reason,
        decimals=decimals,
        staked=staked,
        cost=round((better.value - worse.value) * before.active_stake),
        even_money=before.phase is Phase.EVEN_MONEY,
        total=compared.total,
        bust=compared.bust_chance,
        dealer_blackjack=compared.dealer_blackjack_chance,
        by_chart=Action(advice.by_chart),
        by_cards=Action(advice.best),
        out_of_reach=Action(compared.out_of_reach) if compared.out_of_reach else None,
        limited=before.budget is not None and before.budget < before.purse_before,
    )
    if (cell := advice.cell) is None:
        return explanation
    lowest, highest, cases, otherwise, narrowed = rule_of_thumb(cell, advice.values, before.rules)
    exceptions = tuple(ThumbCase(Action(move), ups) for move, ups in cases.items())
    thumb = RuleOfThumb(lowest, highest, exceptions, Action(otherwise), narrowed)
    return explanation._replace(kind=HandKind(cell.kind), row=cell.total, up=cell.up, thumb=thumb)


def _odds(side: Side) -> MoveOdds:
    return MoveOdds(Action(side.move), side.value, *side.chances)


class Explainer(ViewModel[ExplainerState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(ExplainerState(), parent)
        self._game = parts.game
        self._coach = parts.coach
        self._notices = parts.notices
        self._navigation = parts.navigation
        self._case: Case | None = None
        for moment in (parts.notices.changed, parts.coach.changed, parts.game.progressed):
            moment.connect(self._follow)
        parts.coach.asked_why.connect(self._open)

    def _open(self) -> None:
        if self.state.noticed.ruling:
            self.show(self.state._replace(opened=self.state.noticed))
            self._navigation.open(Page.EXPLANATION)

    def _follow(self) -> None:
        coach, notice, case = self._coach, self._notices.state.notice, None
        if notice is Notice.VERDICT:
            case = coach.verdict
        elif notice is Notice.HINT and (hinted := self._game.activity.hinted) and coach.state.best:
            case = Case(Ruling.HINT, hinted)
        if case != self._case:
            self._case, staked = case, self._game.state.mode is not Mode.PRACTICE
            noticed = explanation_of(case, staked) if case else Explanation()
            self.show(self.state._replace(noticed=noticed))
