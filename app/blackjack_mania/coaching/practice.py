"""Drills: chosen hands on a table whose money is kept nowhere."""

from collections.abc import Container
from random import Random

from blackjack_mania.engine.cards import DECK, Card
from blackjack_mania.engine.rules import RULE_BOOK, Rules
from blackjack_mania.odds.chart import Cell, cell_of
from blackjack_mania.odds.hands import POINTS, Hand, blackjack_card, deals


def _hands_in(cell: Cell) -> list[Hand]:
    return [
        deal.hand for deal, _ in deals(cell.up) if cell_of(deal) == cell and not deal.is_blackjack
    ]


def drillable(cell: Cell) -> bool:
    """Hard 4, hard 20 and soft 12 are dealt only as pairs, and 21 only as blackjack."""
    return bool(_hands_in(cell))


def drill_cards(cell: Cell, random: Random, rules: Rules = RULE_BOOK) -> list[Card]:
    """A deal in the cell, or else of the nearest total, that leaves the player a move to make."""
    nearest = cell._replace(total=min(cell.total, 20))
    hands = _hands_in(cell) or [
        deal.hand for deal, _ in deals(cell.up) if cell_of(deal, may_split=False) == nearest
    ]
    first, second = random.sample(random.choice(hands), 2)
    dealt: list[Card] = []

    def deal_one_of(points: Container[int]) -> None:
        left = [card for card in DECK if card.points in points and dealt.count(card) < rules.decks]
        dealt.append(random.choice(left))

    for points in first, cell.up, second:
        deal_one_of([points])
    if rules.hole_card:
        deal_one_of(set(POINTS) - {blackjack_card(cell.up)})
    return dealt
