"""What a dealer would tell a player who cannot see the felt: what is new, and each thing once.

It reads only what the felt shows, so it cannot tell a card early. SpeechWords.qml has the words.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.activities.actions import Action
from blackjack_mania.bridge.table.felt import Face, Felt, FeltBox, FeltHand, Stamp
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.rules import MOST_SPOTS
from blackjack_mania.play.spots import MIDDLE
from blackjack_mania.playback.snapshot import Phase

_QUESTIONS = (Phase.INSURANCE, Phase.EVEN_MONEY)
_NO_STAKES = (0,) * MOST_SPOTS
_UNNAMED = FeltBox()


class Topic(Enum):
    WELCOME = auto()
    TABLE = auto()  # The player has moved to another.
    BACK = auto()  # In the real game, after a replay or practice.
    CHIP = auto()
    STAKE = auto()
    HAND = auto()  # All of a box's cards.
    DRAW = auto()  # Its new cards.
    TURN = auto()  # A box whose cards are known is in play.
    DEALER_SHOWS = auto()
    DEALER_DRAWS = auto()
    NO_BLACKJACK = auto()
    INSURANCE_QUESTION = auto()
    EVEN_MONEY_QUESTION = auto()
    INSURANCE_RESULT = auto()
    BOX_RESULT = auto()
    ROUND_RESULT = auto()
    PURSE = auto()
    KEYS = auto()


class Phrase(NamedTuple):
    topic: Topic
    box: int = 0  # Within its spot and from 1, or 0 while the spot has only one.
    faces: tuple[Face, ...] = ()
    total: int = 0
    low_total: int = 0
    stamp: Stamp | None = None
    cents: int = 0
    actions: tuple[Action, ...] = ()
    spot: int | None = None  # None while the middle one would go without saying.


class Narration:
    """Remembers what has been said about the round on the felt."""

    def __init__(self) -> None:
        self._stakes = _NO_STAKES
        self.forget_round()

    def forget_round(self) -> None:
        self._last = Felt()
        self._told_cards: set[int] = set()  # By their order of dealing.

    def news(self, felt: Felt, offer: int) -> list[Phrase]:
        """`offer` is insurance's cost, or even money's return. It is 0 if nobody here is asked."""
        if felt.phase is Phase.BETTING:
            return self._of_stakes(felt)
        self._stakes = _NO_STAKES
        phrases = [*self._of_round(felt, offer)]
        self._last = felt
        return phrases

    def _of_stakes(self, felt: Felt) -> list[Phrase]:
        before, self._stakes = self._stakes, tuple(bet.stake for bet in felt.resting)
        changed = [spot for spot, stake in enumerate(self._stakes) if stake != before[spot]]
        is_middle_alone = changed == [MIDDLE] and self._stakes[MIDDLE] == sum(self._stakes)
        if is_middle_alone or (changed and not any(self._stakes)):
            return [Phrase(Topic.STAKE, cents=sum(self._stakes))]
        return [Phrase(Topic.STAKE, cents=self._stakes[spot], spot=spot) for spot in changed]

    def _of_round(self, felt: Felt, offer: int) -> Iterator[Phrase]:
        last, turn = self._last, _turn(felt)
        is_new_turn = (turn, felt.phase) != (_turn(last), last.phase)
        if last.phase in _QUESTIONS and felt.phase is Phase.PLAYING and felt.rules.hole_card:
            yield Phrase(Topic.NO_BLACKJACK)
            yield from self._of_insurance(felt)
        for box in sorted(felt.boxes):
            if turn is None or box.position <= turn:
                yield from self._of_box(felt, box, is_new_turn and box.position == turn)
        yield from self._of_dealer(felt)
        if felt.phase in _QUESTIONS and is_new_turn and offer:
            insures = felt.phase is Phase.INSURANCE
            topic = Topic.INSURANCE_QUESTION if insures else Topic.EVEN_MONEY_QUESTION
            yield Phrase(topic, cents=offer)
        if felt.phase is Phase.FINISHED and last.phase is not Phase.FINISHED:
            yield from self._of_results(felt)

    def _of_box(self, felt: Felt, box: FeltBox, is_new_turn: bool) -> Iterator[Phrase]:
        hand, new = box.hand, self._new_faces(felt, box.position)
        if len(hand.faces) - len(new) < 2:  # Just dealt, or just split.
            yield _about(Topic.HAND, hand, hand.faces, box)
        elif new:
            yield _about(Topic.DRAW, hand, new)
        elif is_new_turn:
            yield _about(Topic.TURN, hand, (), box)

    def _of_dealer(self, felt: Felt) -> Iterator[Phrase]:
        if new := self._new_faces(felt, DEALER):
            topic = Topic.DEALER_SHOWS if len(felt.dealer.faces) == 1 else Topic.DEALER_DRAWS
            yield _about(topic, felt.dealer, new)

    def _of_insurance(self, felt: Felt) -> Iterator[Phrase]:
        if felt.insurance.settled and not self._last.insurance.settled:
            yield Phrase(Topic.INSURANCE_RESULT, cents=felt.insurance.net)

    def _of_results(self, felt: Felt) -> Iterator[Phrase]:
        for box in sorted(felt.boxes):
            is_clear = len(felt.boxes) == 1 and not felt.insurance.stake
            if not is_clear and box.hand.stamp not in (Stamp.BUST, Stamp.BLACKJACK):
                yield Phrase(
                    Topic.BOX_RESULT, box.number, stamp=box.hand.stamp, spot=box.named_spot
                )
        yield from self._of_insurance(felt)
        only = felt.boxes[0].hand.stamp if len(felt.boxes) == 1 else None
        stamp = None if felt.insurance.stake else only
        yield Phrase(Topic.ROUND_RESULT, stamp=stamp, cents=felt.win - felt.stake)
        yield Phrase(Topic.PURSE, cents=felt.purse)

    def _new_faces(self, felt: Felt, hand: int) -> tuple[Face, ...]:
        """The hand's open cards that have not been told. From now on they count as told."""
        shown = {n: it.face for n, it in enumerate(felt.cards) if it.hand == hand and it.face.rank}
        new = tuple(face for order, face in shown.items() if order not in self._told_cards)
        self._told_cards |= shown.keys()
        return new


def _turn(felt: Felt) -> int | None:
    return next((box.position for box in felt.boxes if box.active), None)


def _about(
    topic: Topic, hand: FeltHand, faces: tuple[Face, ...], box: FeltBox = _UNNAMED
) -> Phrase:
    by_cards = hand.stamp if hand.stamp in (Stamp.BUST, Stamp.BLACKJACK) else None
    phrase = Phrase(topic, box.number, faces, hand.total, hand.low_total, by_cards)
    return phrase._replace(spot=box.named_spot)
