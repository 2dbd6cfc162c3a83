"""Works out a table's indices.

The full shoe is tilted: some of every low card is swapped for as many aces and tens, or the other
way round. Each tilt is solved exactly, and a hand's values between the tilts are read off a
parabola. A hand's own cards are part of its true count, which matters with one or two decks.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import NormalDist
from typing import Any

import numpy as np

from blackjack_mania.engine.cards import DECK
from blackjack_mania.engine.count import HI_LO, USUAL_RAMP, units_at
from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.chart import ROWS, Cell, cell_of, typical_hands
from blackjack_mania.odds.hands import (
    ACE,
    POINTS,
    TEN,
    Left,
    Situation,
    best_total,
    chance_in_order,
    dealer_blackjack_chance,
    deals,
    is_soft,
    shoe_without,
)
from blackjack_mania.odds.indices import TRUE_COUNTS
from blackjack_mania.odds.solved import Odds, ShoeRules, SolvedShoe
from blackjack_mania.odds.solver.boxes import solve
from blackjack_mania.odds.solver.hands import Chances
from blackjack_mania.odds.values import (
    AMPLE,
    INSURANCE_COSTS,
    INSURANCE_PAYS,
    Values,
    move_values,
)

_Curves = dict[Move, Chances]  # Each move's value at each of `TRUE_COUNTS`.

_ONE_TILT = (1, -1, -1, -1, -1, -1, 0, 0, 0, 4)
_COUNT_OF_A_TILT = 10
# A true count is rounded down, so +2 stands for everything from 2 to 3.
_MIDDLES = np.array(TRUE_COUNTS) + 0.5
_UNITS = np.array([units_at(count, USUAL_RAMP) for count in TRUE_COUNTS])
# A hand that cannot double or surrender any more has only these.
_PLAIN = (Move.HIT, Move.STAND)
_UNSPLIT_PAIRS = {("hard", 4), ("soft", 12)}
_CLOSE_TOTALS = range(12, 19)  # Hitting or standing is in doubt only on these.


def _tilted(decks: int) -> dict[int, Left]:
    """By running count: true counts of -10, -5, 0, 5 and 10. One deck has no halves."""
    tilts = (-1, 0, 1) if decks == 1 else [step * decks // 2 for step in range(-2, 3)]
    full = shoe_without([], decks)[1:]
    return {
        tilt * _COUNT_OF_A_TILT: tuple(
            [n + tilt * by for n, by in zip(full, _ONE_TILT, strict=True)]
        )
        for tilt in tilts
    }


def _between(counts: Chances) -> Chances:
    """[true count, tilt]: weights that read off the parabola through the three nearest tilts."""
    weights = np.zeros((len(_MIDDLES), len(counts)))
    for row, count in zip(weights, _MIDDLES, strict=True):
        nearest = np.argsort(abs(counts - count))[:3].tolist()
        for own in nearest:
            others = counts[[place for place in nearest if place != own]]
            row[own] = np.prod((count - others) / (counts[own] - others))
    return weights


class _Tilts:
    def __init__(self, rules: Rules) -> None:
        self._rules, shoe = rules, ShoeRules.of(rules)
        self._odds = {
            running: Odds(rules, SolvedShoe(shoe, solve(shoe, left)), left)
            for running, left in _tilted(rules.decks).items()
        }
        self._weights: dict[tuple[int, int], Chances] = {}

    def curves(self, cell: Cell | None, hands: dict[Situation, float]) -> tuple[_Curves, Values]:
        """The cell's values by true count, and from the full shoe."""
        curves: _Curves = defaultdict(lambda: np.zeros(len(_MIDDLES)))
        full: Values = defaultdict(float)
        for hand, weight in hands.items():
            share = weight / sum(hands.values())
            tilts = {count: self._values(cell, hand, odds) for count, odds in self._odds.items()}
            for move, value in tilts[0].items():
                curves[move] += share * self._reading(hand) @ [it[move] for it in tilts.values()]
                full[move] += share * value
        return curves, full

    def can_deal(self, hand: Situation) -> bool:
        shoes = (hand._replace(left=odds.left).unseen(self._rules) for odds in self._odds.values())
        return all(min(unseen) >= 0 for unseen in shoes)

    def _values(self, cell: Cell | None, hand: Situation, odds: Odds) -> Values:
        hand = hand._replace(left=odds.left)
        if cell is None:
            blackjack = dealer_blackjack_chance(ACE, hand.unseen(self._rules))
            side_bet = INSURANCE_COSTS * (blackjack * INSURANCE_PAYS - (1 - blackjack))
            return {Move.NO: 0, Move.YES: side_bet}
        values = move_values(hand, AMPLE, odds)
        return {
            move: it for move, it in values.items() if move != Move.SPLIT or cell.kind == "pair"
        }

    def _reading(self, hand: Situation) -> Chances:
        shown = sum([HI_LO[card] for card in (hand.up, *hand.hand)]), 1 + len(hand.hand)
        if shown not in self._weights:
            decks = self._rules.decks - shown[1] / len(DECK)
            self._weights[shown] = _between((np.array([*self._odds]) + shown[0]) / decks)
        return self._weights[shown]


