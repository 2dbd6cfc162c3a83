"""Each move's expected result per initial stake, and its chances to win, push and lose.

With a hole card they are given that the dealer has no blackjack, which is known by the time of
any move. Without one they include that risk.
"""

from functools import lru_cache
from typing import NamedTuple

from blackjack_mania.engine.rules import STAKE_STEP, Move, Outcome, Rules, payout
from blackjack_mania.odds.hands import (
    ACE,
    Situation,
    best_total,
    blackjack_to_come,
    dealer_blackjack_chance,
)
from blackjack_mania.odds.solved import Odds
from blackjack_mania.odds.splits import Results, Split, mean

Values = dict[Move, float]

# `spare` counts the further initial stakes that a player can pay. Three splits and four doubles
# are all that a round can use.
AMPLE = 7
INSURANCE_COSTS, INSURANCE_PAYS = 0.5, 2


class Chances(NamedTuple):
    """Of ending ahead, level and behind. A surrender counts as a loss."""

    win: float
    push: float
    lose: float

    @classmethod
    def of(cls, results: Results) -> "Chances":
        win = sum([chance for net, chance in results.items() if net > 0], 0.0)
        lose = sum([chance for net, chance in results.items() if net < 0], 0.0)
        return cls(win, results.get(0, 0.0), lose)


def net_result(outcome: Outcome, rules: Rules) -> float:
    return (payout(outcome, STAKE_STEP, rules) - STAKE_STEP) / STAKE_STEP


def best_of(values: Values) -> Move:
    return max(values, key=values.__getitem__)


def move_values(situation: Situation, spare: int, odds: Odds) -> Values:
    """Each move that is open, with best play afterwards."""
    return dict(_move_values(situation, min(spare, AMPLE), odds))


def move_chances(situation: Situation, spare: int, odds: Odds) -> dict[Move, Chances]:
    """Exact, except for a split: that is an estimate, for its boxes together."""
    spare = min(spare, AMPLE)
    moves = move_values(situation, spare, odds)
    return {move: _chances(situation, move, spare, odds) for move in moves}


@lru_cache(maxsize=64)  # A hint and the verdict after it ask about the same hand.
def _chances(situation: Situation, move: Move, spare: int, odds: Odds) -> Chances:
    return Chances.of(move_results(situation, move, spare, odds))


def move_results(situation: Situation, move: Move, spare: int, odds: Odds) -> Results:
    if move is Move.SPLIT:
        return Split(situation, spare - 1, odds).results()
    return _one_box_results(situation, spare, odds)[move]


def always_resplitting_value(situation: Situation, odds: Odds) -> float:
    """A split's value as published tables give it: for a player who splits again whenever able."""
    split = Split(situation, AMPLE, odds)
    return split.value(split.most_resplits)


@lru_cache(maxsize=2048)  # About 1 MB.
def _move_values(situation: Situation, spare: int, odds: Odds) -> tuple[tuple[Move, float], ...]:
    values = {move: mean(each) for move, each in _one_box_results(situation, spare, odds).items()}
    if spare and situation.can_split(odds.rules):
        split = Split(situation, spare - 1, odds)
        values[Move.SPLIT] = split.value(split.best_resplits())
    return tuple([(move, values[move]) for move in Move if move in values])


def forget_values() -> None:
    """The remembered values keep their solved shoes in memory."""
    _move_values.cache_clear()


def _one_box_results(situation: Situation, spare: int, odds: Odds) -> dict[Move, Results]:
    (up, hand, other, _, left), (rules, shoe, solved_left) = situation, odds
    if left != solved_left:
        raise ValueError("these odds were solved for other cards than the situation's")
    safe = 1 - blackjack_to_come(up, situation.unseen(rules), rules)

    def results(win: float, push: float, stakes: int = 1) -> Results:
        return {stakes: safe * win, 0: safe * push, -stakes: 1 - safe * (win + push)}

    if situation.is_blackjack:
        return {Move.STAND: {net_result(Outcome.BLACKJACK, rules): safe, 0: 1 - safe}}
    stand_win, stand_push, hit_win, hit_push = shoe.stand_and_hit(situation)
    moves = {Move.STAND: results(stand_win, stand_push)}
    if other == ACE:
        return moves
    moves[Move.HIT] = results(hit_win, hit_push)
    if len(hand) == 2:
        if (
            spare
            and best_total(hand) in rules.double_totals
            and (rules.double_after_split or not other)
        ):
            first = other or hand[0]
            *_, win, push = shoe.two_cards(up, first, sum(hand) - first, gone=bool(other))
            moves[Move.DOUBLE] = results(win, push, stakes=2)
        if rules.allows_surrender_against(up) and not other:
            moves[Move.SURRENDER] = {net_result(Outcome.SURRENDER, rules): 1.0}
    return moves


def checked_blackjack_chance(situation: Situation, rules: Rules) -> float:
    """That the dealer's check ends the round before any move. Without a hole card, 0."""
    return dealer_blackjack_chance(situation.up, situation.unseen(rules)) if rules.hole_card else 0


def deal_value(situation: Situation, spare: int, odds: Odds) -> float:
    """What the first two cards are worth before the dealer checks for blackjack."""
    blackjack = checked_blackjack_chance(situation, odds.rules)
    against_blackjack = 0 if situation.is_blackjack else -1
    best = max(move_values(situation, spare, odds).values())
    return blackjack * against_blackjack + (1 - blackjack) * best


def answer_values(situation: Situation, spare: int, spare_insured: int, odds: Odds) -> Values:
    """The whole round's value after each answer to insurance, or to even money."""
    declined, rules = deal_value(situation, spare, odds), odds.rules
    if situation.is_blackjack and rules.offers_even_money:
        return {Move.YES: 1.0, Move.NO: declined}
    blackjack = dealer_blackjack_chance(situation.up, situation.unseen(rules))
    side_bet = INSURANCE_COSTS * (blackjack * INSURANCE_PAYS - (1 - blackjack))
    return {Move.YES: deal_value(situation, spare_insured, odds) + side_bet, Move.NO: declined}
