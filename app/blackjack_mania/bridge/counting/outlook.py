"""The page on what the player's ramp would earn, and at what risk."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.counting.ladders import PURSES, stepped
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.coaching.counting.outlook import (
    HORIZON,
    Prospects,
    doubling_question,
    prospects,
)
from blackjack_mania.engine.rules import RULE_BOOK, STARTING_PURSE, Rules
from blackjack_mania.engine.tables import TABLES, TableName
from blackjack_mania.odds.errors import NotSolvedError
from blackjack_mania.odds.exact import Question, known

_FEWEST_UNITS = 10  # In a purse. With fewer, the risk of losing it is no smooth curve.


class OutlookState(NamedTuple):
    rules: Rules = RULE_BOOK
    is_elsewhere: bool = False  # The figures are for `bratislava`, and not the player's table.
    purse: int = STARTING_PURSE
    horizon: int = HORIZON
    is_ready: bool = False  # A table of the player's own has to be simulated first.
    prospects: Prospects = Prospects()


class Outlook(ViewModel[OutlookState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(OutlookState(), parent)
        self._parts = parts
        self._asked: Question | None = None
        parts.navigation.before_showing(Page.OUTLOOK, self._open)
        parts.solver.solved.connect(self._refresh)

    @slot
    def step_purse(self, steps: int) -> None:
        self._show(self.state._replace(purse=stepped(self.state.purse, steps, PURSES)))

    @slot
    def look_elsewhere(self) -> None:
        """For a player whose own table cannot be counted."""
        self._show(self.state._replace(rules=TABLES[TableName.BRATISLAVA], is_elsewhere=True))

    def _open(self) -> None:
        seat, self._asked = self._parts.game.live.seat, None
        self._show(OutlookState(seat.rules, purse=seat.purse + seat.stake))

    def _refresh(self) -> None:
        if self._parts.navigation.shows(Page.OUTLOOK):
            self._show(self.state)

    def _show(self, state: OutlookState) -> None:
        solver, settings, found = self._parts.solver, self._parts.preferences.state, None
        purse = max(state.purse, _FEWEST_UNITS * settings.unit)
        try:
            found = prospects(state.rules, settings.unit, settings.ramp, purse)
            # One at a time, so that quick taps on the purse do not queue up.
            if self._asked is None or known(self._asked) is not None:
                self._asked = doubling_question(state.rules, settings.unit, purse)
                solver.ask(self._asked)
        except NotSolvedError as error:
            solver.supply(error)
        shown = found or self.state.prospects
        self.show(state._replace(purse=purse, is_ready=found is not None, prospects=shown))
