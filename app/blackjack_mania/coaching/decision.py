"""An open choice as the player sees it. Nothing else of a round reaches the odds."""

from operator import add

from blackjack_mania.engine.box import Origin
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase, Refusal, RefusedError
from blackjack_mania.odds.hands import POINTS, Situation
from blackjack_mania.odds.library import odds_at
from blackjack_mania.odds.values import (
    AMPLE,
    Chances,
    Values,
    answer_values,
    best_of,
    move_chances,
    move_values,
)

_POINTS_NEEDED = 45  # Enough for a box to reach 21 and the dealer 17, with some to spare.


def situation_of(played: Round) -> Situation:
    """It takes the shoe to have been full, as the chart does. See `exact_situation_of`."""
    if played.finished:
        raise RefusedError(Refusal.NO_ROUND)
    box, up = played.active_box, played.dealer[0].points
    hand = tuple(sorted([card.points for card in box.cards]))
    if box.origin is Origin.DEALT:
        return Situation(up, hand)
    boxes = sum(other.spot == box.spot for other in played.boxes)
    return Situation(up, hand, box.cards[0].points, resplits=boxes - 2)


def exact_situation_of(played: Round) -> Situation:
    """With every card seen since the shuffle, and never the hidden one. See `exact_cards.py`."""
    situation, unseen = situation_of(played), played.unseen.by_points
    if sum([card * copies for card, copies in zip(POINTS, unseen, strict=True)]) < _POINTS_NEEDED:
        # The shoe may run dry, so the discards that would take its place are counted in.
        unseen = tuple(map(add, unseen, played.left.discards.by_points))
    own = [situation.up, situation.other, *situation.hand]
    left = [copies + own.count(card) for card, copies in zip(POINTS, unseen, strict=True)]
    return situation._replace(left=tuple(left))


def spare_stakes(played: Round, after_paying: int = 0) -> int:
    """How many more of this spot's initial stakes the purse and any loss limit allow."""
    funds = played.purse_before
    if played.budget is not None:
        funds = min(funds, played.budget)
    return max(0, funds - played.staked - after_paying) // played.active_stake


def affordable_values(played: Round) -> Values:
    """Each legal move. A split counts only on the stakes that could still be paid after it."""
    situation, spare, odds = situation_of(played), spare_stakes(played), odds_at(played.rules)
    if played.phase is Phase.PLAYING:
        return move_values(situation, spare, odds)
    values = answer_values(situation, spare, spare_stakes(played, played.cost(Move.YES)), odds)
    return {move: values[move] for move in played.legal_moves()}


def ample_values(played: Round) -> Values:
    """Each move that the rules allow, as if the purse could pay for all of them."""
    situation, odds = situation_of(played), odds_at(played.rules)
    if played.phase is Phase.PLAYING:
        return move_values(situation, AMPLE, odds)
    return answer_values(situation, AMPLE, AMPLE, odds)


def affordable_chances(played: Round) -> dict[Move, Chances]:
    """Each legal move's chances to win, push and lose. Empty for insurance and even money."""
    situation = situation_of(played)
    if played.phase is not Phase.PLAYING:
        return {}
    return move_chances(situation, spare_stakes(played), odds_at(played.rules))


def best_move(played: Round) -> Move:
    return best_of(affordable_values(played))
