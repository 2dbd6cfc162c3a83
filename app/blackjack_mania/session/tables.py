"""Moving from table to table, and keeping the player's own tables."""

from blackjack_mania.engine.rules import Refusal, Rules, refuse_if
from blackjack_mania.engine.tables import name_of
from blackjack_mania.play import table_choice
from blackjack_mania.play.players import own_tables
from blackjack_mania.play.players.own_tables import LobbyTable, OwnTables
from blackjack_mania.session.session import Session
from blackjack_mania.system.hooks import Watched


class PlayersTables(Watched[OwnTables]):
    """Each change is saved before it takes effect. It returns False if it could not be saved."""

    def __init__(self, session: Session) -> None:
        super().__init__(OwnTables())
        self._session = session

    @property
    def playing(self) -> LobbyTable:
        return self.state.table_with(self._session.sitting.seat.rules)

    def load(self) -> None:
        journal, own = self._session.journal, OwnTables()
        if journal and self._session.capabilities.may_change_table:
            own = journal.read(own_tables.KEY, own_tables.parse) or self._from_release()
        self._become(own)

    def refusal(self, rules: Rules) -> Refusal | None:
        """Why the player cannot move to a table with these rules now."""
        seat = self._session.sitting.seat
        return None if rules == seat.rules else seat.between_rounds_refusal()

    def saving_refusal(self, table: LobbyTable) -> Refusal | None:
        return self.refusal(table.rules) if self._is_played(table) else None

    def sit_at(self, table: LobbyTable) -> bool:
        refuse_if(self.refusal(table.rules))
        session, seat = self._session, self._session.sitting.seat
        is_twin = table.rules == seat.rules and table.number != self.playing.number
        if is_twin and not (seat.in_round or session.leave_shoe()):
            return False
        if not self._keep(self.state._replace(chosen=table.number)):
            return False
        leaving = table_choice.to_json(seat.rules)
        if table.rules != seat.rules and not session.save_value(table_choice.PREVIOUS_KEY, leaving):
            return False
        return seat.in_round or session.change_table(table.rules)

    def save(self, table: LobbyTable) -> bool:
        """A player who changes the table that they sit at goes on under its new rules."""
        refuse_if(self.saving_refusal(table))
        is_played = self._is_played(table)
        return self._keep(self.state.saving(table)) and (not is_played or self.sit_at(table))

    def remove(self, number: int) -> bool:
        """Rounds and progress belong to the rules, so they stay. So does whoever plays there."""
        return self._keep(self.state.without(number))

    def _is_played(self, table: LobbyTable) -> bool:
        return 0 < table.number == self.playing.number

    def _from_release(self) -> OwnTables:
        """Release 1.1.0 kept a player's own rules only while they were the chosen table."""
        rules = table_choice.chosen(self._session.journal)
        return OwnTables() if name_of(rules) else OwnTables((LobbyTable(rules, number=1),), 1)

    def _keep(self, own: OwnTables) -> bool:
        saved = self._session.save_value(own_tables.KEY, own.to_json())
        if saved:
            self._become(own)
        return saved
