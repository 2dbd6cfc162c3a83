"""The best move, why it is best, and what another one costs."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.coaching.decision import affordable_values, ample_values, situation_of
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import DEALER_STANDS_ON, Move, Phase, refuse_if
from blackjack_mania.odds.chart import Cell, cell_of
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.hands import best_total, bust_chance, dealer_blackjack_chance, is_soft
from blackjack_mania.odds.values import Values, best_of


class Reason(StrEnum):
    """Each with its sentence. A name in braces is the field of `Advice` that it quotes."""

    # The dealer has blackjack {dealer_blackjack_chance} of the time; insurance needs one in three.
    INSURANCE_LOSES = "insurance-loses"
    # The dealer ties only {dealer_blackjack_chance} of the time, so 3:2 is worth more than 1:1.
    BLACKJACK_PAYS_MORE = "blackjack-pays-more"
    # No card can bust you, and one may help.
    CANNOT_BUST = "cannot-bust"
    # Standing wins only if the dealer busts, just {dealer_bust_chance} of the time.
    TOO_LOW_TO_STAND = "too-low-to-stand"
    # A card busts you {bust_chance} of the time; let the dealer, who busts {dealer_bust_chance},
    # take the risk.
    LET_DEALER_BUST = "let-dealer-bust"
    # Another card would bust you {bust_chance} of the time.
    LIKELY_TO_BUST = "likely-to-bust"
    # A card cannot bust this soft hand, but on average it makes it worse.
    GOOD_ENOUGH = "good-enough"
    # With one more card you win more often than you lose, so raise the stake.
    DOUBLE_WHILE_AHEAD = "double-while-ahead"
    # As two hands these cards win more than as one.
    SPLIT_TO_WIN = "split-to-win"
    # This is a losing hand, but as two hands it loses less.
    SPLIT_TO_LOSE_LESS = "split-to-lose-less"
    # Played on, this hand loses more than half the stake on average.
    SURRENDER_LOSES_LESS = "surrender-loses-less"
    # Doubling would be better, but you cannot cover it.
    CANNOT_AFFORD_DOUBLE = "cannot-afford-double"
    # Splitting would be better, but you cannot cover it and the doubles that may follow.
    CANNOT_AFFORD_SPLIT = "cannot-afford-split"


class Advice(NamedTuple):
    best: Move
    values: Values  # Per initial stake; after a split, for the box being played.
    reason: Reason
    bust_chance: float  # Of the next card.
    # These three add up to 1. Once the dealer has checked under a hole card, blackjack's is 0.
    dealer_bust_chance: float
    dealer_totals: dict[int, float]  # 17 to 21.
    dealer_blackjack_chance: float
    cell: Cell | None  # None for insurance and even money.


class Mistake(NamedTuple):
    move: Move
    best: Move
    cost: int  # Expected cents lost, rounded: a slip on a small stake can cost 0.
    cell: Cell | None


def _cell(played: Round, values: Values) -> Cell | None:
    if played.phase is not Phase.PLAYING:
        return None
    return cell_of(situation_of(played), Move.SPLIT in values, played.rules)


def _reason(played: Round, best: Move, value: float) -> Reason:
    if played.phase is Phase.INSURANCE:
        return Reason.INSURANCE_LOSES
    if played.phase is Phase.EVEN_MONEY:
        return Reason.BLACKJACK_PAYS_MORE
    ideal, hand = best_of(ample_values(played)), situation_of(played).hand
    if ideal is not best:
        return Reason.CANNOT_AFFORD_SPLIT if ideal is Move.SPLIT else Reason.CANNOT_AFFORD_DOUBLE
    if best is Move.SURRENDER:
        return Reason.SURRENDER_LOSES_LESS
    if best is Move.DOUBLE:
        return Reason.DOUBLE_WHILE_AHEAD
    if best is Move.SPLIT:
        return Reason.SPLIT_TO_WIN if value > 0 else Reason.SPLIT_TO_LOSE_LESS
    if best is Move.HIT:
        return Reason.CANNOT_BUST if sum(hand) <= 11 else Reason.TOO_LOW_TO_STAND
    if is_soft(hand):
        return Reason.GOOD_ENOUGH
    return Reason.LET_DEALER_BUST if best_total(hand) < DEALER_STANDS_ON else Reason.LIKELY_TO_BUST


def advise(played: Round) -> Advice:
    """Like all that follows, it raises NotSolvedError until the round's table is solved."""
    situation, values = situation_of(played), affordable_values(played)
    best, rules = best_of(values), played.rules
    unseen, checked = situation.unseen(rules), rules.hole_card and played.phase is Phase.PLAYING
    blackjack = 0.0 if checked else dealer_blackjack_chance(situation.up, unseen)
    totals = {
        total: chance * (1 - blackjack)
        for total, chance in final_totals(situation.up, unseen, rules).items()
    }
    return Advice(
        best=best,
        values=values,
        reason=_reason(played, best, values[best]),
        bust_chance=bust_chance(situation, rules),
        dealer_bust_chance=1 - blackjack - sum(totals.values()),
        dealer_totals=totals,
        dealer_blackjack_chance=blackjack,
        cell=_cell(played, values),
    )


def exact_cost(played: Round, move: Move) -> float:
    """Expected cents lost by this legal move, against the best that the player can afford."""
    refuse_if(played.refusal(move))
    values = affordable_values(played)
    return (max(values.values()) - values[move]) * played.stake


def judge(played: Round, move: Move) -> Mistake | None:
    """Ask before the move is made."""
    if not (cost := exact_cost(played, move)):
        return None
    values = affordable_values(played)
    return Mistake(move, best_of(values), round(cost), _cell(played, values))


def mistakes(record: Record) -> list[Mistake | None]:
    """One for each move."""
    return [judge(state, move) for move, state in zip(record.moves, record.states(), strict=False)]
