"""What the solver has found out about counting at a table: shipped, cached, or yet to be found."""

import json
from enum import StrEnum
from functools import cache as once
from pathlib import Path
from typing import Any

from blackjack_mania.engine.rules import Rules
from blackjack_mania.engine.tables import identity
from blackjack_mania.odds import cache
from blackjack_mania.odds.errors import NotSolvedError

SHIPPED = Path(__file__).with_name("named_counts.json")
VERSION = 1  # Raise it when a fact's shape or its method changes.


class Fact(StrEnum):
    INDICES = "indices"
    EDGES = "edges"


_known: dict[str, Any] = {}


def key_of(fact: Fact, rules: Rules) -> str:
    """The cut card's place changes no index."""
    return f"{VERSION} {fact} {identity(rules.with_fresh_shoe if fact is Fact.INDICES else rules)}"


@once
def _shipped() -> dict[str, Any]:
    return dict(json.loads(SHIPPED.read_text(encoding="utf-8")))


def is_known(fact: Fact, rules: Rules) -> bool:
    """Once true, it stays true."""
    key = key_of(fact, rules)
    if key not in _known and (found := _shipped().get(key) or cache.load_fact(key)):
        _known[key] = found
    return key in _known


def read(fact: Fact, rules: Rules) -> Any:
    if not is_known(fact, rules):
        raise NotSolvedError(rules.with_lasting_shoe)
    return _known[key_of(fact, rules)]


def learn(fact: Fact, rules: Rules, found: Any) -> None:
    _known[key_of(fact, rules)] = found


def keep(fact: Fact, rules: Rules, found: Any) -> None:
    learn(fact, rules, found)
    cache.save_fact(key_of(fact, rules), found)
