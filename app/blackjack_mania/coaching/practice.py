"""Chosen hands, on a table whose money is kept nowhere."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from blackjack_mania.coaching.by_count import Turn
from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import RULE_BOOK, STARTING_PURSE, Move, Rules
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.odds.chart import Cell, cell_of, ranked_moves, typical_hands
from blackjack_mania.odds.hands import ACE, POINTS, Hand, Situation, blackjack_card, deals
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

_STAKE = 1000


class FlashCard(NamedTuple):
    """A hand to be played by the count. A bare `Seat` is one to be played by the chart."""

    seat: Seat
    true_count: int
    turn: Turn

    @property
    def right_move(self) -> Move:
        return self.turn.sides(self.true_count)[0]


def _hands_in(cell: Cell) -> list[Hand]:
    hands = typical_hands(cell.up, RULE_BOOK)[cell]
    return [deal.hand for deal in hands if len(deal.hand) == 2 and cell_of(deal) == cell]


def drillable(cell: Cell) -> bool:
    """Hard 4, hard 20 and soft 12 are dealt only as pairs, and 21 only as blackjack."""
    return bool(_hands_in(cell))


def hand_in(cell: Cell, random: Random) -> Situation:
    """The cell must be drillable."""
    return Situation(cell.up, random.choice(_hands_in(cell)))


def seat_facing(
    situation: Situation,
    random: Random,
    rules: Rules,
    at_question: bool = False,
    drawn: int | None = None,
    purse: int = STARTING_PURSE,
) -> Seat:
    """A round that has dealt these two cards, and then hit a card of `drawn` points, if given.

    Any insurance is declined, unless it is the point.
    """
    dealt = list[Card]()

    def deal_one_of(points: Container[int]) -> None:
        left = [card for card in DECK if card.points in points and dealt.count(card) < rules.decks]
        dealt.append(random.choice(left))

    first, second = random.sample(situation.hand, len(situation.hand))
    for points in (first, situation.up, second):
        deal_one_of([points])
    if rules.hole_card:
        deal_one_of(set(POINTS) - {blackjack_card(situation.up), drawn})
    if drawn:
        deal_one_of([drawn])
    seat = Seat(MemoryLedger(purse), StackedShoe(dealt, ShuffledShoe()), Clock(), rules=rules)
    seat.place(_STAKE)
    seat.deal()
    if situation.up == ACE and not at_question:
        seat.play(Move.NO)
    if drawn:
        seat.play(Move.HIT)
    return seat


def seat_with_fewer_moves(cell: Cell, random: Random, rules: Rules) -> Seat | None:
    """The cell's total in three cards, or its pair with no money for a second stake."""
    if cell.kind == "pair":
        if ranked_moves(cell, rules)[0] is not Move.SPLIT:
            return None
        return seat_facing(hand_in(cell, random), random, rules, purse=_STAKE)
    ways = [
        (start, card)
        for start, _ in deals(cell.up, rules)
        if not start.is_blackjack and ranked_moves(cell_of(start), rules)[0] is Move.HIT
        for card in POINTS
        if cell_of(start.drawing(card)) == cell
    ]
    if not ways:
        return None
    start, card = random.choice(ways)
    return seat_facing(start, random, rules, drawn=card)


def seat_at(stood: Round) -> Seat:
    """A round in play, to be tried again. The cards to come are new."""
    ledger = MemoryLedger(stood.purse)
    ledger.record(stood, 0)
    return Seat(ledger, ShuffledShoe(), Clock(), rules=stood.rules)


def seat_before_move(record: Record, number: int) -> Seat:
    """A stored round as it stood after `number` moves."""
    return seat_at(next(islice(record.states(), number, None)))


def _shuffled_for_ever(count: int, random: Random) -> Iterator[int]:
    """Each number below `count` comes once before any comes again."""
    while count:
        yield from random.sample(range(count), count)


def drill(cells: Sequence[Cell], random: Random, rules: Rules) -> Iterator[Seat]:
    """Hands from those of the cells that can be dealt. Soft 12 comes only in a row of its own."""
    dealt = list(filter(drillable, cells))
    for place in _shuffled_for_ever(len(dealt), random):
        yield seat_facing(hand_in(dealt[place], random), random, rules)
    for place in _shuffled_for_ever(len(cells), random):
        aces = Situation(cells[place].up, (ACE, ACE))
        yield seat_facing(aces, random, rules, purse=_STAKE)


def drill_of_mistakes(misplayed: Sequence[Record], random: Random) -> Iterator[Seat]:
    """Each round as it stood before its mistake: at its table, and with the same moves open."""
    for place in _shuffled_for_ever(len(misplayed), random):
        yield seat_before_move(misplayed[place], len(misplayed[place].moves))
