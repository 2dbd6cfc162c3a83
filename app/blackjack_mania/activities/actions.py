"""What the buttons on the table do."""

from enum import StrEnum

from blackjack_mania.engine.rules import Move


class Action(StrEnum):
    CLEAR = "clear"
    UNDO = "undo"
    DEAL = "deal"
    REPEAT = "repeat"
    TOP_UP = "top-up"
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    YES = "yes"
    NO = "no"


MOVES = {Action(move): move for move in Move}
