"""The course at a table: its chapters, the one that saves a beginner most first."""

from collections.abc import Collection
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack_mania.coaching.ideas import Idea, by_thumb
from blackjack_mania.coaching.learn.habits import DRAW, Choice, loss_of
from blackjack_mania.engine.rules import DoubleOn, Move, Rules
from blackjack_mania.odds.hands import ACE, Situation
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.table_return import best_play_return
from blackjack_mania.odds.values import AMPLE, answer_values


class Chapter(StrEnum):
    """The values are stored."""

    DEALERS_CARD = "dealers-card"
    DOUBLING = "doubling"
    ALWAYS_AND_NEVER = "always-and-never"
    OTHER_PAIRS = "other-pairs"
    SOFT_HANDS = "soft-hands"
    SOFT_DOUBLES = "soft-doubles"
    SURRENDER = "surrender"
    NO_SECOND_STAKE = "no-second-stake"
    INSURANCE = "insurance"
    TWELVE = "twelve"


LESSON_IDEAS = frozenset({Idea.FREE_CARD, Idea.ENOUGH})  # The first lesson teaches these.
IDEAS = {
    Chapter.DEALERS_CARD: {Idea.DEALERS_CARD, Idea.DEALERS_RISK, Idea.NOTHING_TO_LOSE},
    Chapter.DOUBLING: {Idea.PRESS},
    Chapter.ALWAYS_AND_NEVER: {Idea.ACES_AND_EIGHTS, Idea.TENS_AND_FIVES},
    Chapter.OTHER_PAIRS: {Idea.OTHER_PAIRS},
    Chapter.SOFT_HANDS: {Idea.SAFETY_NET},
    Chapter.SOFT_DOUBLES: {Idea.SOFT_DOUBLE},
    Chapter.SURRENDER: {Idea.SURRENDER},
    Chapter.NO_SECOND_STAKE: {Idea.NO_SECOND_STAKE},
    Chapter.INSURANCE: {Idea.INSURANCE},
    Chapter.TWELVE: {Idea.TWELVE},
}
_BUILDS_ON = {
    Chapter.OTHER_PAIRS: Chapter.ALWAYS_AND_NEVER,
    Chapter.SOFT_DOUBLES: Chapter.SOFT_HANDS,
    Chapter.NO_SECOND_STAKE: Chapter.ALWAYS_AND_NEVER,
}


class Saving(NamedTuple):
    """What play costs, per initial stake, without a chapter and with it."""

    before: float = 0
    after: float = 0
    # A player who copies the dealer never insures, and already hits 12. These chapters guard
    # against the opposite habit, and `before` is the cost with that habit.
    guards: bool = False


@lru_cache(maxsize=4)
def chapters(rules: Rules) -> tuple[Chapter, ...]:
    """The table must be solved."""
    missing = {
        Chapter.SOFT_DOUBLES: rules.double is not DoubleOn.ANY,
        Chapter.SURRENDER: not rules.surrender,
        Chapter.NO_SECOND_STAKE: rules.hole_card,
    }
    offered, worth = [it for it in Chapter if not missing.get(it)], dict[Chapter, float]()
    for place, chapter in enumerate(offered):
        before, after, _ = saving(chapter, offered[:place], rules)
        worth[chapter] = min(before - after, worth.get(_BUILDS_ON.get(chapter, chapter), 1))
    return tuple(sorted(offered, key=lambda chapter: -worth[chapter]))


def ideas_of(done: Collection[Chapter]) -> frozenset[Idea]:
    return LESSON_IDEAS.union(*(IDEAS[chapter] for chapter in done))


def saving(chapter: Chapter, done: Collection[Chapter], rules: Rules) -> Saving:
    """For a player who knows the chapters in `done`."""
    others = ideas_of(done) - IDEAS[chapter]
    after = cost_knowing(others | IDEAS[chapter], rules)
    if chapter is Chapter.INSURANCE:
        answers = answer_values(Situation(ACE, (7, 9)), AMPLE, AMPLE, odds_at(rules))
        return Saving(after + DRAW[ACE] * (answers[Move.NO] - answers[Move.YES]), after, True)
    if chapter is Chapter.TWELVE:
        return Saving(cost_knowing(others, rules, waits_on_twelve=True), after, True)
    return Saving(cost_knowing(others, rules), after)


@lru_cache(maxsize=128)
def cost_knowing(ideas: frozenset[Idea], rules: Rules, waits_on_twelve: bool = False) -> float:
    """Per initial stake, for a player who copies the dealer wherever they know no better."""

    @cache
    def habit(choice: Choice) -> Move:
        idea, move = by_thumb(choice.cell, choice.open_moves, rules, ideas)
        return Move.STAND if waits_on_twelve and idea is Idea.TWELVE else move

    return 1 - best_play_return(rules) + loss_of(habit, rules)
