"""The table that the player last chose, as it is stored."""

import json

from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.engine.tables import TableName, rule_values, rules_from

KEY = "table"


def to_json(rules: Rules) -> str:
    return json.dumps(rule_values(rules))


def from_json(text: str | None) -> Rules:
    """The rule book's table, unless the text names rules that this version can play."""
    try:
        stored = json.loads(text or "{}")
        return rules_from(TableName.MANIA, stored) if isinstance(stored, dict) else RULE_BOOK
    except (ValueError, RecursionError):
        return RULE_BOOK
