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
    ShoeError,
    ShoeReport,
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
    """A wrong move, or if `made` is None a wrong stake."""

    number: int
    true_count: int
    cost: int | None
    made: Action | None
    right: Action | None
    kind: HandKind | None  # None for insurance and even money.
    total: int
    up: int
    stake: int
    ramp_stake: int


class ShoeSummary(NamedTuple):
    rounds: int = 0
    net: int = 0
    right_stakes: int = 0
    moves: int = 0
    right_moves: int = 0
    checks: int = 0
    lost: tuple[LostCount, ...] = ()
    errors: tuple[ErrorRow, ...] = ()
    cost: int | None = None  # Until every error has its price.


class DebriefState(NamedTuple):
    question_due: bool = False
    report_due: bool = False
    has_report: bool = False  # On a shoe that ended in this sitting.
    guess: int = 0
    is_answered: bool = False
    is_right: bool = False
    running: int = 0  # These three only once the question is answered.
    half_decks: int = 0
    true_count: int = 0
    summary: ShoeSummary | None = None


def _row(error: ShoeError) -> ErrorRow:
    number, true_count, cost, made, right, cell, *stakes = error
    moves = (Action(move) if move else None for move in (made, right))
    hand = (HandKind(cell.kind), cell.total, cell.up) if cell else (None, 0, 1)
    return ErrorRow._make((number, true_count, cost, *moves, *hand, *stakes))


def _summary(report: ShoeReport) -> ShoeSummary:
    *sums, errors, unanswered = report
    return ShoeSummary._make((*sums, tuple(map(_row, errors)), None if unanswered else report.cost))


class Debrief(ViewModel[DebriefState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(DebriefState(), parent)
        self._parts = parts
        self._session = parts.session
        self._navigation = parts.navigation
        self._first_id = 0  # Of the shoe in play, once it is known.
        self._ended_id = 0  # The last round of the shoe that the report is on.
        parts.game.live.holds_deal = self.open_what_is_due
        parts.session.sitting_began.connect(self._begin_sitting)
        parts.session.round_finished.connect(self._follow_round)
        parts.preferences.changed.connect(self._drop_what_is_unwanted)
        parts.game.progressed.connect(self._drop_what_is_unwanted)
        parts.solver.solved.connect(self._refresh_report)
        parts.navigation.before_showing(Page.COUNT_CHECK, self._ask)
        parts.navigation.before_showing(Page.SHOE_REPORT, self._open_report)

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
        self._first_id = self._ended_id = 0
        self.show(DebriefState())

    def _follow_round(self) -> None:
        journal, seat = self._session.journal, self._session.sitting.seat
        played, shoe = seat.round, seat.shoe
        if not (journal and played and shoe and played.ramp_stake is not None):
            self._first_id = 0
            return
        last_id = journal.last_round_id
        if played.left.is_full or not self._first_id:
            self._first_id = rounds_of_shoe(journal, last_id)[0].id
        if played.stake != played.ramp_stake:  # Now, so that the report need not wait for it.
            self._parts.solver.ask(round_question(Record.of(played)))
        if shoe.is_spent:
            self._ended_id = last_id
        is_due = checks.is_due(self._checks(), self._first_id, last_id, shoe.is_spent)
        self.show(DebriefState(is_due, shoe.is_spent, has_report=bool(self._ended_id)))
        self._drop_what_is_unwanted()

    def _drop_what_is_unwanted(self) -> None:
        """The player may have stopped counting, or moved to another table."""
        settings, state = self._parts.preferences.state, self.state
        counts = settings.counting and self._session.sitting.seat.has_begun_shoe
        asks = counts and settings.count_shown is CountShown.ASKED and state.question_due
        self.show(state._replace(question_due=asks, report_due=counts and state.report_due))

    def _ask(self) -> None:
        self.show(DebriefState(report_due=self.state.report_due, has_report=self.state.has_report))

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
