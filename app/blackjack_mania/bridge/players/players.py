"""The list of players, and what changes it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.players.naming import NamePurpose, Naming
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.journal.errors import JournalBusyError, JournalError, JournalTooNewError
from blackjack_mania.journal.files import has_journal
from blackjack_mania.journal.reader import stored_state
from blackjack_mania.journal.state import State
from blackjack_mania.play.players import changes
from blackjack_mania.play.players.names import BadNameError
from blackjack_mania.play.players.roster import Player, initial_of, short_form
from blackjack_mania.session.notices import Notice

_NOTICES: dict[type[Exception], Notice] = {
    JournalBusyError: Notice.PLAYER_BUSY,
    JournalTooNewError: Notice.PLAYER_TOO_NEW,
    BadNameError: Notice.NAME_TAKEN,  # By a command, or in another window, a moment ago.
}


class PlayerEntry(NamedTuple):
    number: int = 0
    name: str = ""
    initial: str = ""
    playing: bool = False
    readable: bool = True
    purse: int = 0
    rounds: int = 0
    in_round: bool = False
    set_aside: float = 0  # When.


class PlayersState(NamedTuple):
    present: tuple[PlayerEntry, ...] = ()
    aside: tuple[PlayerEntry, ...] = ()  # The latest first.
    playing: PlayerEntry = PlayerEntry()
    leaving: PlayerEntry = PlayerEntry()  # Whose data a confirmation is about.
    afresh: bool = False  # That player goes on with a new purse.
    folder: str = ""


class Players(ViewModel[PlayersState]):
    def __init__(self, parts: Parts, naming: Naming, parent: QObject) -> None:
        self._data = parts.session.setup.folder
        super().__init__(PlayersState(folder=str(self._data.absolute())), parent)
        self._session = parts.session
        self._preferences = parts.preferences
        self._navigation = parts.navigation
        self._notices = parts.notices
        self._files = parts.files
        self._naming = naming
        parts.navigation.before_showing(Page.PLAYERS, self._open)

    def _open(self) -> None:
        self.attempt(self._list)

    def greet(self) -> None:
        """Where there are several players, say whose table this is."""
        session = self._session
        if len(session.roster.present) > 1 and not session.damaged:
            resumed = session.sitting.seat.in_round
            notice = Notice.PLAYER_RESUMED if resumed else Notice.PLAYER_SEATED
            self._notices.tell(notice, short_form(session.player.called(self._language)))

    def attempt(self, work: Callable[[], object]) -> bool:
        """If it fails, the player at the table stays there, and is told why."""
        try:
            return self._session.attempt(work)
        except (JournalError, BadNameError) as error:
            self._session.report_fault(error, _NOTICES.get(type(error), Notice.RECOVERY_FAILED))
            return False

    @slot
    def choose(self, number: int) -> None:
        if number == self._session.player.number:
            self._navigation.close()
        elif self.attempt(partial(self._session.change_player, number)):
            self.greet()

    @slot
    def add(self) -> None:
        def add_and_choose(name: str) -> None:
            self.choose(changes.add_beginner(self._data, name, self._language).number)

        self._naming.ask(
            NamePurpose.ADD, "", lambda name: self.attempt(lambda: add_and_choose(name))
        )

    @slot
    def rename(self, number: int) -> None:
        def give(name: str) -> None:
            if self.attempt(lambda: changes.rename(self._data, number, name)):
                self._navigation.open(Page.PLAYERS)

        name = self._session.roster.numbered(number).called(self._language)
        self._naming.ask(NamePurpose.RENAME, name, give, number)

    @slot
    def ask_to_remove(self, number: int) -> None:
        if len(self.state.present) > 1:
            self._ask_to_set_aside(self._session.roster.numbered(number), afresh=False)

    @slot
    def ask_to_start_afresh(self) -> None:
        self._ask_to_set_aside(self._session.player, afresh=True)

    @slot
    def confirm(self) -> None:
        if self._navigation.state.page is not Page.SET_ASIDE:
            return
        leaving, afresh = self.state.leaving, self.state.afresh
        if self.attempt(self._start_afresh if afresh else partial(self._remove, leaving.number)):
            self._navigation.open(Page.NONE if afresh else Page.PLAYERS)
            self._notices.tell(Notice.SET_ASIDE)

    @slot
    def bring_back(self, number: int) -> None:
        def work() -> None:
            player = changes.bring_back(self._data, number, self._language)
            self._list()
            self._notices.tell(Notice.BROUGHT_BACK, player.name)

        self.attempt(work)

    @slot
    def show_folder(self) -> None:
        self._files.show_folder(self._data.absolute())

    @property
    def _language(self) -> str:
        return self._preferences.state.language

    def _ask_to_set_aside(self, player: Player, afresh: bool) -> None:
        self.show(self.state._replace(leaving=self._entry(player), afresh=afresh))
        self._navigation.open(Page.SET_ASIDE)

    def _start_afresh(self) -> None:
        session = self._session
        if session.journal is not None:
            number = session.player.number
            fresh = changes.start_afresh(self._data, number, session.journal, session.clock)
            session.change_player(fresh.number, same_person=True)

    def _remove(self, number: int) -> None:
        session = self._session
        if number == session.player.number:
            session.change_player(next(it.number for it in self.state.present if not it.playing))
        changes.remove(self._data, number, session.clock.now())

    def _list(self) -> None:
        self._session.read_roster()
        roster = self._session.roster
        aside = [
            self._entry(player)
            for player in roster.everyone
            if player.set_aside is not None and has_journal(player.folder_in(self._data))
        ]
        self.show(
            self.state._replace(
                present=tuple(map(self._entry, roster.present)),
                aside=tuple(sorted(aside, key=lambda entry: -entry.set_aside)),
                playing=self._entry(self._session.player),
            )
        )

    def _entry(self, player: Player) -> PlayerEntry:
        name, playing = player.called(self._language), player.number == self._session.player.number
        found = stored_state(player.folder_in(self._data))
        state = found or State()
        return PlayerEntry(
            number=player.number,
            name=name,
            initial=initial_of(name),
            playing=playing,
            readable=found is not None and not (playing and self._session.damaged),
            purse=state.purse,
            rounds=state.rounds,
            in_round=bool(state.unfinished),
            set_aside=player.set_aside or 0,
        )
