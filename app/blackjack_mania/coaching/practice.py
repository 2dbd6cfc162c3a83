"""Chosen hands, on a table whose money is kept nowhere."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import RULE_BOOK, STARTING_PURSE, Move, Rules
from blackjack_mania.engine.shoe import ShuffledShoe, StackedShoe
from blackjack_mania.odds.chart import Cell, cell_of, typical_hands
from blackjack_mania.odds.hands import (
    ACE,
    BLACKJACK,
    POINTS,
    TEN,
    Hand,
    Situation,
    blackjack_card,
)
from blackjack_mania.play.memory_ledger import MemoryLedger
from blackjack_mania.play.seat import Seat
from blackjack_mania.system.clock import Clock

_STAKE = 1000


def staked_seat(cards: Iterable[Card], rules: Rules) -> Seat:
    """The stake is on the spot. After these cards the shoe is random."""
    shoe = StackedShoe(cards, then=ShuffledShoe())
    seat = Seat(MemoryLedger(STARTING_PURSE), shoe, Clock(), rules=rules)
    seat.place(_STAKE)
    return seat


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
    situation: Situation, random: Random, rules: Rules = RULE_BOOK, at_question: bool = False
) -> Seat:
    """A round that is played as far as this choice, or as far as the insurance question."""
    up, other, dealt = situation.up, situation.other, list[Card]()

    def deal_one_of(points: Container[int]) -> None:
        left = [card for card in DECK if card.points in points and dealt.count(card) < rules.decks]
        dealt.append(random.choice(left))

    hand = random.sample(situation.hand, len(situation.hand))
    if other:
        hand.insert(0, hand.pop(hand.index(other)))
    elif len(hand) > 2 and tuple(sorted(hand[:2])) == BLACKJACK:
        # A blackjack would end the round, so the ten comes last, or a second ten first.
        hand.sort(reverse=hand.count(TEN) > 1)
    for points in (hand[0], up, other or hand[1], *hand[1 if other else 2 :]):
        deal_one_of([points])
    # The cards that do not matter come last, so that they use up none that the hand needs.
    if rules.hole_card:
        deal_one_of(set(POINTS) - {blackjack_card(up)})
        dealt.insert(3, dealt.pop())
    if other:
        deal_one_of(POINTS)
        dealt.insert(4 + rules.hole_card, dealt.pop())
    seat = staked_seat(dealt, rules)
    seat.deal()
    if not at_question:
        for move in [Move.NO] * (up == ACE) + [Move.SPLIT] * bool(other):
            seat.play(move)
        for _ in hand[2:]:
            seat.play(Move.HIT)
    return seat


def seat_before_move(record: Record, number: int) -> Seat:
    """A stored round as it stood after `number` moves. The cards to come are new."""
    stood = next(islice(record.states(), number, None))
    ledger = MemoryLedger(stood.purse)
    ledger.record(stood, 0)
    return Seat(ledger, ShuffledShoe(), Clock(), rules=record.rules)


def _shuffled_for_ever(count: int, random: Random) -> Iterator[int]:
    """Each number below `count` comes once before any comes again."""
    while count:
        yield from random.sample(range(count), count)


def drill(cells: Sequence[Cell], random: Random, rules: Rules) -> Iterator[Seat]:
    """Hands from those of the cells that can be dealt."""
    cells = list(filter(drillable, cells))
    for place in _shuffled_for_ever(len(cells), random):
        yield seat_facing(hand_in(cells[place], random), random, rules)


def drill_of_mistakes(
    misplayed: Mapping[Cell | None, Situation], random: Random, rules: Rules
) -> Iterator[Seat]:
    """The very hands that were misplayed. One without a cell is at the insurance question."""
    # A hand from another table may hold more copies of a card than this shoe has.
    possible = [(cell, hand) for cell, hand in misplayed.items() if min(hand.unseen(rules)) >= 0]
    for place in _shuffled_for_ever(len(possible), random):
        cell, situation = possible[place]
        yield seat_facing(situation, random, rules, at_question=cell is None)
