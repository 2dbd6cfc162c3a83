"""An open choice as the player sees it. Nothing else of a round reaches the odds."""

from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase, Refusal, RefusedError
from blackjack_mania.odds.hands import Situation
from blackjack_mania.odds.values import AMPLE, Values, answer_values, best_of, move_values


def situation_of(played: Round) -> Situation:
    if played.finished:
        raise RefusedError(Refusal.NO_ROUND)
    cards = played.boxes[played.active].cards
    other = cards[0].points if len(played.boxes) > 1 else 0
    return Situation(played.dealer[0].points, tuple(sorted([c.points for c in cards])), other)


def _spare(played: Round, after_paying: int = 0) -> int:
    funds = played.purse_before
    if played.budget is not None:
        funds = min(funds, played.budget)
    return max(0, funds - played.staked - after_paying) // played.stake


def affordable_values(played: Round) -> Values:
    """Each legal move. A split counts only on the doubles that could still be paid after it."""
    situation = situation_of(played)
    if played.phase is Phase.PLAYING:
        return move_values(situation, _spare(played))
    values = answer_values(situation, _spare(played), _spare(played, played.cost(Move.YES)))
    return {move: values[move] for move in played.legal_moves()}


def ample_values(played: Round) -> Values:
    """Each move that the rules allow, were money no object."""
    situation = situation_of(played)
    if played.phase is Phase.PLAYING:
        return move_values(situation, AMPLE)
    return answer_values(situation)


def best_move(played: Round) -> Move:
    return best_of(affordable_values(played))
