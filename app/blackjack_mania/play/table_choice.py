"""The table that the player last chose, and the one before it, as they are stored."""

import json

from blackjack_mania.engine.rules import RULE_BOOK, Rules, RuleValue
from blackjack_mania.engine.tables import TableName, rule_values, rules_from
from blackjack_mania.journal.journal import Journal
from blackjack_mania.system.shapes import from_json

KEY = "table"
PREVIOUS_KEY = "previous-table"


def to_json(rules: Rules) -> str:
    return json.dumps(rule_values(rules))


def chosen(journal: Journal | None) -> Rules:
    """The rule book's table, unless the journal names rules that this version can play."""
    return (journal and journal.read(KEY, _parse)) or RULE_BOOK


def previous(journal: Journal) -> Rules | None:
    """Where the player sat before their latest change of rules."""
    return journal.read(PREVIOUS_KEY, _parse)


def _parse(text: str) -> Rules:
    return rules_from(TableName.MANIA, from_json(dict[str, RuleValue], text))
