"""Which moves a table's rules allow on a box. Money is judged separately."""

from collections.abc import Sequence

from blackjack_mania.engine.box import Box, Origin
from blackjack_mania.engine.cards import Card, total
from blackjack_mania.engine.rules import Move, Refusal, Rules


def move_refusal(
    move: Move, box: Box, boxes: Sequence[Box], up: Card, rules: Rules
) -> Refusal | None:
    """`boxes` are all of the round's, and `up` is the dealer's open card."""
    if move is Move.STAND:
        return None
    if move is Move.HIT:
        return Refusal.SPLIT_ACE if box.is_split_ace else None
    if move is Move.DOUBLE:
        return Refusal.SPLIT_ACE if box.is_split_ace else _double_refusal(box, rules)
    if move is Move.SURRENDER:
        return _surrender_refusal(box, up, rules)
    return _split_refusal(box, boxes, rules) if move is Move.SPLIT else Refusal.NO_QUESTION


def _surrender_refusal(box: Box, up: Card, rules: Rules) -> Refusal | None:
    if not rules.surrender:
        return Refusal.NO_SURRENDER
    if not rules.allows_surrender_against(up.points):
        return Refusal.SURRENDER_AGAINST_ACE
    too_late = box.origin is Origin.SPLIT or len(box.cards) != 2
    return Refusal.SURRENDER_TOO_LATE if too_late else None


def _split_refusal(box: Box, boxes: Sequence[Box], rules: Rules) -> Refusal | None:
    if sum(other.spot == box.spot for other in boxes) >= rules.boxes:
        return Refusal.ALREADY_SPLIT
    if len(box.cards) != 2:
        return Refusal.NOT_TWO_CARDS
    if box.cards[0].points != box.cards[1].points:
        return Refusal.NOT_A_PAIR
    return Refusal.SPLIT_ACE if box.is_split_ace and not rules.resplit_aces else None


def _double_refusal(box: Box, rules: Rules) -> Refusal | None:
    if len(box.cards) != 2:
        return Refusal.NOT_TWO_CARDS
    if box.origin is Origin.SPLIT and not rules.double_after_split:
        return Refusal.NO_DOUBLE_AFTER_SPLIT
    return None if total(box.cards).best in rules.double_totals else Refusal.DOUBLE_TOTAL
