"""What each of the coach's sentences claims, as a check on the figures."""

from blackjack_mania.coaching.explanation import Reason
from blackjack_mania.engine.rules import Move

HIT, STAND, DOUBLE, SPLIT, SURRENDER, YES, NO = Move


def is_true(it):
    better, worse, bust = it.better, it.worse, it.bust_chance
    moves = worse.move, better.move
    claim = {
        Reason.INSURANCE_LOSES: moves == (YES, NO) and it.dealer_blackjack_chance < 1 / 3,
        Reason.BLACKJACK_PAYS_MORE: moves == (YES, NO) and better.value > worse.value == 1,
        Reason.FREE_CARD: moves == (STAND, HIT) and bust == 0,
        Reason.TOO_LOW_TO_STAND: moves == (STAND, HIT) and bust > 0 > better.value,
        Reason.HIT_LOSES_MORE: moves == (HIT, STAND) and bust > 0 > better.value,
        Reason.LIKELY_TO_BUST: moves == (HIT, STAND) and bust > 0.5,
        Reason.GOOD_ENOUGH: moves == (HIT, STAND) and bust == 0 and it.total > 17,
        Reason.MISSED_DOUBLE: worse.move in (HIT, STAND) and better.move is DOUBLE,
        Reason.MISSED_SPLIT_TO_WIN: worse.move in (HIT, STAND, DOUBLE) and better.move is SPLIT,
        Reason.MISSED_SPLIT_TO_LOSE_LESS: better.move is SPLIT and better.value < 0,
        Reason.MISSED_SURRENDER: worse.move in (HIT, STAND) and better.value == -0.5,
        Reason.DOUBLE_BEHIND: worse.move is DOUBLE and worse.chances.lose > worse.chances.win,
        Reason.DOUBLE_ENDS_DRAWING: moves == (DOUBLE, HIT),
        Reason.DOUBLE_FORCES_CARD: moves == (DOUBLE, STAND) and better.value > 0,
        Reason.SPLIT_GOOD_HAND: worse.move is SPLIT and better.value > 0,
        Reason.SPLIT_LOSING_HAND: worse.move is SPLIT and better.value < 0,
        Reason.SECOND_STAKE_UNCHECKED: worse.move in (DOUBLE, SPLIT)
        and worse.value + it.dealer_blackjack_chance > better.value,
        Reason.NEEDLESS_SURRENDER: worse.move is SURRENDER and worse.value == -0.5,
        Reason.EXACT_CARDS: moves == (it.advice.by_chart, it.advice.best),
    }[it.reason]
    return claim and better.value >= worse.value
