"""Any table's exact return under best play, at once and without solving it.

The lobby needs the return of every combination of rules. A return is a sum over the first two
cards, and each kind of hand depends on only some rules. So each kind's share is shipped for just
those rules, and a new rule adds rows only to the kinds of hand whose play it changes.
"""

import csv
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from blackjack_mania.engine.rules import RULES, Rules
from blackjack_mania.odds.hands import ACE, TEN, Situation

SHARES = Path(__file__).with_name("return_shares.csv")
_NEVER_SPLIT = (5, TEN)  # At no table is it best to split these.


class Share(NamedTuple):
    name: str
    holds: Callable[[Situation], bool]
    keys: tuple[str, ...]  # The rules that change what these hands are worth.

    def label(self, rules: Rules) -> str:
        return " ".join([self.name, *(str(RULES[key].value_in(rules)) for key in self.keys)])


def _may_be_split(deal: Situation) -> bool:
    return deal.is_pair and deal.hand[0] not in _NEVER_SPLIT


_DEALER = ("decks", "soft_17", "hole_card")
KINDS = (
    Share("blackjack", lambda deal: deal.is_blackjack, ("decks", "blackjack_pays")),
    Share("aces", lambda deal: deal.hand == (ACE, ACE), (*_DEALER, "boxes", "resplit_aces")),
    Share(
        "pairs",
        lambda deal: _may_be_split(deal) and ACE not in deal.hand,
        (*_DEALER, "double", "surrender", "boxes", "double_after_split"),
    ),
    Share(
        "others",
        lambda deal: not (deal.is_blackjack or _may_be_split(deal)),
        (*_DEALER, "double", "surrender"),
    ),
)


@cache
def _shipped() -> dict[str, float]:
    with SHARES.open(encoding="utf-8", newline="") as file:
        return {row["hands and rules"]: float(row["share"]) for row in csv.DictReader(file)}


@lru_cache(maxsize=128)
def best_play_return(rules: Rules) -> float:
    """What comes back for each unit of initial stake: 0.99..."""
    return 1 + sum(_shipped()[kind.label(rules)] for kind in KINDS)