def _shares(decks: int) -> Chances:
    """Roughly how often each true count is met, with three quarters of the shoe dealt."""
    size = decks * len(DECK)
    spread = sum([HI_LO[card.points] ** 2 for card in DECK]) / len(DECK)
    edges = [-np.inf, *TRUE_COUNTS[1:], np.inf]
    curves = [
        NormalDist(0, len(DECK) * (spread * gone / (size - gone) / (size - 1)) ** 0.5)
        for gone in range(3, min(size * 3 // 4, size - 26), 5)
    ]
    shares: Chances = np.diff([[it.cdf(edge) for edge in edges] for it in curves]).mean(axis=0)
    return shares


def _ranked(curves: _Curves, place: int) -> tuple[Move, ...]:
    moves = sorted(curves, key=lambda move: -curves[move][place])
    always_open = (at for at, move in enumerate(moves) if move in (*_PLAIN, Move.NO))
    return tuple(moves[: next(always_open) + 1])


def _changes(curves: _Curves, full: Values, weights: Chances) -> Iterator[list[Any]]:
    """Each change of the best move. It is worth what the move further from the chart's gains."""
    best = [_ranked(curves, place)[0] for place in range(len(TRUE_COUNTS))]
    by_chart, zero = max(curves, key=full.__getitem__), TRUE_COUNTS.index(0)
    home = [place for place, move in enumerate(best) if move is by_chart] or [zero]
    for place, (below, above) in enumerate(pairwise(best), 1):
        if below is not above:
            gains = (curves[above] - curves[below]) * weights
            worth = gains[place:].sum() if place > home[0] else -gains[:place].sum()
            yield [TRUE_COUNTS[place], below, above, round(100 * float(worth), 5)]


def _cells(rules: Rules) -> Iterator[tuple[Cell | None, dict[Situation, float]]]:
    yield None, dict(deals(ACE, rules))
    for kind, totals in ROWS.items():
        for cell in (Cell(kind, total, up) for total in totals for up in POINTS):
            yield cell, dict(typical_hands(cell.up, rules)[cell])


def _three_cards(up: int, rules: Rules) -> dict[Cell, dict[Situation, float]]:
    """The hands that the usual hits lead to, and their chances against this open card."""
    hands: dict[Cell, dict[Situation, float]] = defaultdict(lambda: defaultdict(float))
    for deal, chance in deals(up, rules):
        total, is_weak = best_total(deal.hand), ACE < up < 7
        stands_on = 18 if is_soft(deal.hand) else 13 if is_weak else 17
        if total < stands_on and total not in (TEN, 11) and deal.hand not in ((1, 1), (8, 8)):
            unseen = deal.unseen(rules)
            for card in POINTS:
                if best_total((hand := deal.drawing(card)).hand) in _CLOSE_TOTALS:
                    hands[cell_of(hand)][hand] += chance * chance_in_order([card], unseen)
    return hands


def work_out(rules: Rules) -> list[Any]:
    """For each cell: its name, its rankings and its indices, as `odds.indices` reads them."""
    tilts, staked, rows = _Tilts(rules), _shares(rules.decks) * _UNITS, []
    dealt = {up: dict(deals(up, rules)) for up in POINTS}
    drawn = {up: _three_cards(up, rules) for up in POINTS}
    for cell, hands in _cells(rules):
        curves, full = tilts.curves(cell, hands)
        up = cell.up if cell else ACE
        weights = staked * chance_in_order([up], shoe_without([], rules.decks))
        unsplit = cell is not None and cell[:2] in _UNSPLIT_PAIRS
        met = 0 if unsplit else sum([dealt[up].get(hand, 0) for hand in hands])
        longer = drawn[up].get(cell, {}) if cell else {}
        longer = {hand: chance for hand, chance in longer.items() if tilts.can_deal(hand)}
        if met_later := sum(longer.values()):
            # One index serves a total however many cards make it, so the longer hands have a say.
            later, _ = tilts.curves(cell, longer)
            gap, later_gap = (it[Move.STAND] - it[Move.HIT] for it in (curves, later))
            curves[Move.STAND] += (later_gap - gap) * met_later / (met + met_later)
        found = [[*change, unsplit] for change in _changes(curves, full, weights * met)]
        if cell and cell.kind != "pair":
            plain = {move: curves[move] for move in _PLAIN}
            for change in _changes(plain, full, weights * met_later):
                if same := next((it for it in found if it[:3] == change[:3]), None):
                    same[3] = round(same[3] + change[3], 5)
                else:
                    found.append([*change, True])
        rows.append([cell, _runs(curves), found])
    return rows


def _runs(curves: _Curves) -> list[tuple[int, str]]:
    ranked = [(count, " ".join(_ranked(curves, at))) for at, count in enumerate(TRUE_COUNTS)]
    return [next(alike) for _, alike in groupby(ranked, lambda run: run[1])]
