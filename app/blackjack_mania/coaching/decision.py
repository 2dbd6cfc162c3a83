"""An open choice as the player sees it. Nothing else of a round reaches the odds."""

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase, Refusal, RefusedError
from blackjack_mania.odds.hands import Situation
from blackjack_mania.odds.values import (
    AMPLE,
    Chances,
    Values,
    answer_values,
    best_of,
    move_chances,
    move_values,
)


def situation_of(played: Round) -> Situation:
    if played.finished:
        raise RefusedError(Refusal.NO_ROUND)
    cards, boxes = played.boxes[played.active].cards, len(played.boxes)
    hand = tuple(sorted([card.points for card in cards]))
    if boxes == 1:
        return Situation(played.dealer[0].points, hand)
    return Situation(played.dealer[0].points, hand, cards[0].points, resplits=boxes - 2)


def _spare(played: Round, after_paying: int = 0) -> int:
    """How many more initial stakes the purse and any loss limit allow."""
    funds = played.purse_before
    if played.budget is not None:
        funds = min(funds, played.budget)
    return max(0, funds - played.staked - after_paying) // played.stake


def affordable_values(played: Round) -> Values:
    """Each legal move. A split counts only on the stakes that could still be paid after it."""
    situation, spare = situation_of(played), _spare(played)
    if played.phase is Phase.PLAYING:
        return move_values(situation, spare, played.rules)
    spare_insured = _spare(played, played.cost(Move.YES))
    values = answer_values(situation, spare, spare_insured, played.rules)
    return {move: values[move] for move in played.legal_moves()}


def ample_values(played: Round) -> Values:
    """Each move that the rules allow, were money no object."""
    situation = situation_of(played)
    if played.phase is Phase.PLAYING:
        return move_values(situation, AMPLE, played.rules)
    return answer_values(situation, rules=played.rules)


def affordable_chances(played: Round) -> dict[Move, Chances]:
    """Each legal move's chances to win, push and lose. Empty for insurance and even money."""
    situation = situation_of(played)
    if played.phase is not Phase.PLAYING:
        return {}
    return move_chances(situation, _spare(played), played.rules)


def best_move(played: Round) -> Move:
    return best_of(affordable_values(played))
