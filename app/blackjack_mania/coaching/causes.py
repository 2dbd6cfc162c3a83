"""Why one move is worse than another, as a cause that a person can remember."""

from enum import Enum, auto

from blackjack_mania.coaching.ideas import WEAK_CARDS, Idea, by_thumb, by_total, hit_or_stand
from blackjack_mania.engine.rules import DEALER_STANDS_ON, Move, Rules
from blackjack_mania.odds.chart import Cell
from blackjack_mania.odds.hands import ACE, TEN
from blackjack_mania.odds.values import Values

# In initial stakes.
CLOSE_CALL, BLUNDER = 0.01, 0.15


class Gravity(Enum):
    CLOSE_CALL = auto()  # The screen never calls it a mistake.
    SLIP = auto()
    BLUNDER = auto()

    @classmethod
    def of(cls, loss: float) -> "Gravity":
        return cls.CLOSE_CALL if loss < CLOSE_CALL else cls.SLIP if loss < BLUNDER else cls.BLUNDER


class Cause(Enum):
    """CauseWords.qml has the sentences for each, and tests/coaching/claims.py checks them."""

    # Saying yes.
    INSURANCE = auto()
    EVEN_MONEY = auto()
    # Standing, where a hit is better.
    FREE_CARD = auto()
    TWELVE = auto()
    NOTHING_TO_LOSE = auto()
    SOFT_AND_LOW = auto()
    SOFT_SEVENTEEN = auto()
    SOFT_EIGHTEEN = auto()
    # Hitting, where standing is better.
    DEALERS_RISK = auto()
    ENOUGH = auto()
    POOR_BUT_ENOUGH = auto()
    SOFT_ENOUGH = auto()
    TWENTY_ONE = auto()
    # Passing up a double.
    HIT_FOR_DOUBLE = auto()
    STOOD_FOR_DOUBLE = auto()
    HIT_FOR_SOFT_DOUBLE = auto()
    STOOD_FOR_SOFT_DOUBLE = auto()
    UNDOUBLED_GOOD_SOFT = auto()
    # Doubling.
    DOUBLED_TOO_LOW = auto()
    DOUBLED_NINE_AGAINST_TWO = auto()
    DOUBLED_AGAINST_STRONG = auto()
    DOUBLED_TWELVE = auto()
    DOUBLED_DEALERS_RISK = auto()
    DOUBLED_BEHIND = auto()
    DOUBLED_ENOUGH = auto()
    DOUBLED_SOFT_TOO_SOON = auto()
    DOUBLED_SOFT_AGAINST_STRONG = auto()
    DOUBLED_GOOD_SOFT = auto()
    # Keeping a pair together.
    KEPT_ACES = auto()
    KEPT_EIGHTS = auto()
    KEPT_EIGHTS_AGAINST_STRONG = auto()
    KEPT_NINES = auto()
    KEPT_PAIR_AGAINST_WEAK = auto()
    KEPT_POOR_PAIR = auto()
    KEPT_PAIR_AGAINST_STRONG = auto()
    DREW_TO_NINES = auto()
    # Splitting.
    SPLIT_TENS = auto()
    SPLIT_FIVES = auto()
    SPLIT_FOURS = auto()
    SPLIT_NINES_AGAINST_SEVEN = auto()
    SPLIT_AGAINST_STRONG = auto()
    # Doubling or splitting while the dealer may still draw a blackjack.
    SECOND_STAKE = auto()
    # Playing on, where giving up is better.
    HIT_HOPELESS = auto()
    STOOD_HOPELESS = auto()
    RAISED_HOPELESS = auto()
    # Giving up.
    GAVE_UP_AHEAD = auto()
    GAVE_UP_FREE_CARD = auto()
    GAVE_UP_AGAINST_WEAK = auto()
    GAVE_UP_PAIR = auto()
    GAVE_UP_TOO_SOON = auto()
    # The chart departs from the idea here, and the `Departure` is the cause.
    EXCEPTION = auto()
    # Nothing is wrong: the exact cards favour another move than the chart does.
    EXACT_CARDS = auto()
    # The player is counting, and an index decides.
    COUNT = auto()


