"""How one table differs from another, rule by rule, and what each difference is worth."""

from typing import NamedTuple

from blackjack_mania.engine.rules import RULES, Rules
from blackjack_mania.engine.tables import differences, with_rule
from blackjack_mania.odds.table_return import best_play_return


class Difference(NamedTuple):
    key: str  # As in `RULES`.
    gain: float  # What this table's rule adds to its return, against the other table's rule.
    # The cut card adds nothing to a full shoe's return, and is listed all the same.


def compared(rules: Rules, other: Rules) -> tuple[Difference, ...]:
    """The rules that make `rules` another game than `other`, the weightiest first."""
    gains = {key: _gain(key, rules, other) for key in differences(rules, other)}
    if "hole_card" in gains:
        # Without a hole card a surrender escapes the dealer's blackjack. That belongs to the
        # surrender, or the missing card, which only ever costs, would seem to help.
        alone = _gain("hole_card", with_rule(rules, "surrender", "no"), other)
        gains.setdefault("surrender", gains["hole_card"] - alone)
        gains["hole_card"] = alone
    found = (Difference(key, gain) for key, gain in gains.items() if gain or key == "penetration")
    return tuple(sorted(found, key=lambda difference: -abs(difference.gain)))


def cost_in_cents(rules: Rules) -> int:
    """What best play loses for every 100 euros staked. A few tables pay instead."""
    return round((1 - best_play_return(rules)) * 100 * 100)


def _gain(key: str, rules: Rules, other: Rules) -> float:
    """Resplit aces are idle with two boxes. Losing them still counts, and gaining them does not."""
    ours, theirs = RULES[key].value_in(rules), RULES[key].value_in(other)
    here = best_play_return(rules) - best_play_return(with_rule(rules, key, theirs))
    there = best_play_return(with_rule(other, key, ours)) - best_play_return(other)
    return here or min(there, 0.0)
