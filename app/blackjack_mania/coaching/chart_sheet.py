"""The chart as people read it. The screen, the text and the PDF are all drawn from this."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from blackjack_mania.coaching.by_count import Turn, taught_indices
from blackjack_mania.coaching.verdict import HandKind
from blackjack_mania.engine.rules import DoubleOn, Move, Rules
from blackjack_mania.odds.chart import ROWS, Cell, chart_with_fallbacks
from blackjack_mania.odds.indices import Index

OPEN_CARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
# What most printed charts assume. Its shoe is the rule book's, so it is always solved.
USUAL_CASINO = Rules(double=DoubleOn.ANY, boxes=4)
# Totals beyond these share the first or the last row, if they play alike.
_OWN_ROWS = {HandKind.HARD: (8, 17), HandKind.SOFT: (12, 20), HandKind.PAIR: (1, 10)}
# Each move's ground and ink. The grounds run from light to dark, so they differ in grey too.
_COLOURS = {
    Move.HIT: ("#ffffff", "#16130f"),
    Move.STAND: ("#f6cfc4", "#16130f"),
    Move.DOUBLE: ("#dc9c28", "#16130f"),
    Move.SPLIT: ("#2f66b3", "#ffffff"),
    Move.SURRENDER: ("#2e1a45", "#ffffff"),
}


class Square(NamedTuple):
    move: Move
    # What to do where a double or a surrender is not open. An unsplit pair goes by its total.
    fallback: Move | None
    usual: Move | None  # The usual casino's move, if that is another.
    ground: str
    ink: str
    turn: Turn | None = None  # Where the count changes its move, if that is shown.

    @classmethod
    def of(cls, move: Move, fallback: Move | None, usual: Move | None = None) -> "Square":
        return cls(move, fallback, usual, *_COLOURS[move])


class SheetRow(NamedTuple):
    lowest: int
    highest: int
    label: str
    squares: tuple[Square, ...]  # In the order of OPEN_CARDS.


class SheetPart(NamedTuple):
    kind: HandKind
    rows: tuple[SheetRow, ...]


class UsualPlay(NamedTuple):
    """What the usual casino's chart says in a row, where this table's says otherwise."""

    kind: HandKind
    label: str
    move: Move
    open_cards: tuple[int, ...]


class SheetIndex(NamedTuple):
    kind: HandKind | None  # None for insurance.
    row: int
    up: str
    turn: Turn
    is_fallback: bool  # It is for hands of three cards or more.

    @classmethod
    def of(cls, index: Index) -> "SheetIndex":
        kind, row, up = index.cell or (None, 0, 1)
        hand = HandKind(kind) if kind else None
        return cls(hand, row, rank_of(up), Turn.of(index), index.is_fallback)


class Sheet(NamedTuple):
    parts: tuple[SheetPart, ...] = ()
    key: tuple[Square, ...] = ()  # Each kind of square that the chart has.
    differences: tuple[UsualPlay, ...] = ()
    open_cards: tuple[int, ...] = OPEN_CARDS
    indices: tuple[SheetIndex, ...] = ()  # The most valuable first.


@lru_cache(maxsize=4)
def sheet_of(rules: Rules, with_indices: bool = False) -> Sheet:
    """The table must be solved, and for its indices with a lasting shoe."""
    indices = taught_indices(rules) if with_indices else []
    parts = tuple(SheetPart(kind, _rows(kind, rules, indices)) for kind in HandKind)
    used = {square[:2] for part in parts for row in part.rows for square in row.squares}
    key = (Square.of(a, b) for a in _COLOURS for b in (None, *_COLOURS) if (a, b) in used)
    plays = (it for kind, rows in parts for row in rows for it in _usual_plays(kind, row))
    return Sheet(parts, tuple(key), tuple(plays), indices=tuple(map(SheetIndex.of, indices)))


def rank_of(points: int) -> str:
    return "A" if points == 1 else str(points)


def _rows(kind: HandKind, rules: Rules, indices: list[Index]) -> tuple[SheetRow, ...]:
    here, usual = chart_with_fallbacks(rules), chart_with_fallbacks(USUAL_CASINO)
    first, last = _OWN_ROWS[kind]

    def square(cell: Cell) -> Square:
        (move, *others), elsewhere = here[cell], usual[cell][0]
        fallback = others[0] if move in (Move.DOUBLE, Move.SURRENDER) else None
        if move is Move.DOUBLE and fallback is Move.SPLIT:
            fallback = others[-1]  # A purse that cannot double cannot split either.
        # In a square, the index of a longer hand would seem to be about the square's own move.
        own = (Turn.of(it) for it in indices if it.cell == cell and not it.is_fallback)
        plain = Square.of(move, fallback, None if elsewhere is move else elsewhere)
        return plain._replace(turn=next((it for it in own if move in it[1:]), None))

    def likeness(total: int) -> tuple[int, tuple[Square, ...]]:
        squares = tuple(square(Cell(kind.value, total, up)) for up in OPEN_CARDS)
        return min(max(total, first), last), squares

    runs = ((squares, [*totals]) for (_, squares), totals in groupby(ROWS[kind.value], likeness))
    return tuple(SheetRow(run[0], run[-1], _label(kind, run), squares) for squares, run in runs)


def _label(kind: HandKind, totals: list[int]) -> str:
    if kind is HandKind.PAIR:
        return f"{rank_of(totals[0])}-{rank_of(totals[0])}"
    return str(totals[0]) if len(totals) == 1 else f"{totals[0]}–{totals[-1]}"


def _usual_plays(kind: HandKind, row: SheetRow) -> list[UsualPlay]:
    usual = {up: it.usual for up, it in zip(OPEN_CARDS, row.squares, strict=True) if it.usual}
    return [
        UsualPlay(kind, row.label, move, tuple(up for up in usual if usual[up] is move))
        for move in dict.fromkeys(usual.values())
    ]
