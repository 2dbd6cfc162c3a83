"""Who will sit in a match, for how many rounds, and the player's best results so far."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.match import records
from blackjack_mania.match.lineup import LONGEST_SEAT_NAME, Lineup, seat_name_fault
from blackjack_mania.match.match import LEAST_STAKE, LENGTHS, MOST_STAKE, STARTING_CHIPS, Sitter
from blackjack_mania.play.players.names import NameFault, tidied
from blackjack_mania.system.letters import letters


class PlannedSeat(NamedTuple):
    sitter: Sitter
    name: str
    may_be_empty: bool


class BestResult(NamedTuple):
    chips: int
    cost: int
    time: float


class SetupState(NamedTuple):
    showing: bool = False  # The lobby is on its tab.
    seats: tuple[PlannedSeat, ...] = ()
    rounds: int = LENGTHS[0]
    bests: tuple[BestResult, ...] = ()  # At that length.
    lengths: tuple[int, ...] = LENGTHS
    starting_chips: int = STARTING_CHIPS
    least_stake: int = LEAST_STAKE
    most_stake: int = MOST_STAKE
    suggested: str = ""  # This and the rest are for the page that takes a name.
    length: int = 0
    fault: NameFault | None = NameFault.EMPTY
    longest: int = LONGEST_SEAT_NAME


class MatchSetup(ViewModel[SetupState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(SetupState(), parent)
        self._parts = parts
        self.lineup = Lineup()
        self._named, self._typed = 0, ""
        parts.session.sitting_began.connect(self._reset)
        parts.navigation.before_showing(Page.LOBBY, self._fill)
        parts.navigation.changed.connect(self._follow_page)

    @property
    def names(self) -> tuple[str, ...]:
        return self.lineup.names(self._parts.session.player, self._parts.preferences.state.language)

    @slot
    def show_tab(self, showing: bool) -> None:
        self.show(self.state._replace(showing=showing))

    @slot
    def seat(self, seat: int, sitter: Sitter) -> None:
        self.lineup = self.lineup.seating(seat, sitter)
        self._fill()

    @slot
    def set_rounds(self, rounds: int) -> None:
        self.lineup = self.lineup._replace(rounds=rounds)
        self._fill()

    @slot
    def rename(self, seat: int) -> None:
        self._named = seat
        self.show(self.state._replace(suggested=self.names[seat]))
        self.consider(self.names[seat])
        self._parts.navigation.open(Page.SEAT_NAME)

    @slot
    def consider(self, typed: str) -> None:
        self._typed = tidied(typed)
        others = [name for seat, name in enumerate(self.names) if seat != self._named]
        fault = seat_name_fault(typed, others)
        self.show(self.state._replace(length=len(letters(self._typed)), fault=fault))

    @slot
    def confirm_name(self) -> None:
        if self.state.fault is None and self._parts.navigation.shows(Page.SEAT_NAME):
            self.lineup = self.lineup.naming(self._named, self._typed)
            self._parts.navigation.close()

    def _reset(self) -> None:
        self.lineup = Lineup()

    def _follow_page(self) -> None:
        if not self._parts.navigation.state.covered:
            self.show_tab(False)

    def _fill(self) -> None:
        session, lineup = self._parts.session, self.lineup
        can, journal = session.capabilities, session.journal
        kept = records.bests(journal) if journal and not can.has_visits else ()
        seats = (
            PlannedSeat(sitter, name, lineup.may_be_empty(seat))
            for seat, (sitter, name) in enumerate(zip(lineup.sitters, self.names, strict=True))
        )
        bests = (
            BestResult(it.chips, it.cost, it.started) for it in kept if it.rounds == lineup.rounds
        )
        showing = self.state.showing or not can.may_change_table
        self.show(
            self.state._replace(
                showing=showing, seats=tuple(seats), rounds=lineup.rounds, bests=tuple(bests)
            )
        )
