"""Flash cards of the indices: a hand, with a true count on one side of its index or the other."""

from collections.abc import Iterator, Sequence
from random import Random

from blackjack_mania.coaching.by_count import Turn, deciding_turn
from blackjack_mania.coaching.learn.syllabus import seat_for
from blackjack_mania.coaching.practice import FlashCard, seat_with_fewer_moves
from blackjack_mania.engine.rules import Rules
from blackjack_mania.odds.indices import Index

CHAPTER_INDICES = 5
_BELOW, _AT_OR_ABOVE = (-2, -1), (0, 0, 1)  # From the index. The boundary is what has to be known.


def index_card(index: Index, is_high: bool, rules: Rules, random: Random) -> FlashCard:
    cell = index.cell
    longer = cell and index.is_fallback and seat_with_fewer_moves(cell, random, rules)
    seat = longer or seat_for(cell, random, rules)
    assert seat.round is not None
    count = index.true_count + random.choice(_AT_OR_ABOVE if is_high else _BELOW)
    if deciding_turn(seat.round, count) != Turn.of(index):  # The hand has a second index nearby.
        count = index.true_count - (not is_high)
    return FlashCard(seat, count, Turn.of(index))


def chapter_cards(taught: Sequence[Index], rules: Rules, random: Random) -> Iterator[FlashCard]:
    """Each of the first few indices from both sides, so that no answer is a reflex."""
    first = taught[:CHAPTER_INDICES]
    sides = {index: random.random() < 0.5 for index in first}
    for is_again in (False, True):
        for index in [first[0], *random.sample(first[1:], len(first) - 1)]:
            yield index_card(index, sides[index] != is_again, rules, random)
