"""The named tables, and rules as the keys and values that people type and the journal stores."""

import re
from collections.abc import Mapping
from enum import StrEnum
from itertools import product, starmap
from typing import Any

from blackjack_mania.engine.errors import BadInputError
from blackjack_mania.engine.rules import RULE_BOOK, BlackjackPays, DoubleOn, Rules


class TableName(StrEnum):
    MANIA = "mania"
    EUROPEAN = "european"
    STRIP = "strip"
    DOWNTOWN = "downtown"
    ATLANTIC_CITY = "atlantic-city"
    SINGLE_DECK = "single-deck"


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
}

RuleValue = int | str
_YES_OR_NO: dict[RuleValue, Any] = {"yes": True, "no": False}
# In the order of the fields of `Rules`: each key, its values, and what they put in the field.
RULE_CHOICES: dict[str, dict[RuleValue, Any]] = {
    "decks": {count: count for count in (1, 2, 4, 6, 8)},
    "soft_17": {"stand": False, "hit": True},
    "double": {choice.value: choice for choice in DoubleOn},
    "double_after_split": _YES_OR_NO,
    "boxes": {count: count for count in (2, 3, 4)},
    "surrender": _YES_OR_NO,
    "blackjack_pays": {choice.value: choice for choice in BlackjackPays},
    "hole_card": _YES_OR_NO,
}
_FIELDS = dict(zip(RULE_CHOICES, Rules._fields, strict=True))
_VALUES = {
    key: {meaning: value for value, meaning in choices.items()}
    for key, choices in RULE_CHOICES.items()
}
_SYNONYMS = {"true": "yes", "on": "yes", "false": "no", "off": "no"}
_LONGEST_QUOTE = 40


def all_rules() -> list[Rules]:
    """Every combination that can be played."""
    combinations = product(*(choices.values() for choices in RULE_CHOICES.values()))
    return [rules for rules in starmap(Rules, combinations) if rules.is_possible]


def name_of(rules: Rules) -> TableName | None:
    return next((name for name, table in TABLES.items() if table == rules), None)


def rule_values(rules: Rules) -> dict[str, RuleValue]:
    return {key: _VALUES[key][field] for key, field in zip(RULE_CHOICES, rules, strict=True)}


def changes_from(table: TableName, rules: Rules) -> dict[str, RuleValue]:
    """What `rules_from` needs, beside this table, to give these rules."""
    usual = rule_values(TABLES[table])
    return {key: value for key, value in rule_values(rules).items() if value != usual[key]}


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
        if fields.setdefault(_FIELDS[key], meaning) != meaning:
            raise BadInputError(f"the rule {key} is given twice, with different values")
    rules = rules._replace(**fields)
    require_possible(rules)
    return rules


def read_rule(typed_key: str, value: object) -> tuple[str, Any]:
    """The key as it is spelt here, and what the value puts in its field of `Rules`."""
    key = _joined(typed_key, "_")
    if key not in RULE_CHOICES:
        raise BadInputError(f"{_quoted(typed_key)} is not a rule: use {', '.join(RULE_CHOICES)}")
    choices = {str(choice): meaning for choice, meaning in RULE_CHOICES[key].items()}
    word = re.sub(" ?: ?", ":", " ".join(str(value).split()))
    word = _joined(word, "-")
    word = _SYNONYMS.get(word, word)
    if word not in choices:
        raise BadInputError(f"{key} cannot be {_quoted(value)}: use {', '.join(choices)}")
    return key, choices[word]


def require_possible(rules: Rules) -> None:
    if not rules.is_possible:
        raise BadInputError(
            "surrender needs a hole card: with hole_card=no, only surrender=no is allowed"
        )


def _joined(text: object, mark: str) -> str:
    """Lower case, with one `mark` for any spaces, underscores or dashes between the words."""
    return re.sub(r"[\s_\-‐‑–—]+", mark, str(text).strip().lower())


def _quoted(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
