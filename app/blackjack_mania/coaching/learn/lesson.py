"""The first lesson's script. It needs no odds, and any choice leads on, under any rules."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.engine.cards import DECK, Card, total
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import DEALER_STANDS_ON, Move, Outcome, Phase, Rules
from blackjack_mania.engine.shoe import CardsLeft


class LessonPoint(Enum):
    """What a step says. LessonWords.qml has its words."""

    STAKE = auto()
    DEAL = auto()
    GOAL = auto()
    REPEAT = auto()
    # A hand's first choice.
    HIT_OR_STAND = auto()
    LOW = auto()
    RISK = auto()
    ACE = auto()
    DOUBLE = auto()
    SPLIT = auto()
    INSURANCE = auto()
    # A later one.
    AGAIN = auto()
    ACE_AS_ONE = auto()
    BOX = auto()
    PLAY_ON = auto()
    # A result.
    WON = auto()
    LOST = auto()
    LOST_STANDING_LOW = auto()
    BUST = auto()
    NEEDLESS_BUST = auto()
    DEALER_BUST = auto()
    BLACKJACK = auto()
    DOUBLED = auto()
    BOTH_BOXES = auto()
    PUSH = auto()
    INSURED_PUSH = auto()
    END = auto()


_HIT_OR_STAND = (Move.HIT, Move.STAND)


class LessonHand(NamedTuple):
    point: LessonPoint
    player: str  # The first two cards, and then the draws. Any further draw is a ten.
    dealer: str
    moves: tuple[Move, ...] = _HIT_OR_STAND  # Those that the first choice offers.


HANDS = (
    LessonHand(LessonPoint.HIT_OR_STAND, "Kh 9s", "7d 4c 6s"),
    LessonHand(LessonPoint.LOW, "5c 3d Qs", "10h Kd"),
    LessonHand(LessonPoint.RISK, "10c 5d 9h", "Ks Qh", (Move.HIT,)),
    LessonHand(LessonPoint.ACE, "As 6h 10d", "9c 7h Kc"),
    LessonHand(LessonPoint.BLACKJACK, "Ah Ks", "5d 9c"),
    LessonHand(LessonPoint.DOUBLE, "6d 5s 9h", "6c 10s 2h", (*_HIT_OR_STAND, Move.DOUBLE)),
    LessonHand(LessonPoint.SPLIT, "8s 8h 10c 9d", "6h Js 9c", (*_HIT_OR_STAND, Move.SPLIT)),
    LessonHand(LessonPoint.INSURANCE, "10d 9c", "Ac 8h", (Move.YES, Move.NO)),
)


class LessonShoe:
    """The player and the dealer each get their own cards, whatever the player chooses."""

    def __init__(self) -> None:
        self._coming = deque[Card]()
        self._player = deque[Card]()
        self._dealer: list[Card] = []

    def before_deal(self, hand: LessonHand, rules: Rules) -> None:
        (first, second, *draws), (up, *later) = parse_cards(hand.player), parse_cards(hand.dealer)
        tens = [
            it for it in DECK if it.points == 10 and it not in (first, second, up, *draws, *later)
        ]
        self._player = deque([*draws, *tens])
        self._dealer = later[rules.hole_card :]
        self._coming = deque([first, up, second, *later])

    def before_move(self, move: Move) -> None:
        count = {Move.HIT: 1, Move.DOUBLE: 1, Move.SPLIT: 2}.get(move, 0)
        self._coming = deque([*(self._player.popleft() for _ in range(count)), *self._dealer])

    def draw(self, dealt: Sequence[Card], left: CardsLeft) -> Card:
        return self._coming.popleft()

    def put_back(self, cards: Sequence[Card]) -> None:
        self._coming.extendleft(reversed(cards))


def open_moves(hand: LessonHand, played: Round) -> tuple[Move, ...]:
    return _HIT_OR_STAND if played.moves else hand.moves


def point_of(hand: LessonHand, played: Round) -> LessonPoint:
    if played.phase is Phase.FINISHED:
        return _result(hand, played)
    if not played.moves:
        return hand.point
    if len(played.boxes) > 1:
        return LessonPoint.BOX
    later = {LessonPoint.ACE: LessonPoint.ACE_AS_ONE, LessonPoint.INSURANCE: LessonPoint.PLAY_ON}
    return later.get(hand.point, LessonPoint.AGAIN)


def _result(hand: LessonHand, played: Round) -> LessonPoint:
    box = played.boxes[0]
    if len(played.boxes) > 1:
        return LessonPoint.BOTH_BOXES
    if box.outcome is Outcome.BLACKJACK:
        return LessonPoint.BLACKJACK
    if box.outcome is Outcome.BUST:
        return LessonPoint.BUST if hand.point is LessonPoint.RISK else LessonPoint.NEEDLESS_BUST
    if box.outcome is Outcome.PUSH:
        return LessonPoint.INSURED_PUSH if Move.YES in played.moves else LessonPoint.PUSH
    if box.outcome is Outcome.LOSE:
        is_low = total(box.cards).best < DEALER_STANDS_ON
        return LessonPoint.LOST_STANDING_LOW if is_low else LessonPoint.LOST
    if Move.DOUBLE in played.moves:
        return LessonPoint.DOUBLED
    return LessonPoint.DEALER_BUST if total(played.dealer).best > 21 else LessonPoint.WON
