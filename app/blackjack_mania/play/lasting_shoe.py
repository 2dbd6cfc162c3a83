"""Where a table's shoe has got to. It follows from the last round, so it is saved with that."""

from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.shoe import LastingShoe, full_shoe
from blackjack_mania.journal.journal import Journal

LEFT_AFTER = "table-left-after"  # The last round before the player's latest change of table.


def stored_shoe(journal: Journal, rules: Rules) -> LastingShoe | None:
    """After the latest finished round. None for a new shoe: at another table, or in a new visit."""
    last, visit = journal.last_round, journal.visit
    if last is None or journal.value(LEFT_AFTER) == str(last.id):
        return None
    if last.record.rules != rules or last.visit != (visit.id if visit else 0):
        return None
    return LastingShoe.after(rules, last.record.left or full_shoe(rules.decks), last.record.cards)
