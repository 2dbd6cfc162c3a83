"""The expected result of each move, per initial stake."""

from functools import lru_cache

from blackjack_mania.engine.rules import RULE_BOOK, STAKE_STEP, Move, Outcome, payout
from blackjack_mania.odds.hands import (
    ACE,
    Situation,
    best_total,
    dealer_blackjack_chance,
    draws,
)
from blackjack_mania.odds.stored import stand_and_hit

Values = dict[Move, float]

# `spare` counts the further initial stakes that a player can pay. A split and two doubles is all
# that a round can use.
AMPLE = 3
BLACKJACK_PAYS = payout(Outcome.BLACKJACK, STAKE_STEP) / STAKE_STEP - 1
INSURANCE_COSTS, INSURANCE_PAYS = 0.5, 2


def best_of(values: Values) -> Move:
    return max(values, key=values.__getitem__)


def move_values(situation: Situation, spare: int = AMPLE) -> Values:
    """Given that the dealer has no blackjack, and with best play afterwards."""
    return dict(_move_values(situation, min(spare, AMPLE)))


@lru_cache(maxsize=2048)  # Under 1 MB. Half of it slows `simulate` by a quarter.
def _move_values(situation: Situation, spare: int) -> tuple[tuple[Move, float], ...]:
    if situation.is_blackjack:
        return ((Move.STAND, BLACKJACK_PAYS),)
    stand, hit = stand_and_hit(situation)
    if situation.other == ACE:
        return ((Move.STAND, stand),)
    values = [(Move.HIT, hit), (Move.STAND, stand)]
    if spare and len(situation.hand) == 2 and best_total(situation.hand) in RULE_BOOK.double_totals:
        one_card = sum(chance * stand_and_hit(after)[0] for after, chance in draws(situation))
        values.append((Move.DOUBLE, 2 * one_card))
    if spare and situation.can_split:
        values.append((Move.SPLIT, _split_value(situation, spare - 1)))
    return tuple(values)


def _split_value(pair: Situation, doubles: int) -> float:
    plain = gain = doubling = 0.0  # For one box: without doubling, what it adds, and how often.
    for box, chance in draws(Situation(pair.up, pair.hand[:1], other=pair.hand[0])):
        without = max(move_values(box, spare=0).values())
        added = max(move_values(box).values()) - without
        plain += chance * without
        gain += chance * added
        doubling += chance * (added > 0)
    # With money for one double, the second box has it only if the first left it.
    boxes_free_to_double = 2 - doubling if doubles == 1 else doubles
    return 2 * plain + boxes_free_to_double * gain


def deal_value(situation: Situation, spare: int = AMPLE) -> float:
    """What the first two cards are worth before the dealer checks for blackjack."""
    blackjack = dealer_blackjack_chance(situation.up, situation.unseen())
    against_blackjack = 0 if situation.is_blackjack else -1
    best = max(move_values(situation, spare).values())
    return blackjack * against_blackjack + (1 - blackjack) * best


def answer_values(situation: Situation, spare: int = AMPLE, spare_insured: int = AMPLE) -> Values:
    """The whole round's value after each answer to insurance, or to even money."""
    blackjack = dealer_blackjack_chance(situation.up, situation.unseen())
    side_bet = INSURANCE_COSTS * (blackjack * INSURANCE_PAYS - (1 - blackjack))
    insured = 1.0 if situation.is_blackjack else deal_value(situation, spare_insured) + side_bet
    return {Move.YES: insured, Move.NO: deal_value(situation, spare)}
