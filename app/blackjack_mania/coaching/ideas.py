"""The ideas behind the chart, and how a player would move who knew only their rules of thumb.

IdeaWords.qml states each rule of thumb. Change the two together.
"""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.engine.rules import DEALER_STANDS_ON, Move, Rules
from blackjack_mania.odds.chart import Cell
from blackjack_mania.odds.hands import ACE, TEN

WEAK_CARDS = range(2, 7)
# The open cards against which each total is doubled or given up.
_HARD_DOUBLES = {9: range(3, 7), 10: range(2, 10), 11: range(2, 11)}
_SOFT_DOUBLES = dict.fromkeys(range(13, 19), range(5, 7))
_SURRENDERS = {15: (TEN,), 16: (9, TEN, ACE)}


class Idea(StrEnum):
    DEALERS_CARD = "dealers-card"  # It lies behind all the others, and has no move of its own.
    FREE_CARD = "free-card"
    ENOUGH = "enough"
    DEALERS_RISK = "dealers-risk"
    NOTHING_TO_LOSE = "nothing-to-lose"
    TWELVE = "twelve"
    PRESS = "press"
    SAFETY_NET = "safety-net"
    SOFT_DOUBLE = "soft-double"
    ACES_AND_EIGHTS = "aces-and-eights"
    TENS_AND_FIVES = "tens-and-fives"
    OTHER_PAIRS = "other-pairs"
    SURRENDER = "surrender"
    INSURANCE = "insurance"
    NO_SECOND_STAKE = "no-second-stake"


ALL_IDEAS = frozenset(Idea)


class Play(NamedTuple):
    idea: Idea
    move: Move


def by_total(cell: Cell) -> Cell:
    """Where a pair belongs in the chart if it stays together."""
    if cell.kind != "pair":
        return cell
    return Cell("soft", 12, cell.up) if cell.total == ACE else Cell("hard", cell.total * 2, cell.up)


def by_thumb(
    cell: Cell, open_moves: Container[Move], rules: Rules, known: Container[Idea] = ALL_IDEAS
) -> Play:
    """Where the player does not know the idea, they play as the dealer does."""
    play = (
        _pair(cell, open_moves, known) if cell.kind == "pair" else _total(cell, open_moves, known)
    )
    is_exposed = not rules.hole_card and cell.up in (TEN, ACE) and cell != Cell("pair", ACE, TEN)
    if is_exposed and play.move in (Move.DOUBLE, Move.SPLIT) and Idea.NO_SECOND_STAKE in known:
        one_stake = [move for move in (Move.SURRENDER,) if move in open_moves]
        play = Play(Idea.NO_SECOND_STAKE, _total(by_total(cell), one_stake, known).move)
    if play.move not in open_moves:  # A split ace may not draw.
        return Play(Idea.ACES_AND_EIGHTS, Move.SPLIT if Move.SPLIT in open_moves else Move.STAND)
    return play


def hit_or_stand(cell: Cell) -> Play:
    """For a hand that can do nothing else."""
    kind, total, up = by_total(cell)
    if kind == "soft":
        is_behind = total < 18 or (total == 18 and up in (9, TEN, ACE))
        return Play(Idea.SAFETY_NET, Move.HIT if is_behind else Move.STAND)
    if total <= 11:
        return Play(Idea.FREE_CARD, Move.HIT)
    if total >= DEALER_STANDS_ON:
        return Play(Idea.ENOUGH, Move.STAND)
    if up not in WEAK_CARDS:
        return Play(Idea.NOTHING_TO_LOSE, Move.HIT)
    if total == 12 and up <= 3:
        return Play(Idea.TWELVE, Move.HIT)
    return Play(Idea.DEALERS_RISK, Move.STAND)


def _total(cell: Cell, open_moves: Container[Move], known: Container[Idea]) -> Play:
    soft = cell.kind == "soft"
    for idea, move, open_cards in (
        (Idea.SURRENDER, Move.SURRENDER, {} if soft else _SURRENDERS),
        (Idea.PRESS, Move.DOUBLE, {} if soft else _HARD_DOUBLES),
        (Idea.SOFT_DOUBLE, Move.DOUBLE, _SOFT_DOUBLES if soft else {}),
    ):
        if idea in known and move in open_moves and cell.up in open_cards.get(cell.total, ()):
            return Play(idea, move)
    play = hit_or_stand(cell)
    like_the_dealer = Move.HIT if cell.total < DEALER_STANDS_ON else Move.STAND
    return play if play.idea in known else play._replace(move=like_the_dealer)


def _pair(cell: Cell, open_moves: Container[Move], known: Container[Idea]) -> Play:
    if cell.total in (ACE, 8):
        idea, splits = Idea.ACES_AND_EIGHTS, True
    elif cell.total in (TEN, 5):
        idea, splits = Idea.TENS_AND_FIVES, False
    else:
        idea, splits = Idea.OTHER_PAIRS, cell.up in WEAK_CARDS and cell.total != 4
    if splits and idea in known:
        return Play(idea, Move.SPLIT)
    return Play(idea, _total(by_total(cell), open_moves, known).move)
