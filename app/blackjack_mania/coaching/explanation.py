"""Two moves side by side, and why one of them is worse."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.coaching.coach import Advice, advise, judge
from blackjack_mania.coaching.decision import affordable_chances, ample_values, situation_of
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase
from blackjack_mania.odds.hands import Hand, best_total, bust_chance, dealer_blackjack_chance
from blackjack_mania.odds.values import Chances, Values, best_of

_TEMPTING_SURRENDER = 0.1  # Further behind the best move, in stakes, it tempts nobody.


class Reason(Enum):
    """Why one move is worse than another. CoachWords.qml has a sentence for each."""

    # What is wrong with a Yes.
    INSURANCE_LOSES = auto()
    BLACKJACK_PAYS_MORE = auto()
    # With standing, where a hit is better.
    FREE_CARD = auto()
    TOO_LOW_TO_STAND = auto()
    # With hitting, where standing is better.
    HIT_LOSES_MORE = auto()
    LIKELY_TO_BUST = auto()
    GOOD_ENOUGH = auto()
    # With any move that passes up a better one.
    MISSED_DOUBLE = auto()
    MISSED_SPLIT_TO_WIN = auto()
    MISSED_SPLIT_TO_LOSE_LESS = auto()
    MISSED_SURRENDER = auto()
    # With a double, a split and a surrender.
    DOUBLE_BEHIND = auto()
    DOUBLE_ENDS_DRAWING = auto()
    DOUBLE_FORCES_CARD = auto()
    SPLIT_GOOD_HAND = auto()
    SPLIT_LOSING_HAND = auto()
    SECOND_STAKE_UNCHECKED = auto()  # It would be right, but for a blackjack yet to come.
    NEEDLESS_SURRENDER = auto()
    # Nothing is wrong: the exact cards favour another move than the chart does.
    EXACT_CARDS = auto()


class Side(NamedTuple):
    """For insurance, both figures are of that bet alone."""

    move: Move
    value: float  # Per initial stake.
    chances: Chances


class Comparison(NamedTuple):
    better: Side
    worse: Side
    reason: Reason  # It is about the worse move.
    total: int
    bust_chance: float  # Of the next card.
    dealer_blackjack_chance: float  # It matters only before the dealer has checked.
    advice: Advice
    out_of_reach: Move | None  # The best move with a full purse, if that is another.


def explain(played: Round, move: Move | None = None) -> Comparison:
    """A mistake is set against the chart's move. Else the best move is set against its rival."""
    advice, situation, rules = advise(played), situation_of(played), played.rules
    values = advice.values
    if played.phase is Phase.PLAYING and len(values) == 1:
        return _only_move(played, advice)
    if move is not None and judge(played, move):
        better, worse = advice.by_chart, move
    elif advice.best is advice.by_chart:
        better, worse = advice.best, _rival(advice)
    else:
        better, worse = advice.best, advice.by_chart
    blackjack = dealer_blackjack_chance(situation.up, situation.unseen(rules))
    if played.phase is Phase.INSURANCE:
        insured = values.get(Move.YES, values[Move.NO] + (3 * blackjack - 1) / 2)
        values = {Move.YES: insured - values[Move.NO], Move.NO: 0}
    at_risk = blackjack if worse in (Move.DOUBLE, Move.SPLIT) and not rules.hole_card else 0
    if worse is advice.by_chart:
        reason = Reason.EXACT_CARDS
    elif at_risk > values[better] - values[worse] and better in (Move.HIT, Move.STAND):
        reason = Reason.SECOND_STAKE_UNCHECKED
    elif played.phase is Phase.PLAYING:
        reason = _reason(better, worse, values, situation.hand)
    else:
        even_money = played.phase is Phase.EVEN_MONEY
        reason = Reason.BLACKJACK_PAYS_MORE if even_money else Reason.INSURANCE_LOSES
    chances = affordable_chances(played) or _answer_chances(played.phase, blackjack)
    ideal = best_of(ample_values(played))
    return Comparison(
        Side(better, values[better], chances[better]),
        Side(worse, values[worse], chances[worse]),
        reason,
        best_total(situation.hand),
        bust_chance(situation, rules),
        blackjack,
        advice,
        None if ideal is advice.best else ideal,
    )


def _only_move(played: Round, advice: Advice) -> Comparison:
    """Split aces can only stand once a lowered loss limit has closed their split."""
    unlimited = played.copy()
    unlimited.budget = None
    return explain(unlimited)._replace(advice=advice, out_of_reach=Move.SPLIT)


def _rival(advice: Advice) -> Move:
    """The move that a player would most likely weigh against the best."""
    if advice.cell is None:
        return Move.YES  # Even if the purse cannot cover it.
    others = dict(advice.values)
    if others.pop(advice.best) - others.get(Move.SURRENDER, 0) > _TEMPTING_SURRENDER:
        others.pop(Move.SURRENDER, None)
    return best_of(others)


def _answer_chances(phase: Phase, blackjack: float) -> dict[Move, Chances]:
    if phase is Phase.EVEN_MONEY:
        return {Move.YES: Chances(1, 0, 0), Move.NO: Chances(1 - blackjack, blackjack, 0)}
    return {Move.YES: Chances(blackjack, 0, 1 - blackjack), Move.NO: Chances(0, 1, 0)}


def _reason(better: Move, worse: Move, values: Values, hand: Hand) -> Reason:
    ahead, can_bust = values[better] > 0, sum(hand) > 11
    match worse, better:
        case Move.SPLIT, _:
            return Reason.SPLIT_GOOD_HAND if ahead else Reason.SPLIT_LOSING_HAND
        case Move.SURRENDER, _:
            return Reason.NEEDLESS_SURRENDER
        case _, Move.SPLIT:
            return Reason.MISSED_SPLIT_TO_WIN if ahead else Reason.MISSED_SPLIT_TO_LOSE_LESS
        case Move.DOUBLE, _ if values[worse] < 0:
            return Reason.DOUBLE_BEHIND
        case Move.DOUBLE, _:
            return Reason.DOUBLE_ENDS_DRAWING if better is Move.HIT else Reason.DOUBLE_FORCES_CARD
        case _, Move.DOUBLE:
            return Reason.MISSED_DOUBLE
        case _, Move.SURRENDER:
            return Reason.MISSED_SURRENDER
        case _, Move.HIT:
            return Reason.TOO_LOW_TO_STAND if can_bust else Reason.FREE_CARD
    if not can_bust:
        return Reason.GOOD_ENOUGH
    return Reason.LIKELY_TO_BUST if ahead else Reason.HIT_LOSES_MORE
