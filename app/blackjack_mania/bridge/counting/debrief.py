"""Asks a counter for the count now and then, and reports on each shoe.

Neither covers a round's last cards by itself. They wait for a tap, or for the next deal.
"""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.activities.actions import Action
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.counting import checks
from blackjack_mania.coaching.counting.checks import CountCheck
from blackjack_mania.coaching.counting.shoe_report import (
    LostCount,
    ShoeReport,
    WrongMove,
    WrongStakes,
    report_on,
    rounds_of_shoe,
)
from blackjack_mania.coaching.exact_cards import round_question
from blackjack_mania.coaching.verdict import HandKind
from blackjack_mania.engine.count import Count
from blackjack_mania.engine.record import Record
from blackjack_mania.play.settings import CountShown

_LARGEST_ANSWER = 160  # Eight decks hold no more low cards.


class ErrorRow(NamedTuple):
    number: int
    true_count: int
    cost: int
    made: Action
    right: Action
    kind: HandKind | None = None  # None for insurance and even money.
    total: int = 0
    up: int = 1


class ShoeSummary(NamedTuple):
    rounds: int
    net: int
    moves: int
    checks: int
    lost: tuple[LostCount, ...]
    wrong_stakes: tuple[WrongStakes, ...]
    wrong_moves: tuple[ErrorRow, ...]
    errors: int
    cost: int | None  # None until every error has its price.


class DebriefState(NamedTuple):
    question_due: bool = False
    report_due: bool = False
    has_report: bool = False  # On the last shoe that ended.
    guess: int = 0
    is_answered: bool = False
    is_right: bool = False
    running: int = 0  # These three only once the question is answered.
    half_decks: int = 0
    true_count: int = 0
    summary: ShoeSummary | None = None


def _row(wrong: WrongMove) -> ErrorRow:
    mistake, cell = wrong.mistake, wrong.mistake.cell
    row = ErrorRow(
        wrong.number, wrong.true_count, wrong.cost, Action(mistake.move), Action(mistake.best)
    )
    return row._replace(kind=HandKind(cell.kind), total=cell.total, up=cell.up) if cell else row


def _summary(report: ShoeReport) -> ShoeSummary:
    stakes, moves = report.wrong_stakes, report.wrong_moves
    cost = sum(it.cost for it in stakes) + sum(it.cost for it in moves)
    return ShoeSummary(
        rounds=report.rounds,
        net=report.net,
        moves=report.moves,
        checks=report.checks,
        lost=report.lost,
        wrong_stakes=stakes,
        wrong_moves=tuple(map(_row, moves)),
        errors=sum(it.times for it in stakes) + len(moves),
        cost=None if report.unanswered else cost,
    )


class Debrief(ViewModel[DebriefState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(DebriefState(), parent)
        self._parts = parts
        self._session = parts.session
        self._navigation = parts.navigation
        self._first_id = 0  # The round from which the player has followed this shoe, or 0.
        self._ended_id = 0  # The last round of the shoe that the report is on.
        parts.game.live.holds_deal = self.open_what_is_due
        parts.session.sitting_began.connect(self._begin_sitting)
        parts.session.round_finished.connect(self._follow_round)
        parts.preferences.changed.connect(self._drop_what_is_unwanted)
        parts.game.progressed.connect(self._drop_what_is_unwanted)
        parts.solver.solved.connect(self._refresh_report)
        parts.navigation.before_showing(Page.COUNT_CHECK, self._ask)
        parts.navigation.before_showing(Page.SHOE_REPORT, self._open_report)
        self._begin_sitting()

    @slot
    def open_what_is_due(self) -> bool:
        is_due = self.state.question_due or self.state.report_due
        if is_due:
            self._navigation.open(Page.COUNT_CHECK if self.state.question_due else Page.SHOE_REPORT)
        return is_due

    @slot
    def guess_at(self, running: int) -> None:
        if not self.state.is_answered and abs(running) <= _LARGEST_ANSWER:
            self.show(self.state._replace(guess=running))

    @slot
    def answer(self, knows: bool) -> None:
        journal, shoe = self._session.journal, self._session.sitting.seat.shoe
        if self.state.is_answered or journal is None or shoe is None:
            return
        count = Count.of(shoe.left)
        check = CountCheck(
            journal.last_round_id, self.state.guess if knows else None, count.running
        )
        self._session.save_value(checks.KEY, checks.text_with(self._checks(), check))
        told = self.state._replace(is_answered=True, is_right=check.is_right, running=count.running)
        self.show(told._replace(half_decks=count.half_decks, true_count=count.true))

    def _checks(self) -> list[CountCheck]:
        journal = self._session.journal
        return (journal and journal.read(checks.KEY, checks.parse)) or []

    def _begin_sitting(self) -> None:
        journal, shoe = self._session.journal, self._session.sitting.seat.shoe
        last = journal.last_round if journal and shoe and shoe.is_spent else None
        self._first_id = 0
        self._ended_id = last.id if last and last.record.ramp_stake is not None else 0
        self.show(DebriefState(has_report=bool(self._ended_id)))

    def _follow_round(self) -> None:
        journal, seat = self._session.journal, self._session.sitting.seat
        played, shoe = seat.round, seat.shoe
        if not (journal and played and shoe and played.ramp_stake is not None):
            self._first_id = 0
            return
        last_id = journal.last_round_id
        if played.left.is_full or not self._first_id:
            self._first_id = last_id
        if played.stake != played.ramp_stake:  # Now, so that the report need not wait for it.
            self._parts.solver.ask(round_question(Record.of(played)))
        if shoe.is_spent:
            self._ended_id = last_id
        is_due = checks.is_due(self._checks(), self._first_id, last_id, shoe.is_spent)
        way = self._parts.preferences.state.count_shown
        is_due &= way is CountShown.ASKED or shoe.is_spent
        self.show(DebriefState(is_due, shoe.is_spent, has_report=bool(self._ended_id)))
        self._drop_what_is_unwanted()

    def _drop_what_is_unwanted(self) -> None:
        """The player may have stopped counting, or moved to another table."""
        settings, state = self._parts.preferences.state, self.state
        counts = settings.counting and self._session.sitting.seat.has_begun_shoe
        asks = counts and settings.count_shown is not CountShown.ALWAYS and state.question_due
        self.show(state._replace(question_due=asks, report_due=counts and state.report_due))

    def _ask(self) -> None:
        """The answer starts from the last count that was told in this shoe."""
        told = [it.running for it in self._checks() if it.round_id >= self._first_id]
        state = DebriefState(report_due=self.state.report_due, has_report=self.state.has_report)
        self.show(state._replace(guess=told[-1] if told else 0))

    def _open_report(self) -> None:
        self.show(self.state._replace(report_due=False, summary=None))
        self._refresh_report()

    def _refresh_report(self) -> None:
        if self._navigation.shows(Page.SHOE_REPORT):
            self._session.attempt(self._read_report)

    def _read_report(self) -> None:
        journal, solver = self._session.journal, self._parts.solver
        rounds = rounds_of_shoe(journal, self._ended_id) if journal else []
        if rounds and solver.request(rounds[0].record.rules):
            report = report_on(rounds, self._checks())
            for question in report.unanswered:
                solver.ask(question)
            self.show(self.state._replace(summary=_summary(report)))
