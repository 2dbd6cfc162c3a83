"""Simulates how often each true count comes at a table, and what a round is worth at it."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.engine.shoe import cut_card_at
from blackjack_mania.odds import count_facts, library
from blackjack_mania.odds.chart import ROWS, Cell, ranked_moves
from blackjack_mania.odds.count_facts import Fact
from blackjack_mania.odds.hands import POINTS
from blackjack_mania.odds.indices import TRUE_COUNTS, indices_at
from blackjack_mania.odds.solver.hands import Chances, Counts, Flags
from blackjack_mania.odds.solver.many_shoes import MOVES, Shoes
from blackjack_mania.odds.solver.rough import BEST, SOFT

ROUNDS = 400_000
_BATCHES = 20  # The spread between them gives the standard error for any ramp.
_CARDS_IN_A_ROUND = 5.4
_SHOES_AT_ONCE = 10_000


@cache
def _first_open(ranked: tuple[Move, ...]) -> list[list[int]]:
    """[may double, may surrender]"""

    def first(*closed: Move) -> int:
        return MOVES.index(next(move for move in ranked if move not in closed))

    return [
        [first(Move.DOUBLE, Move.SURRENDER), first(Move.DOUBLE)],
        [first(Move.SURRENDER), first()],
    ]


def _strategy(ranked: Callable[[Cell, int], tuple[Move, ...]]) -> Counts:
    def moves(cell: Cell, count: int) -> tuple[Move, ...]:
        return ranked(cell, count) if cell.total in ROWS[cell.kind] else (Move.STAND,)

    states = zip(SOFT, BEST.tolist(), strict=True)
    rows = [Cell("soft" if soft else "hard", total, 0) for soft, total in states]
    rows += [Cell("pair", card, 0) for card in POINTS]
    cells = [[row._replace(up=up) for up in POINTS] for row in rows]
    return np.array(
        [[[_first_open(moves(cell, at)) for at in TRUE_COUNTS] for cell in row] for row in cells]
    )


def _sums(rules: Rules, strategy: Counts, insures: Flags, rounds: int) -> Chances:
    """[(rounds, results without their luck, squared results), batch, true count]"""
    cut, places = cut_card_at(rules), _BATCHES * len(TRUE_COUNTS)
    wanted = round(rounds * _CARDS_IN_A_ROUND / cut)
    runs = -(-wanted // _SHOES_AT_ONCE)
    shoes, sums = Shoes(rules, strategy, insures, wanted // runs), np.zeros((3, places))
    full = shoes.unseen
    for _ in range(runs):
        shoes.unseen, batch = full.copy(), np.arange(len(full)) % _BATCHES
        while len(batch):
            place = batch * len(TRUE_COUNTS) + shoes.true_counts(np.arange(len(batch)))
            before = shoes.unseen.sum(axis=1)
            result, luck = shoes.play_round()
            sums += [np.bincount(place, it, places) for it in (None, result - luck, result**2)]
            size = shoes.unseen.sum(axis=1)
            goes_on = (rules.decks * len(DECK) - size < cut) & (size < before)
            shoes.unseen, batch = shoes.unseen[goes_on], batch[goes_on]
    return sums.reshape(3, _BATCHES, -1)


def work_out(rules: Rules, indices: Any, rounds: int = ROUNDS) -> dict[str, Any]:
    """For play by the count and by the chart, as `odds.edges` reads them."""
    count_facts.learn(Fact.INDICES, rules, indices)
    library.solve(rules)
    table = indices_at(rules)
    insures = np.array([table.ranked_moves(None, at)[0] is Move.YES for at in TRUE_COUNTS])
    by_count = _sums(rules, _strategy(table.ranked_moves), insures, rounds)
    chart = _strategy(lambda cell, _: ranked_moves(cell, rules))
    by_chart = _sums(rules, chart, np.zeros_like(insures), rounds // 2)
    return {"count": by_count.round(2).tolist(), "chart": by_chart.round(2).tolist()}
