"""What lies on the table at one moment. It holds no card that the player cannot see."""

from typing import NamedTuple

from blackjack_mania.engine.cards import Card, Total, total
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.rules import Outcome

BETTING, DEALING = "betting", "dealing"  # The scene's phases beside the engine's.
NO_TOTAL = Total(0, False)


class LaidCard(NamedTuple):
    hand: int
    card: Card | None  # None while face down.
    sideways: bool = False


class SceneBox(NamedTuple):
    stake: int = 0
    chips: int = 0  # What lies there now: the stake, then the payout, then nothing.
    outcome: Outcome | None = None
    returned: int = 0
    doubled: bool = False


class Snapshot(NamedTuple):
    purse: int = 0
    stake: int = 0
    win: int = 0
    phase: str = BETTING
    cards: tuple[LaidCard, ...] = ()  # In dealing order, which is each card's identity.
    boxes: tuple[SceneBox, ...] = (SceneBox(),)
    totals: tuple[Total, ...] = (NO_TOTAL,) * 3  # The two boxes', then the dealer's.
    insurance: int = 0
    insurance_lost: int = 0
    active: int = -1
    swept: bool = False
    line: str = "bets"  # The dealer's last words.

    def hand(self, hand: int) -> list[Card]:
        return [laid.card for laid in self.cards if laid.hand == hand and laid.card]

    def counted(self) -> "Snapshot":
        """Totals follow the cards by a beat, so that a badge never tells a card still turning."""
        return self._replace(totals=tuple(total(self.hand(hand)) for hand in (0, 1, DEALER)))

    def with_box(self, index: int, box: SceneBox) -> "Snapshot":
        return self._replace(boxes=(*self.boxes[:index], box, *self.boxes[index + 1 :]))

    def betting(self, purse: int, spot: int) -> "Snapshot":
        return Snapshot(purse, spot, cards=self.cards, boxes=(SceneBox(spot, spot),), swept=True)
