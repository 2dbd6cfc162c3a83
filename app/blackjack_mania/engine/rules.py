"""A table's rules, the figures in cents that all tables share, and the words of the game."""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

MINIMUM_STAKE = 50
MAXIMUM_STAKE = 200_000
STAKE_STEP = 50
CHIPS = (50, 100, 500, 1000, 2000)
STARTING_PURSE = 100_000
TOP_UP = 100_000
DEALER_STANDS_ON = 17


class DoubleOn(StrEnum):
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"


class BlackjackPays(StrEnum):
    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"


_DOUBLE_TOTALS = {
    DoubleOn.ANY: range(22),
    DoubleOn.NINE_TO_ELEVEN: range(9, 12),
    DoubleOn.TEN_TO_ELEVEN: range(10, 12),
}


class Rules(NamedTuple):
    """What differs between tables. The defaults are the rule book's."""

    decks: int = 6
    hits_soft_17: bool = False
    double: DoubleOn = DoubleOn.NINE_TO_ELEVEN
    double_after_split: bool = True
    boxes: int = 2  # The most that splitting can make.
    surrender: bool = False
    blackjack_pays: BlackjackPays = BlackjackPays.THREE_TO_TWO
    hole_card: bool = True

    @property
    def is_possible(self) -> bool:
        """Surrender comes after the dealer's check, so it needs a hole card."""
        return self.hole_card or not self.surrender

    @property
    def double_totals(self) -> Container[int]:
        """The best totals of two cards that may double."""
        return _DOUBLE_TOTALS[self.double]

    @property
    def offers_even_money(self) -> bool:
        """Only at 3:2 does insuring a blackjack come to the same as being paid 1:1."""
        return self.blackjack_pays == BlackjackPays.THREE_TO_TWO

    def dealer_draws(self, best: int, soft: bool) -> bool:
        return best < DEALER_STANDS_ON or (best == DEALER_STANDS_ON and soft and self.hits_soft_17)


RULE_BOOK = Rules()


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    YES = "yes"
    NO = "no"


class Phase(StrEnum):
    INSURANCE = "insurance"
    EVEN_MONEY = "even-money"
    PLAYING = "playing"
    FINISHED = "finished"


class Outcome(StrEnum):
    WIN = "win"
    BLACKJACK = "blackjack"
    EVEN_MONEY = "even-money"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Refusal(StrEnum):
    NO_ROUND = "no-round"
    ROUND_IN_PROGRESS = "round-in-progress"
    ANSWER_FIRST = "answer-first"
    NO_QUESTION = "no-question"
    NOT_TWO_CARDS = "not-two-cards"
    DOUBLE_TOTAL = "double-total"
    NOT_A_PAIR = "not-a-pair"
    ALREADY_SPLIT = "already-split"  # The round has as many boxes as the table allows.
    NO_DOUBLE_AFTER_SPLIT = "no-double-after-split"
    NO_SURRENDER = "no-surrender"
    SURRENDER_TOO_LATE = "surrender-too-late"
    NO_FUNDS = "no-funds"
    LOSS_LIMIT = "loss-limit"
    BELOW_MINIMUM = "below-minimum"
    OVER_MAXIMUM = "over-maximum"
    OFF_STEP = "off-step"
    SPOT_EMPTY = "spot-empty"
    SPOT_TAKEN = "spot-taken"
    NOTHING_TO_REPEAT = "nothing-to-repeat"
    TOO_SOON = "too-soon"


class RefusedError(Exception):
    """An action that the rules do not allow now. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def refuse_if(refusal: Refusal | None) -> None:
    if refusal is not None:
        raise RefusedError(refusal)


def funds_refusal(staked: int, purse: int, budget: int | None) -> Refusal | None:
    """Why a round may not stake this much in all. `budget` is what a loss limit leaves."""
    if staked > purse:
        return Refusal.NO_FUNDS
    if budget is not None and staked > budget:
        return Refusal.LOSS_LIMIT
    return None


def stake_refusal(stake: int, purse: int, budget: int | None = None) -> Refusal | None:
    if stake < MINIMUM_STAKE:
        return Refusal.BELOW_MINIMUM
    if stake > MAXIMUM_STAKE:
        return Refusal.OVER_MAXIMUM
    if stake % STAKE_STEP:
        return Refusal.OFF_STEP
    return funds_refusal(stake, purse, budget)


# What comes back for every ten staked. Stakes are multiples of 50 cents, so nothing is rounded.
_TENTHS = {
    Outcome.WIN: 20,
    Outcome.EVEN_MONEY: 20,
    Outcome.PUSH: 10,
    Outcome.SURRENDER: 5,
    Outcome.LOSE: 0,
    Outcome.BUST: 0,
}
_BLACKJACK_TENTHS = {BlackjackPays.THREE_TO_TWO: 25, BlackjackPays.SIX_TO_FIVE: 22}


def payout(outcome: Outcome, stake: int, rules: Rules = RULE_BOOK) -> int:
    """What a box returns, its stake included."""
    return stake * _TENTHS.get(outcome, _BLACKJACK_TENTHS[rules.blackjack_pays]) // 10
