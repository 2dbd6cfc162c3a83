"""Building a table of one's own, and changing, copying or removing a saved one."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.lobby.moving import move_to
from blackjack_mania.bridge.lobby.naming import TableNaming
from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.rules import RULE_BOOK, RULES, Rules, RuleValue
from blackjack_mania.engine.tables import with_rule
from blackjack_mania.odds.comparison import cost_in_cents
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.play.players.names import unused_name
from blackjack_mania.play.players.own_tables import ClothColour, LobbyTable


class RuleOption(NamedTuple):
    name: str
    example: Rules  # Any rules with this choice. The scene reads the choice's words from them.
    chosen: bool
    gain: float  # What choosing it adds to the return.


class RuleRow(NamedTuple):
    key: str
    options: tuple[RuleOption, ...]


class Swatch(NamedTuple):
    cloth: ClothColour
    name: str


_SWATCHES = tuple(Swatch(cloth, cloth.value) for cloth in ClothColour)


class Draft(NamedTuple):
    editing: bool = False  # The lobby shows this in place of the tables.
    table: LobbyTable = LobbyTable(RULE_BOOK)  # Its number is 0 until it is saved.
    rows: tuple[RuleRow, ...] = ()
    best_return: float = 0
    cost: int = 0  # Cents lost with best play, for every 100 staked.
    has_room: bool = True  # For one more saved table.
    may_play: bool = True
    may_save: bool = True
    swatches: tuple[Swatch, ...] = _SWATCHES


def _row(key: str, draft: Rules) -> RuleRow:
    def option(value: RuleValue) -> RuleOption:
        changed = with_rule(draft, key, value)
        gain = best_play_return(changed) - best_play_return(draft)
        return RuleOption(
            f"{key}-{value}", with_rule(RULE_BOOK, key, value), changed == draft, gain
        )

    return RuleRow(key, tuple(map(option, RULES[key].choices)))


class TableEditor(ViewModel[Draft]):
    saved = Signal()

    def __init__(self, parts: Parts, naming: TableNaming, parent: QObject) -> None:
        super().__init__(Draft(), parent)
        self._parts = parts
        self._tables = parts.tables
        self._naming = naming
        parts.navigation.before_showing(Page.LOBBY, self._open)

    @slot
    def show_tab(self, editing: bool) -> None:
        """A draft waits on its tab, unless it is a saved table that nobody has changed."""
        if not editing and self.state.table in self._tables.state.tables:
            self._start_anew(editing)
        else:
            self.show(self.state._replace(editing=editing))

    @slot
    def take_up(self, number: int) -> None:
        """Change a saved table."""
        if table := self._tables.state.numbered(number):
            self._show(table, editing=True)

    @slot
    def change(self, key: str, option: int) -> None:
        draft, value = self.state.table, list(RULES[key].choices)[option]
        self._show(draft._replace(rules=with_rule(draft.rules, key, value)))

    @slot
    def choose_cloth(self, cloth: ClothColour) -> None:
        self._show(self.state.table._replace(cloth=cloth))

    @slot
    def rename(self) -> None:
        self._naming.ask(self.state.table, self._give_name)

    @slot
    def save(self) -> None:
        def name_and_save(name: str) -> None:
            self._give_name(name)
            self.save()

        if not (self.state.table.number or self.state.has_room):
            return
        if not (self.state.table.number or self.state.table.name):
            self._naming.ask(self.state.table, name_and_save)
        elif self._store(self.state.table):
            self._start_anew(editing=False)

    @slot
    def play(self) -> None:
        """Rules that no table has yet are saved, so that a change of table never loses them."""
        draft = self.state.table
        if not self._parts.game.allows(self._tables.refusal(draft.rules)):
            return
        known = self._tables.state.table_with(draft.rules)
        is_plain = draft == LobbyTable(draft.rules)
        if not draft.number and (not self.state.has_room or (is_plain and known != draft)):
            move_to(self._parts, known)
        elif stored := self._store(draft):
            move_to(self._parts, stored)

    @slot
    def copy(self) -> None:
        """The copy takes any changes that are not saved yet, and is changed from here on."""
        draft, own = self.state.table, self._tables.state
        name = draft.name and unused_name(draft.name, lambda it: bool(own.name_fault(it, 0)))
        if self.state.has_room and (stored := self._store(draft._replace(number=0, name=name))):
            self._show(stored)

    @slot
    def ask_to_remove(self) -> None:
        self._parts.navigation.open(Page.REMOVE_TABLE)

    @slot
    def remove(self) -> None:
        navigation = self._parts.navigation
        if navigation.shows(Page.REMOVE_TABLE) and self._tables.remove(self.state.table.number):
            self._start_anew(editing=False)
            navigation.close()

    def _open(self) -> None:
        """The draft outlasts a visit to the lobby's own two prompts, and nothing else."""
        if self._parts.navigation.state.page not in (Page.TABLE_NAME, Page.REMOVE_TABLE):
            self._start_anew(editing=False)

    def _start_anew(self, editing: bool) -> None:
        """From the rules being played. A saved table with no name is still being built."""
        playing = self._tables.playing
        is_unnamed = playing.number and not playing.name
        self._show(playing if is_unnamed else LobbyTable(playing.rules), editing)

    def _give_name(self, name: str) -> None:
        """A saved table takes the name at once. Its other changes still wait for Save."""
        if saved := self._tables.state.numbered(self.state.table.number):
            self._tables.save(saved._replace(name=name))
        self._show(self.state.table._replace(name=name))

    def _store(self, draft: LobbyTable) -> LobbyTable | None:
        tables, game, before = self._tables, self._parts.game, self._tables.playing
        table = draft._replace(number=draft.number or tables.state.free_number)
        if not (game.allows(tables.saving_refusal(table)) and tables.save(table)):
            return None
        if tables.playing.rules != before.rules:
            game.back_to_play()
        self.saved.emit()
        return table

    def _show(self, table: LobbyTable, editing: bool = True) -> None:
        has_room = not self._tables.state.is_full
        draft = Draft(
            editing,
            table,
            rows=tuple(_row(key, table.rules) for key in RULES),
            best_return=best_play_return(table.rules),
            cost=cost_in_cents(table.rules),
            has_room=has_room,
            may_play=not self._tables.refusal(table.rules),
            may_save=not self._tables.saving_refusal(table) if table.number else has_room,
        )
        self.show(draft)
