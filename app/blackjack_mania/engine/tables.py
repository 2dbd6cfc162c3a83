"""The named tables, and rules as the keys and values that people type and the journal stores."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import Any

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import (
    RULE_BOOK,
    RULES,
    BlackjackPays,
    DoubleOn,
    Rules,
    RuleValue,
)


class TableName(StrEnum):
    MANIA = "mania"
    EUROPEAN = "european"
    STRIP = "strip"
    DOWNTOWN = "downtown"
    ATLANTIC_CITY = "atlantic-city"
    SINGLE_DECK = "single-deck"
    BRATISLAVA = "bratislava"
    VEGAS = "vegas"


TABLES: dict[TableName, Rules] = {
    TableName.MANIA: RULE_BOOK,
    TableName.EUROPEAN: Rules(hole_card=False),
    TableName.STRIP: Rules(double=DoubleOn.ANY, boxes=4, surrender=True),
    TableName.DOWNTOWN: Rules(decks=2, hits_soft_17=True, double=DoubleOn.ANY, boxes=4),
    TableName.ATLANTIC_CITY: Rules(decks=8, double=DoubleOn.ANY, boxes=4, surrender=True),
    TableName.SINGLE_DECK: Rules(
        decks=1,
        hits_soft_17=True,
        double=DoubleOn.TEN_TO_ELEVEN,
        double_after_split=False,
        blackjack_pays=BlackjackPays.SIX_TO_FIVE,
    ),
    TableName.BRATISLAVA: Rules(
        double=DoubleOn.ANY, boxes=4, surrender=True, hole_card=False, penetration=75
    ),
    TableName.VEGAS: Rules(
        hits_soft_17=True, double=DoubleOn.ANY, boxes=4, resplit_aces=True, penetration=75
    ),
}

RULE_CHOICES = {key: rule.choices for key, rule in RULES.items()}
_SYNONYMS = {"true": "yes", "on": "yes", "false": "no", "off": "no"}
_LONGEST_QUOTE = 40


def all_rules() -> list[Rules]:
    """Every game that can be played, with a fresh shoe: the cut card changes no full-shoe odds."""
    varied = [rule for key, rule in RULES.items() if key != "penetration"]
    fields = [rule.field for rule in varied]
    combinations = product(*(rule.choices.values() for rule in varied))
    return [Rules(**dict(zip(fields, each, strict=True))) for each in combinations]


def name_of(rules: Rules) -> TableName | None:
    return next((name for name, table in TABLES.items() if table == rules), None)


def rule_values(rules: Rules) -> dict[str, RuleValue]:
    return {key: rule.value_in(rules) for key, rule in RULES.items()}


def differences(rules: Rules, other: Rules) -> dict[str, RuleValue]:
    """The values of `rules` that `other` does not share."""
    theirs = rule_values(other)
    return {key: value for key, value in rule_values(rules).items() if value != theirs[key]}


def with_rule(rules: Rules, key: str, value: RuleValue) -> Rules:
    return rules._replace(**{RULES[key].field: RULES[key].choices[value]})


@lru_cache(maxsize=64)
def identity(rules: Rules) -> str:
    """The name under which rules are stored: `decks=2 soft_17=hit`, or "" for the rule book's.

    It lists only the differences from the rule book's table, which never changes. So adding a rule
    to the game changes no existing table's identity.
    """
    return " ".join(f"{key}={value}" for key, value in differences(rules, RULE_BOOK).items())


@lru_cache(maxsize=64)
def identified(text: str) -> Rules:
    """The rules that have this identity. Raises ValueError for any other text."""
    return rules_from(TableName.MANIA, dict(change.split("=") for change in text.split()))


def table_named(text: str) -> TableName:
    try:
        return TableName(_joined(text, "-"))
    except ValueError:
        raise BadInputError(f"{_quoted(text)} is not a table: use {', '.join(TABLES)}") from None


def rules_from(table: str, changes: Mapping[str, object]) -> Rules:
    """A named table with changes, such as {"decks": 2, "surrender": "yes"}."""
    rules, fields = TABLES[table_named(table)], dict[str, Any]()
    for typed_key, value in changes.items():
        key, meaning = read_rule(typed_key, value)
        if fields.setdefault(RULES[key].field, meaning) != meaning:
            raise BadInputError(f"the rule {key} is given twice, with different values")
    return rules._replace(**fields)


def read_rule(typed_key: str, value: object) -> tuple[str, Any]:
    """The key as `RULES` spells it, and what the value puts in its field of `Rules`."""
    key = _joined(typed_key, "_")
    if key not in RULES:
        raise BadInputError(f"{_quoted(typed_key)} is not a rule: use {', '.join(RULES)}")
    choices = {str(choice): meaning for choice, meaning in RULES[key].choices.items()}
    word = re.sub(" ?: ?", ":", " ".join(str(value).split()))
    word = _joined(word, "-")
    word = _SYNONYMS.get(word, word)
    if word not in choices:
        raise BadInputError(f"{key} cannot be {_quoted(value)}: use {', '.join(choices)}")
    return key, choices[word]


def _joined(text: object, mark: str) -> str:
    """Lower case, with one `mark` for any spaces, underscores or dashes between the words."""
    return re.sub(r"[\s_\-‐‑–—]+", mark, str(text).strip().lower())


def _quoted(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
