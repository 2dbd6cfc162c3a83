"""Where a table's chart departs from the rules of thumb, and what makes it so."""

from collections.abc import Container
from enum import Enum, auto

from blackjack_mania.coaching.ideas import by_thumb
from blackjack_mania.engine.rules import RULE_BOOK, Move, Rules
from blackjack_mania.odds.chart import Cell, ranked_moves
from blackjack_mania.odds.hands import ACE

_FEW_DECKS = 2


class Departure(Enum):
    # A rule of this table.
    FEW_DECKS = auto()
    DEALER_DRAWS_ON_SOFT_17 = auto()
    NO_DOUBLE_AFTER_SPLIT = auto()
    DOUBLE_AFTER_SPLIT = auto()
    NO_HOLE_CARD = auto()
    # The cards themselves, at any table.
    AGAINST_SEVEN = auto()
    NINES = auto()
    HIGH_SOFT = auto()
    UNSPLIT_ACES = auto()


def chart_move(cell: Cell, open_moves: Container[Move], rules: Rules) -> Move:
    """A split ace may not draw, so all of the chart's moves can be closed to it."""
    moves = (*ranked_moves(cell, rules), Move.SPLIT, Move.STAND)
    return next(move for move in moves if move in open_moves)


def departure_at(cell: Cell, open_moves: Container[Move], rules: Rules) -> Departure | None:
    """Each unusual rule is taken away in turn, until the chart's move changes."""
    move = chart_move(cell, open_moves, rules)
    if move is by_thumb(cell, open_moves, rules).move:
        return None
    # The rule book's shoe is the only other one that is sure to be solved.
    usual = rules._replace(decks=RULE_BOOK.decks, hits_soft_17=False)
    if chart_move(cell, open_moves, usual) is not move:
        return _in_the_shoe(cell, rules)
    if chart_move(cell, open_moves, usual._replace(hole_card=True)) is not move:
        return Departure.NO_HOLE_CARD
    if cell.kind != "pair":
        return Departure.UNSPLIT_ACES if cell.total == 12 else Departure.HIGH_SOFT
    if move is not Move.SPLIT:
        return Departure.NO_DOUBLE_AFTER_SPLIT
    return {4: Departure.DOUBLE_AFTER_SPLIT, 9: Departure.NINES}.get(
        cell.total, Departure.AGAINST_SEVEN
    )


def _in_the_shoe(cell: Cell, rules: Rules) -> Departure:
    """A dealer's draw on soft 17 tells most under an ace, and against a high soft total."""
    tells = cell.up == ACE or (cell.kind == "soft" and cell.total >= 18)
    if rules.hits_soft_17 and (tells or rules.decks > _FEW_DECKS):
        return Departure.DEALER_DRAWS_ON_SOFT_17
    return Departure.FEW_DECKS