def cause_of(
    cell: Cell, better: Move, worse: Move, values: Values, rules: Rules
) -> tuple[Idea, Cause]:
    """`values` has each move that is open, and `better` is the chart's."""
    thumb, hand, ahead = by_thumb(cell, values, rules).idea, by_total(cell), values[better] > 0
    raised = worse in (Move.DOUBLE, Move.SPLIT)
    if raised and thumb is Idea.NO_SECOND_STAKE and (worse is Move.SPLIT or hand.total <= 11):
        return thumb, Cause.SECOND_STAKE
    if better is Move.SURRENDER:
        played_on = Cause.HIT_HOPELESS if worse is Move.HIT else Cause.STOOD_HOPELESS
        return Idea.SURRENDER, Cause.RAISED_HOPELESS if raised else played_on
    if worse is Move.SURRENDER:
        return Idea.SURRENDER, _gave_up(hand, better, ahead)
    if Move.SPLIT in (better, worse):
        idea: Idea = Idea.ACES_AND_EIGHTS if thumb is Idea.NO_SECOND_STAKE else thumb
        return idea, _kept(cell, worse, ahead) if better is Move.SPLIT else _split(cell)
    plain = hit_or_stand(hand).idea
    if Move.DOUBLE not in (better, worse):
        return plain, _stood(hand) if better is Move.HIT else _hit(hand, ahead)
    idea = Idea.SOFT_DOUBLE if hand.kind == "soft" else Idea.PRESS if hand.total <= 11 else plain
    return idea, _undoubled(hand, worse) if better is Move.DOUBLE else _doubled(hand, better)


def _stood(hand: Cell) -> Cause:
    if hand.kind == "soft":
        high = {17: Cause.SOFT_SEVENTEEN, 18: Cause.SOFT_EIGHTEEN}
        return high.get(hand.total, Cause.SOFT_AND_LOW)
    if hand.total <= 11:
        return Cause.FREE_CARD
    return Cause.TWELVE if hand.up in WEAK_CARDS else Cause.NOTHING_TO_LOSE


def _hit(hand: Cell, ahead: bool) -> Cause:
    if hand.total == 21:
        return Cause.TWENTY_ONE
    if hand.kind == "soft":
        return Cause.SOFT_ENOUGH
    if hand.total < DEALER_STANDS_ON:
        return Cause.DEALERS_RISK
    return Cause.ENOUGH if ahead or hand.up in WEAK_CARDS else Cause.POOR_BUT_ENOUGH


def _undoubled(hand: Cell, made: Move) -> Cause:
    if hand.kind == "hard":
        return Cause.HIT_FOR_DOUBLE if made is Move.HIT else Cause.STOOD_FOR_DOUBLE
    if hand.total >= 18:
        return Cause.UNDOUBLED_GOOD_SOFT
    return Cause.HIT_FOR_SOFT_DOUBLE if made is Move.HIT else Cause.STOOD_FOR_SOFT_DOUBLE


def _doubled(hand: Cell, better: Move) -> Cause:
    weak = hand.up in WEAK_CARDS
    if hand.kind == "soft":
        if better is Move.STAND:
            return Cause.DOUBLED_GOOD_SOFT
        return Cause.DOUBLED_SOFT_TOO_SOON if weak else Cause.DOUBLED_SOFT_AGAINST_STRONG
    if hand.total <= 8:
        return Cause.DOUBLED_TOO_LOW
    if hand.total <= 11:
        return Cause.DOUBLED_NINE_AGAINST_TWO if weak else Cause.DOUBLED_AGAINST_STRONG
    if hand.total >= DEALER_STANDS_ON:
        return Cause.DOUBLED_ENOUGH
    if not weak:
        return Cause.DOUBLED_BEHIND
    return Cause.DOUBLED_DEALERS_RISK if better is Move.STAND else Cause.DOUBLED_TWELVE


def _kept(pair: Cell, made: Move, ahead: bool) -> Cause:
    if pair.total == ACE:
        return Cause.KEPT_ACES
    if pair.total == 8:
        return Cause.KEPT_EIGHTS if ahead else Cause.KEPT_EIGHTS_AGAINST_STRONG
    if pair.total == 9:
        return Cause.KEPT_NINES if made is Move.STAND else Cause.DREW_TO_NINES
    if pair.up not in WEAK_CARDS:
        return Cause.KEPT_PAIR_AGAINST_STRONG
    return Cause.KEPT_PAIR_AGAINST_WEAK if ahead else Cause.KEPT_POOR_PAIR


def _split(pair: Cell) -> Cause:
    if own := {TEN: Cause.SPLIT_TENS, 5: Cause.SPLIT_FIVES, 4: Cause.SPLIT_FOURS}.get(pair.total):
        return own
    if (pair.total, pair.up) == (9, 7):
        return Cause.SPLIT_NINES_AGAINST_SEVEN
    return Cause.SPLIT_AGAINST_STRONG


def _gave_up(hand: Cell, better: Move, ahead: bool) -> Cause:
    if better is Move.SPLIT:
        return Cause.KEPT_ACES if hand.kind == "soft" else Cause.GAVE_UP_PAIR
    if better is not Move.STAND and (hand.kind == "soft" or hand.total <= 11):
        return Cause.GAVE_UP_FREE_CARD
    if ahead and hand.total > DEALER_STANDS_ON:
        return Cause.GAVE_UP_AHEAD
    return Cause.GAVE_UP_AGAINST_WEAK if hand.up in WEAK_CARDS else Cause.GAVE_UP_TOO_SOON
