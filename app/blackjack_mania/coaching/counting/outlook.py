"""What three ways of staking would bring at a table: a ramp, flat stakes, and doubling."""

import math
from typing import NamedTuple

from blackjack_mania.engine.count import Ramp
from blackjack_mania.engine.rules import MAXIMUM_STAKE, Rules
from blackjack_mania.odds import exact
from blackjack_mania.odds.edges import Earnings, edges_at
from blackjack_mania.odds.exact import Question
from blackjack_mania.odds.figures import figures

HORIZON = 10_000  # Rounds, for the chance of losing the purse.


class Prospect(NamedTuple):
    """Amounts are cents, for one round on one spot."""

    mean: float = 0
    error: float = 0  # The standard error of `mean`, or 0 where that is exact.
    deviation: float = 0
    average_stake: float = 0
    ruin: float | None = None  # The chance of losing the purse within `HORIZON` rounds.
    ruin_ever: float = 1


class Prospects(NamedTuple):
    ramp: Prospect = Prospect()
    flat: Prospect = Prospect()
    doubling: Prospect = Prospect()
    # After so many, the ramp's expected win is one standard deviation. None unless it wins.
    rounds_to_outweigh: int | None = None


def doubling_question(rules: Rules, unit: int, purse: int) -> Question:
    return Question("doubling", rules, (purse / unit, MAXIMUM_STAKE / unit, HORIZON))


def prospects(rules: Rules, unit: int, ramp: Ramp, purse: int) -> Prospects:
    """Raises NotSolvedError. The doubler's ruin is None until `doubling_question` is answered."""
    table, most = figures(rules), MAXIMUM_STAKE // unit
    if rules.penetration:
        exact.require_edges(rules)
        allowed = tuple([min(units, most) for units in ramp])
        counted, flat = (
            edges_at(rules, True).earnings(allowed),
            edges_at(rules, False).earnings((1,)),
        )
    else:  # Every round begins at a count of zero.
        flat = Earnings(table.expected, 0, table.deviation, 1)
        counted = Earnings(*(figure * min(ramp[0], most) for figure in flat))
    by_ramp = _in_cents(counted, unit, purse)
    ruin = exact.known(doubling_question(rules, unit, purse))
    doubling = _in_cents(_doubling(flat, rules, MAXIMUM_STAKE / unit), unit, purse)
    found = Prospects(
        by_ramp,
        _in_cents(flat, unit, purse),
        doubling._replace(ruin=ruin, ruin_ever=max(ruin or 0, doubling.ruin_ever)),
    )
    if by_ramp.mean <= 2 * by_ramp.error:
        return found
    return found._replace(rounds_to_outweigh=round((by_ramp.deviation / by_ramp.mean) ** 2))


def chance_of_ruin(mean: float, deviation: float, purse: float, rounds: int) -> float:
    """That a walk with this drift and scatter falls as far as the purse, as if in tiny steps."""
    drift, spread = mean * rounds, deviation * math.sqrt(rounds)
    ends_below, mirrored = (
        math.erfc((purse + side * drift) / spread / math.sqrt(2)) / 2 for side in (1, -1)
    )
    came_back = mirrored and math.exp(math.log(mirrored) - 2 * mean * purse / deviation**2)
    return min(1.0, ends_below + came_back)


def _in_cents(earnings: Earnings, unit: int, purse: int) -> Prospect:
    mean, error, deviation, stake = (figure * unit for figure in earnings)
    ever = math.exp(-2 * mean * purse / deviation**2) if mean > 2 * error else 1
    ruin = chance_of_ruin(mean, deviation, purse, HORIZON)
    return Prospect(mean, error, deviation, stake, ruin, max(ever, ruin))


def _doubling(flat: Earnings, rules: Rules, most: float) -> Earnings:
    """The stake doubles after a loss, up to the table's maximum, and is one unit after a win."""
    table = figures(rules)
    loses = table.loss / (table.loss + table.win + table.blackjack)  # A push changes nothing.
    doublings = math.ceil(math.log2(most))
    shares = [((1 - loses) * loses**step, 2.0**step) for step in range(doublings)]
    shares.append((loses**doublings, most))
    stake, square = (sum(share * units**power for share, units in shares) for power in (1, 2))
    return Earnings(flat.per_round * stake, flat.error * stake, flat.deviation * square**0.5, stake)
