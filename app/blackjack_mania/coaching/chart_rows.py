"""The chart as people read it: in rows, and as rules of thumb."""

from collections.abc import Container
from itertools import groupby
from typing import NamedTuple

from blackjack_mania.engine.rules import DoubleOn, Move, Rules
from blackjack_mania.odds.chart import ROWS, Cell, Kind, chart_with_fallbacks

OPEN_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
# What most printed charts assume. Its shoe is the rule book's, so it is always solved.
USUAL_CASINO = Rules(double=DoubleOn.ANY, boxes=4)
# Soft 12 is two aces, which are in the pairs.
_SHOWN: dict[Kind, range] = {**ROWS, "soft": range(13, 22)}
# Totals beyond these share the first or the last row, if they play alike.
_OWN_ROWS: dict[Kind, tuple[int, int]] = {"hard": (8, 17), "soft": (13, 20), "pair": (1, 10)}


class Square(NamedTuple):
    move: Move
    else_stand: bool  # Where a double or a surrender is not open. Otherwise hit.
    usual: Move | None  # The usual casino's move, if that is another.


class Row(NamedTuple):
    lowest: int
    highest: int
    squares: tuple[Square, ...]  # In the order of OPEN_CARDS.


class Thumb(NamedTuple):
    """Rows in words: "13 to 16: stand against 2 to 6, otherwise hit"."""

    lowest: int
    highest: int
    exceptions: dict[Move, tuple[int, ...]]  # Each with its open cards.
    otherwise: Move
    narrowed: bool  # The chart's row has a move that is not open now.


def rows_of(kind: Kind, rules: Rules) -> list[Row]:
    here, usual = chart_with_fallbacks(rules), chart_with_fallbacks(USUAL_CASINO)
    first, last = _OWN_ROWS[kind]

    def square(cell: Cell) -> Square:
        move, elsewhere = here[cell][0], usual[cell][0]
        else_stand = move in (Move.DOUBLE, Move.SURRENDER) and here[cell][-1] is Move.STAND
        return Square(move, else_stand, None if elsewhere is move else elsewhere)

    def likeness(total: int) -> tuple[int, tuple[Square, ...]]:
        squares = tuple(square(Cell(kind, total, up)) for up in OPEN_CARDS)
        return min(max(total, first), last), squares

    runs = ((squares, list(totals)) for (_, squares), totals in groupby(_SHOWN[kind], likeness))
    return [Row(totals[0], totals[-1], squares) for squares, totals in runs]


def rank_of(points: int) -> str:
    return "A" if points == 1 else str(points)


def label_of(kind: Kind, row: Row) -> str:
    if kind == "pair":
        return f"{rank_of(row.lowest)}-{rank_of(row.lowest)}"
    return str(row.lowest) if row.lowest == row.highest else f"{row.lowest}–{row.highest}"


def rule_of_thumb(cell: Cell, open_moves: Container[Move], rules: Rules) -> Thumb:
    """It is read off this table's chart, so it is true at any table."""
    chart = chart_with_fallbacks(rules)

    def ranked(total: int) -> list[tuple[Move, ...]]:
        return [chart[Cell(cell.kind, total, up)] for up in OPEN_CARDS]

    def moves(total: int) -> list[Move]:
        # A split ace cannot hit, so it may have none of a cell's moves but to stand.
        return [next((it for it in each if it in open_moves), Move.STAND) for each in ranked(total)]

    def likeness(total: int) -> object:
        return moves(total), moves(total) != [each[0] for each in ranked(total)]

    runs = [list(alike) for _, alike in groupby(_SHOWN[cell.kind], likeness) if cell.kind != "pair"]
    totals = next((run for run in runs if cell.total in run), [cell.total])
    ups: dict[Move, tuple[int, ...]] = {}
    for up, move in zip(OPEN_CARDS, moves(cell.total), strict=True):
        ups[move] = (*ups.get(move, ()), up)
    otherwise = next(move for move in Move if move in ups)  # The plainest: a hit, or a stand.
    del ups[otherwise]
    narrowed = any(each[0] not in open_moves for each in ranked(cell.total))
    return Thumb(totals[0], totals[-1], ups, otherwise, narrowed)
