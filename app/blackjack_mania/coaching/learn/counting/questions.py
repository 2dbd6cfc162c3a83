"""The questions that end each counting chapter but the last, which deals hands instead."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from blackjack_mania.coaching.learn.counting.chapters import USUAL_DECKS, CountChapter, CountedShoe
from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.count import HALF_DECK, Ramp, running_count, units_at

QUESTIONS = 8
_OPTIONS = 6  # As many as a phone has room for.
_WITH_HELP = 4  # So many questions state what the later ones leave to the learner.
_CARDS_GONE = 4
_FEWEST_DECKS = 4  # A smaller shoe leaves nothing to judge or to share out.
_FLASHES = (2, 2, 3, 3, 3, 4, 4, 5)  # For each question.
_TRAY_JITTER = 3  # Cards. A pile stays well clear of the point between two answers.


class Question(NamedTuple):
    answer: int  # Its sign for high cards; half decks for the tray; units for the stake.
    options: tuple[int, ...]
    flashes: tuple[tuple[Card, ...], ...] = ()  # The cards, in the groups in which they come.
    shoe: CountedShoe = CountedShoe()  # For the running count, as it was before those cards.
    is_helped: bool = False

    @property
    def cards(self) -> list[Card]:
        return [card for flash in self.flashes for card in flash]


def questions(chapter: CountChapter, decks: int, ramp: Ramp, random: Random) -> list[Question]:
    decks = decks if decks >= _FEWEST_DECKS else USUAL_DECKS
    match chapter:
        case CountChapter.HIGH_CARDS:
            asked = _high_cards(random)
        case CountChapter.RUNNING_COUNT:
            asked = _running_count(decks, random)
        case CountChapter.TRAY:
            asked = _tray(decks, random)
        case CountChapter.TRUE_COUNT:
            asked = _true_count(decks, random)
        case _:
            asked = _stake(decks, ramp, random)
    return [it._replace(is_helped=n < _WITH_HELP) for n, it in enumerate(islice(asked, QUESTIONS))]


def _around(answer: int, possible: Sequence[int], random: Random) -> tuple[int, ...]:
    """Neighbouring options, among which the answer may stand anywhere."""
    first = possible.index(answer) - random.randrange(_OPTIONS)
    first = max(0, min(first, len(possible) - _OPTIONS))
    return tuple(possible[first : first + _OPTIONS])


def _any_near(answer: int, random: Random) -> tuple[int, ...]:
    return _around(answer, range(answer - _OPTIONS, answer + _OPTIONS), random)


def _mixed(values: Sequence[int], random: Random) -> Iterator[int]:
    """Each comes once before any comes again."""
    while True:
        yield from random.sample(values, len(values))


def _high_cards(random: Random) -> Iterator[Question]:
    for wanted in _mixed((-3, -2, -1, 0, 0, 1, 2, 3), random):
        while running_count(cards := random.sample(DECK, _CARDS_GONE)) != wanted:
            pass
        yield Question((wanted > 0) - (wanted < 0), (-1, 0, 1), (tuple(cards),))


def _running_count(decks: int, random: Random) -> Iterator[Question]:
    """One shoe goes on through all of the questions."""
    shoe, running = random.sample(DECK * decks, decks * len(DECK)), 0
    for number, count in enumerate(_FLASHES):
        most = 3 if number >= _WITH_HELP else 2
        sizes = [random.randint(2, most) for _ in range(count)]
        flashes = tuple(tuple(shoe.pop() for _ in range(size)) for size in sizes)
        before = CountedShoe(decks, running=running)
        running += running_count(card for flash in flashes for card in flash)
        yield Question(running, _any_near(running, random), flashes, before)


def _half_decks_left(decks: int) -> range:
    """A cut card leaves about a quarter of the shoe."""
    return range(decks // 2, 2 * decks)


def _discards(decks: int, half_decks: int, random: Random) -> int:
    return (2 * decks - half_decks) * HALF_DECK - random.randint(0, _TRAY_JITTER)


def _tray(decks: int, random: Random) -> Iterator[Question]:
    for halves in _mixed(_half_decks_left(decks), random):
        shoe = CountedShoe.of(decks, _discards(decks, halves, random))
        yield Question(halves, _around(halves, range(1, 2 * decks + 1), random), shoe=shoe)


def _shoe_at(true_count: int, decks: int, random: Random) -> CountedShoe:
    """Whole decks are left, so that the sum stays easy."""
    left = random.randrange(2, decks)
    running = true_count * left + random.randrange(left)
    return CountedShoe.of(decks, _discards(decks, 2 * left, random), running)


def _true_count(decks: int, random: Random) -> Iterator[Question]:
    for wanted in _mixed((-2, -1, 0, 1, 1, 2, 3, 4), random):
        shoe = _shoe_at(wanted, decks, random)
        yield Question(shoe.true_count, _any_near(shoe.true_count, random), shoe=shoe)


def _stake(decks: int, ramp: Ramp, random: Random) -> Iterator[Question]:
    for wanted in _mixed(range(-2, len(ramp) + 1), random):
        shoe = _shoe_at(wanted, decks, random)
        units = units_at(shoe.true_count, ramp)
        yield Question(units, _around(units, sorted(set(ramp)), random), shoe=shoe)
