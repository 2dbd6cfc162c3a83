"""The named tables, and the rules that a player can change, each with what it costs."""

from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.page_list import Page
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import RULE_CHOICES, TABLES, TableName, name_of, read_rule
from blackjack_mania.odds.table_return import best_play_return


class RuleKey(StrEnum):
    DECKS = "decks"
    SOFT_17 = "soft_17"
    DOUBLE = "double"
    DOUBLE_AFTER_SPLIT = "double_after_split"
    BOXES = "boxes"
    SURRENDER = "surrender"
    BLACKJACK_PAYS = "blackjack_pays"
    HOLE_CARD = "hole_card"


class Offer(NamedTuple):
    table: TableName | None = TableName.MANIA
    name: str = ""  # As on the command line.
    rules: Rules = RULE_BOOK
    best_return: float = 0
    cost: int = 0  # Cents lost with best play, for every 100 staked.
    current: bool = False


class RuleOption(NamedTuple):
    name: str
    rules: Rules  # The draft, were this chosen.
    chosen: bool
    possible: bool
    gain: float  # What choosing it adds to the return.


class RuleRow(NamedTuple):
    key: RuleKey
    options: tuple[RuleOption, ...]


class LobbyState(NamedTuple):
    offers: tuple[Offer, ...] = ()
    draft: Offer = Offer()
    rows: tuple[RuleRow, ...] = ()
    in_round: bool = False


class Lobby(ViewModel[LobbyState]):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(LobbyState(), parent)
        self._session = parts.session
        self._game = parts.game
        self._navigation = parts.navigation
        parts.navigation.before_showing(Page.LOBBY, self._open)

    def _open(self) -> None:
        self._show(self._session.sitting.seat.rules)

    @slot
    def sit_at(self, table: TableName) -> None:
        self._sit(TABLES[table])

    @slot
    def sit_at_draft(self) -> None:
        self._sit(self.state.draft.rules)

    @slot
    def change(self, key: RuleKey, option: int) -> None:
        chosen = next(row for row in self.state.rows if row.key is key).options[option]
        if chosen.possible:
            self._show(chosen.rules)

    def _sit(self, rules: Rules) -> None:
        seat, allowed = self._session.sitting.seat, self._session.capabilities.may_change_table
        if rules == seat.rules:
            self._navigation.close()
            if allowed and not seat.in_round:  # The table may have been for this run only.
                self._session.remember_table()
        elif allowed and self._game.allows(seat.between_rounds_refusal()):
            self._session.change_table(rules)
            self._navigation.close()
            self._game.back_to_play()

    def _show(self, draft: Rules) -> None:
        seat = self._session.sitting.seat
        self.show(
            LobbyState(
                offers=tuple(_offer(rules, seat.rules) for rules in TABLES.values()),
                draft=_offer(draft, seat.rules),
                rows=tuple(_row(key, draft) for key in RuleKey),
                in_round=seat.in_round,
            )
        )


def _offer(rules: Rules, current: Rules) -> Offer:
    table, returns = name_of(rules), best_play_return(rules)
    return Offer(table, table or "", rules, returns, round((1 - returns) * 1e4), rules == current)


def _row(key: RuleKey, draft: Rules) -> RuleRow:
    field = Rules._fields[list(RuleKey).index(key)]
    options = []
    for value in RULE_CHOICES[key]:
        wanted = draft._replace(**{field: read_rule(key, value)[1]})
        # Surrender needs a hidden card, so giving up that card gives up surrender too.
        rules = wanted._replace(surrender=wanted.surrender and wanted.hole_card)
        possible = key is not RuleKey.SURRENDER or rules == wanted
        gain = best_play_return(rules) - best_play_return(draft)
        options.append(RuleOption(f"{key}-{value}", wanted, wanted == draft, possible, gain))
        if possible:
            options[-1] = options[-1]._replace(rules=rules)
    return RuleRow(key, tuple(options))
