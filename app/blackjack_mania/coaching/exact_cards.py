"""What moves and stakes are worth for the very cards that the player has not seen.

Asking for a figure before the solver has answered raises NotAnsweredError.
"""

from blackjack_mania.coaching.decision import exact_situation_of, spare_stakes
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import Move, Phase
from blackjack_mania.engine.shoe import full_shoe
from blackjack_mania.odds.exact import Question, answer, known
from blackjack_mania.odds.values import AMPLE, Values


def hand_question(played: Round) -> Question:
    spare, insured = (min(AMPLE, spare_stakes(played, it)) for it in (0, played.cost(Move.YES)))
    details = exact_situation_of(played), spare, None if played.phase is Phase.PLAYING else insured
    return Question("hand", played.rules, details)


def exact_values(played: Round) -> Values:
    """Each legal move, per initial stake of its spot."""
    values = answer(hand_question(played))
    return {move: values[move] for move in played.legal_moves()}


def values_if_known(played: Round) -> Values:
    """Empty until the solver has answered."""
    return exact_values(played) if known(hand_question(played)) else {}


def exact_loss(played: Round, right: Move, made: Move) -> float:
    """In cents. It is below zero if these cards happen to favour the move made."""
    values = exact_values(played)
    return (values[right] - values[made]) * played.active_stake


def round_question(record: Record) -> Question:
    left = record.left or full_shoe(record.rules.decks)
    return Question("round", record.rules, (left.by_points,))


def stake_loss(record: Record) -> float:
    """In cents: what a counted round's stake gave up against the ramp's, with best play."""
    assert record.ramp_stake is not None
    return float((record.ramp_stake - record.stake) * answer(round_question(record)))
