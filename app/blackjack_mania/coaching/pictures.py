"""What is drawn beside a cause: the dealer's endings, or what each next card would do."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple

from blackjack_mania.coaching.causes import Cause
from blackjack_mania.engine.cards import DECK, RANKS, Card, total
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.dealer import final_totals
from blackjack_mania.odds.hands import (
    ACE,
    TEN,
    Situation,
    best_total,
    blackjack_to_come,
    shoe_without,
)

BUST = 22  # Stands for every total over 21.
_HANDS = 10
_LONGEST_HAND = 4  # Cards. Longer ones are rare, and would not fit.


class Subject(Enum):
    DEALER_BUSTS = auto()
    DEALER_BEATS = auto()
    NEXT_CARD = auto()
    NEXT_CARD_SOFT = auto()
    BEST_CARDS = auto()
    TENS = auto()
    HIDDEN_TENS = auto()
    NO_BLACKJACK = auto()
    MONEY = auto()  # It needs no tiles: the two moves' stakes and averages are the picture.
    COUNT = auto()  # Nor does this: the true count is marked on a scale, beside the index.


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class PictureTile(NamedTuple):
    rank: str  # Of a card that may come, or empty for one of the dealer's endings.
    total: int  # What it leads to, or 0 where no total is meant.
    tone: Tone


class Illustration(NamedTuple):
    subject: Subject = Subject.MONEY
    tiles: tuple[PictureTile, ...] = ()


# Any other cause is about money.
_SUBJECTS = {
    Subject.DEALER_BUSTS: (Cause.DEALERS_RISK, Cause.GAVE_UP_AGAINST_WEAK),
    Subject.DEALER_BEATS: (Cause.NOTHING_TO_LOSE, Cause.SOFT_SEVENTEEN),
    Subject.NEXT_CARD: (
        Cause.FREE_CARD,
        Cause.TWELVE,
        Cause.SOFT_AND_LOW,
        Cause.ENOUGH,
        Cause.POOR_BUT_ENOUGH,
    ),
    Subject.NEXT_CARD_SOFT: (Cause.SOFT_ENOUGH,),
    Subject.HIDDEN_TENS: (Cause.INSURANCE,),
    Subject.NO_BLACKJACK: (Cause.EVEN_MONEY,),
}


def subject_of(cause: Cause) -> Subject:
    return next((it for it, causes in _SUBJECTS.items() if cause in causes), Subject.MONEY)


def illustration(subject: Subject, situation: Situation, rules: Rules) -> Illustration:
    held = best_total(situation.hand)

    def endings(tone: Callable[[int], Tone]) -> list[PictureTile]:
        return [PictureTile("", end, tone(end)) for end in ten_endings(situation.up, rules)]

    def draws(tone: Callable[[int], Tone]) -> list[PictureTile]:
        totals = [min(BUST, best_total((*situation.hand, it.points))) for it in DECK[: len(RANKS)]]
        return [PictureTile(rank, it, tone(it)) for rank, it in zip(RANKS, totals, strict=True)]

    def tens(ten: Tone, other: Tone) -> list[PictureTile]:
        cards = DECK[: len(RANKS)]
        return [PictureTile(card.rank, 0, ten if card.points == TEN else other) for card in cards]

    match subject:
        case Subject.DEALER_BUSTS:
            tiles = endings(lambda end: Tone.GOOD if end == BUST else Tone.PLAIN)
        case Subject.DEALER_BEATS:
            tiles = endings(lambda end: Tone.BAD if held < end < BUST else Tone.PLAIN)
        case Subject.NEXT_CARD:
            tiles = draws(lambda made: Tone.BAD if made == BUST else Tone.GOOD)
        case Subject.NEXT_CARD_SOFT:
            tiles = draws(lambda made: Tone.BAD if made < held else Tone.PLAIN)
        case Subject.BEST_CARDS:
            tiles = draws(lambda made: Tone.GOOD if 18 <= made < BUST else Tone.PLAIN)
        case Subject.TENS:
            tiles = tens(Tone.GOOD, Tone.PLAIN)
        case Subject.HIDDEN_TENS:
            tiles = tens(Tone.PLAIN, Tone.BAD)
        case Subject.NO_BLACKJACK:
            tiles = tens(Tone.PLAIN, Tone.GOOD)
        case Subject.MONEY | Subject.COUNT:
            tiles = []
    return Illustration(subject, tuple(tiles))


@lru_cache(maxsize=20)
def ten_endings(up: int, rules: Rules) -> tuple[int, ...]:
    """How ten of the dealer's hands end, as near to the exact chances as ten can come."""
    unseen = shoe_without([up], rules.decks)
    blackjack = blackjack_to_come(up, unseen, rules)
    shares = {end: it * (1 - blackjack) for end, it in final_totals(up, unseen, rules).items()}
    shares[21] += blackjack
    counts = Counter({BUST: round(_HANDS * (1 - sum(shares.values())))})
    while counts.total() < _HANDS:
        counts[max(shares, key=lambda end: shares[end] * _HANDS - counts[end])] += 1
    return tuple(sorted(counts.elements()))


def dealer_busts_in_ten(up: int, rules: Rules) -> int:
    return ten_endings(up, rules).count(BUST)


def ten_hands(up: Card, rules: Rules) -> list[list[Card]]:
    """Typical hands from this card: they end as `ten_endings` says, and get their share of tens."""
    random = Random(str(up))
    while True:
        hands = _hands_ending(Counter(ten_endings(up.points, rules)), up, rules, random)
        second_cards = Counter(hand[1].points for hand in hands)
        if second_cards[TEN] in (3, 4) and second_cards[ACE] <= 1:
            return sorted(hands, key=lambda hand: min(BUST, total(hand).best))


def _hands_ending(wanted: Counter[int], up: Card, rules: Rules, random: Random) -> list[list[Card]]:
    hands: list[list[Card]] = []
    while wanted.total():
        cards = [up]
        while rules.dealer_draws(*total(cards)):
            cards.append(random.choice(DECK))
        end = min(BUST, total(cards).best)
        is_blackjack = end == 21 and len(cards) == 2
        if wanted[end] and len(cards) <= _LONGEST_HAND and not is_blackjack:
            wanted[end] -= 1
            hands.append(cards)
    return hands
