"""A terminal's board of the day and of the week, and the initials that go on it."""

from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.match import records
from blackjack_mania.match.records import MOST_INITIALS, Board, BoardEntry, are_initials
from blackjack_mania.match.saved import Meeting
from blackjack_mania.play.players.names import NameFault, tidied


class BoardRow(NamedTuple):
    number: int  # Among the week's entries. The operator removes it by this.
    initials: str
    chips: int
    time: float


class BoardState(NamedTuple):
    day: tuple[BoardRow, ...] = ()
    week: tuple[BoardRow, ...] = ()
    everyone: tuple[BoardRow, ...] = ()  # The entries that are on the board of any day this week.
    fault: NameFault | None = NameFault.EMPTY  # Of the initials being typed.
    longest: int = MOST_INITIALS


class MatchBoard(ViewModel[BoardState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(BoardState(), parent)
        self._parts = parts
        self._entry = BoardEntry("", 0, 0, 0, 0)
        for page in (Page.ATTRACT, Page.LOBBY, Page.MATCH_BOARD):
            parts.navigation.before_showing(page, self.refresh)

    def signers(self, meeting: Meeting) -> list[int]:
        match, board = meeting.match, self._read()
        if board is None or not self._parts.session.capabilities.match_board:
            return []
        return [it for it in match.people if board.takes(match.chips[it], meeting.started, it)]

    def ask(self, meeting: Meeting, seat: int) -> None:
        if seat in self.signers(meeting):
            self._entry = BoardEntry("", meeting.match.chips[seat], meeting.started, seat, 0)
            self.show(self.state._replace(fault=NameFault.EMPTY))
            self._parts.navigation.open(Page.INITIALS)

    @slot
    def consider(self, typed: str) -> None:
        initials = tidied(typed).replace(" ", "").replace(".", "").upper()
        self._entry = self._entry._replace(initials=initials)
        fault = NameFault.TOO_LONG if initials.isalpha() else NameFault.NOT_TEXT
        fault = fault if initials else NameFault.EMPTY
        self.show(self.state._replace(fault=None if are_initials(initials) else fault))

    @slot
    def sign(self) -> None:
        board, navigation = self._read(), self._parts.navigation
        is_ready = self.state.fault is None and navigation.shows(Page.INITIALS)
        entry = self._entry._replace(time=self._parts.session.clock.now())
        if board and is_ready and self._save([*board.entries, entry]):
            navigation.close()

    @slot
    def remove(self, number: int) -> None:
        if (board := self._read()) and self._parts.operator.in_menu:
            self._save([it for place, it in enumerate(board.entries) if place != number])

    @slot
    def clear(self) -> None:
        if self._parts.operator.in_menu:
            self._save([])

    @slot
    def refresh(self) -> None:
        """The attract screen asks again now and then, because the day changes under it."""
        board = self._read()
        entries = board.entries if board else ()
        rows = {it: BoardRow(n, it.initials, it.chips, it.time) for n, it in enumerate(entries)}
        day, week = (board.of_day, board.of_week) if board else ((), ())
        self.show(
            self.state._replace(
                day=tuple(rows[it] for it in day),
                week=tuple(rows[it] for it in week),
                everyone=tuple(rows.values()),
            )
        )

    def _read(self) -> Board | None:
        session = self._parts.session
        return records.board(session.journal, session.clock.now()) if session.journal else None

    def _save(self, entries: list[BoardEntry]) -> bool:
        session, journal = self._parts.session, self._parts.session.journal
        saved = bool(journal and session.attempt(lambda: records.save_board(journal, entries)))
        self.refresh()
        return saved
