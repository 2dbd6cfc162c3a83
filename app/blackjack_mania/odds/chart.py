"""The strategy chart: one best move for each kind of hand against each open card."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.hands import ACE, POINTS, Situation, best_total, deals, is_soft
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.values import AMPLE, Values, move_values

Kind = Literal["hard", "soft", "pair"]
ROWS: dict[Kind, range] = {"hard": range(4, 22), "soft": range(12, 22), "pair": POINTS}


class Cell(NamedTuple):
    kind: Kind
    total: int  # For a pair, the points of one card; an ace is 1.
    up: int


def cell_of(situation: Situation, may_split: bool = True) -> Cell:
    """A pair that cannot be split goes by its total."""
    up, hand = situation.up, situation.hand
    if may_split and situation.is_pair:
        return Cell("pair", hand[0], up)
    return Cell("soft" if is_soft(hand) else "hard", best_total(hand), up)


@lru_cache(maxsize=2 * len(POINTS))
def typical_hands(up: int, rules: Rules) -> Mapping[Cell, Mapping[Situation, float]]:
    """The hands that stand for each cell of a column, with their weights."""
    dealt = {deal: chance for deal, chance in deals(up, rules) if not deal.is_blackjack}
    hands: dict[Cell, dict[Situation, float]] = defaultdict(dict)
    for deal, chance in dealt.items():
        hands[cell_of(deal)][deal] = chance
    # Some rows hold no two-card deal. A pair that is not split, or three cards, stand for those.
    for deal in dealt:
        hands.setdefault(cell_of(deal, may_split=False), {deal: 1})
        if best_total(deal.hand) == 20:
            ace_drawn = deal.drawing(ACE)
            hands[cell_of(ace_drawn)] = {ace_drawn: 1}
    return hands


def chart(rules: Rules) -> dict[Cell, Move]:
    """Row by row. A cell's move is the best on average over the two-card hands in it."""
    return {cell: moves[0] for cell, moves in chart_with_fallbacks(rules).items()}


@lru_cache(maxsize=16)
def chart_with_fallbacks(rules: Rules) -> Mapping[Cell, tuple[Move, ...]]:
    cells = (Cell(kind, total, up) for kind in ROWS for total in ROWS[kind] for up in POINTS)
    return {cell: ranked_moves(cell, rules) for cell in cells}


@lru_cache(maxsize=2048)
def ranked_moves(cell: Cell, rules: Rules) -> tuple[Move, ...]:
    """The cell's move, and then what to do if that is not open, down to a hit or a stand."""
    odds = odds_at(rules)
    values: Values = defaultdict(float)
    for situation, weight in typical_hands(cell.up, rules)[cell].items():
        for move, value in move_values(situation, AMPLE, odds).items():
            if move is not Move.SPLIT or cell.kind == "pair":
                values[move] += weight * value
    moves = sorted(values, key=values.__getitem__, reverse=True)
    always_open = min(moves.index(Move.HIT), moves.index(Move.STAND))
    return tuple(moves[: always_open + 1])
