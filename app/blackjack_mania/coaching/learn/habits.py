"""How often a way of playing meets each choice, and what it loses against the chart.

Draws are taken from a full shoe, and nothing is split twice.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from blackjack_mania.engine.rules import Move, Rules
from blackjack_mania.odds.chart import Cell, cell_of, typical_hands
from blackjack_mania.odds.hands import (
    ACE,
    POINTS,
    Situation,
    dealer_blackjack_chance,
    deals,
    shoe_without,
)
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.values import AMPLE, Values, move_values

_ONE_DECK = shoe_without([], decks=1)
DRAW = {points: _ONE_DECK[points] / sum(_ONE_DECK) for points in POINTS}
HIT_OR_STAND = frozenset({Move.HIT, Move.STAND})


class Choice(NamedTuple):
    cell: Cell
    open_moves: frozenset[Move]
    has_drawn: bool = False


Habit = Callable[[Choice], Move]


class Meeting(NamedTuple):
    choice: Choice
    move: Move
    chance: float  # In a round against this open card.


@lru_cache(maxsize=4)
def cell_values(rules: Rules) -> Mapping[Cell, Values]:
    """Each move that two cards may make in each cell, on average over the hands in it."""
    odds, table = odds_at(rules), dict[Cell, Values]()
    for up in POINTS:
        for cell, hands in typical_hands(up, rules).items():
            values: Values = defaultdict(float)
            for situation, weight in hands.items():
                for move, value in move_values(situation, AMPLE, odds).items():
                    if move is not Move.SPLIT or cell.kind == "pair":
                        values[move] += weight * value / sum(hands.values())
            table[cell] = dict(values)
    return table


def meetings(up: int, rules: Rules, habit: Habit) -> Iterator[Meeting]:
    # Hands still to be hit, by their points with aces as 1 and by whether they hold an ace.
    hitting = defaultdict[tuple[int, bool], float](float)
    for meeting, hand in _on_two_cards(up, rules, habit):
        yield meeting
        if meeting.move is Move.HIT:
            hitting[sum(hand), ACE in hand] += meeting.chance
    for points in range(2, 21):
        for has_ace in (False, True):
            for card in POINTS[: 21 - points] if hitting[points, has_ace] else ():
                now, with_ace = points + card, has_ace or card == ACE
                is_soft = with_ace and now <= 11
                cell = Cell("soft", now + 10, up) if is_soft else Cell("hard", now, up)
                choice = Choice(cell, HIT_OR_STAND, has_drawn=True)
                move, chance = habit(choice), hitting[points, has_ace] * DRAW[card]
                yield Meeting(choice, move, chance)
                if move is Move.HIT:
                    hitting[now, with_ace] += chance


def loss_of(habit: Habit, rules: Rules) -> float:
    """Against the chart, per initial stake."""
    values, lost = cell_values(rules), 0.0
    for up in POINTS:
        for (cell, open_moves, _), move, chance in meetings(up, rules, habit):
            best = max(values[cell][it] for it in open_moves)
            lost += DRAW[up] * chance * (best - values[cell][move])
    return lost


def _on_two_cards(up: int, rules: Rules, habit: Habit) -> Iterator[tuple[Meeting, tuple[int, ...]]]:
    values = cell_values(rules)
    played_on = 1 - rules.hole_card * dealer_blackjack_chance(up, shoe_without([up], rules.decks))
    after_split = HIT_OR_STAND | {Move.DOUBLE} if rules.double_after_split else HIT_OR_STAND
    for deal, dealt in deals(up, rules):
        if deal.is_blackjack:
            continue
        cell, chance = cell_of(deal, may_split=True), dealt * played_on
        choice = Choice(cell, frozenset(values[cell]))
        move = habit(choice)
        yield Meeting(choice, move, chance), deal.hand
        if move is Move.SPLIT and cell.total != ACE:
            for card, drawn in DRAW.items():
                box = Situation(up, (cell.total,)).drawing(card)
                met = cell_of(box, may_split=False)
                choice = Choice(met, after_split.intersection(values[met]))
                yield Meeting(choice, habit(choice), 2 * chance * drawn), box.hand
