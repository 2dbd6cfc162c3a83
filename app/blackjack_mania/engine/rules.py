"""A table's rules, the figures in cents that all tables share, and the words of the game."""

from collections.abc import Container, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

MINIMUM_STAKE = 50
MAXIMUM_STAKE = 200_000
STAKE_STEP = 50
CHIPS = (50, 100, 500, 1000, 2000)
STARTING_PURSE = 100_000
TOP_UP = 100_000
DEALER_STANDS_ON = 17
MOST_SPOTS = 3
USUAL_PENETRATION = 75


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
    """What differs between tables. The defaults are the rule book's. See also `RULES`."""

    decks: int = 6
    hits_soft_17: bool = False
    double: DoubleOn = DoubleOn.NINE_TO_ELEVEN
    double_after_split: bool = True
    boxes: int = 2  # The most that splitting can make of one spot.
    surrender: bool = False
    blackjack_pays: BlackjackPays = BlackjackPays.THREE_TO_TWO
    hole_card: bool = True
    resplit_aces: bool = False
    penetration: int = 0  # The percentage dealt before the cut card. 0 is a fresh shoe each round.

    @property
    def spots(self) -> int:
        """How many spots can be staked. It is no rule of its own, because it changes no odds."""
        return 1 if self == RULE_BOOK else MOST_SPOTS

    @property
    def with_fresh_shoe(self) -> "Rules":
        """The same game, shuffled for every round. It has the same chart and full-shoe odds."""
        return self._replace(penetration=0)

    @property
    def with_lasting_shoe(self) -> "Rules":
        """The same game, with a shoe that can be counted."""
        return self._replace(penetration=self.penetration or USUAL_PENETRATION)

    @property
    def double_totals(self) -> Container[int]:
        """The best totals of two cards that may double."""
        return _DOUBLE_TOTALS[self.double]

    @property
    def offers_even_money(self) -> bool:
        """Only at 3:2 does insuring a blackjack come to the same as being paid 1:1."""
        return self.blackjack_pays == BlackjackPays.THREE_TO_TWO

    def allows_surrender_against(self, up: int) -> bool:
        """`up` is the open card's points. Without a hole card there is none against an ace."""
        return self.surrender and (self.hole_card or up != 1)

    def dealer_draws(self, best: int, soft: bool) -> bool:
        return best < DEALER_STANDS_ON or (best == DEALER_STANDS_ON and soft and self.hits_soft_17)


RULE_BOOK = Rules()
RuleValue = int | str


class Rule(NamedTuple):
    """How one field of `Rules` is typed, stored and offered."""

    field: str
    choices: Mapping[RuleValue, Any]  # Each value as it is typed, and what it puts in the field.

    def value_in(self, rules: Rules) -> RuleValue:
        meaning = getattr(rules, self.field)
        return next(value for value, each in self.choices.items() if each == meaning)


_YES_OR_NO: dict[RuleValue, bool] = {"yes": True, "no": False}
# The command line, the journal and the lobby all follow this list. Its keys, its values and its
# order are stored, so a new rule goes at the end.
RULES = {
    "decks": Rule("decks", {count: count for count in (1, 2, 4, 6, 8)}),
    "soft_17": Rule("hits_soft_17", {"stand": False, "hit": True}),
    "double": Rule("double", {choice.value: choice for choice in DoubleOn}),
    "double_after_split": Rule("double_after_split", _YES_OR_NO),
    "boxes": Rule("boxes", {count: count for count in (2, 3, 4)}),
    "surrender": Rule("surrender", _YES_OR_NO),
    "blackjack_pays": Rule("blackjack_pays", {choice.value: choice for choice in BlackjackPays}),
    "hole_card": Rule("hole_card", _YES_OR_NO),
    "resplit_aces": Rule("resplit_aces", _YES_OR_NO),
    "penetration": Rule("penetration", {share: share for share in (0, 50, 65, 75, 85)}),
}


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
    ALREADY_SPLIT = "already-split"  # The spot has as many boxes as the table allows.
    NO_DOUBLE_AFTER_SPLIT = "no-double-after-split"
    NO_SURRENDER = "no-surrender"
    SURRENDER_TOO_LATE = "surrender-too-late"
    SURRENDER_AGAINST_ACE = "surrender-against-ace"
    SPLIT_ACE = "split-ace"  # It gets one card only.
    TOO_MANY_SPOTS = "too-many-spots"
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


def stakes_refusal(
    stakes: Sequence[int], purse: int, budget: int | None, spots: int
) -> Refusal | None:
    """The table's limits hold for each spot, and the purse and the budget for all together."""
    return _limits_refusal(tuple(stakes), spots) or funds_refusal(sum(stakes), purse, budget)


@lru_cache(maxsize=8)  # A simulation asks about the same stakes in every round.
def _limits_refusal(stakes: tuple[int, ...], spots: int) -> Refusal | None:
    if len(stakes) > spots:
        return Refusal.TOO_MANY_SPOTS
    refusals = (stake_refusal(stake, stake) for stake in stakes if stake)
    return next(filter(None, refusals), None) if any(stakes) else Refusal.BELOW_MINIMUM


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


def payout(outcome: Outcome, stake: int, rules: Rules) -> int:
    """What a box returns, its stake included."""
    return stake * _TENTHS.get(outcome, _BLACKJACK_TENTHS[rules.blackjack_pays]) // 10
