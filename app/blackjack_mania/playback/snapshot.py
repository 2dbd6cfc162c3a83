"""What lies on the table at one moment. It holds no card that the player cannot see."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_mania.engine.box import Origin
from blackjack_mania.engine.cards import Card, Total, is_blackjack, total
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.rules import RULE_BOOK, Outcome, Rules
from blackjack_mania.engine.shoe import CardsLeft
from blackjack_mania.play.spots import MIDDLE, by_spot
from blackjack_mania.sound.lines import Line

NO_TOTAL = Total(0, False)
NO_BOX = -1


class Phase(StrEnum):
    """The engine's phases, and the two that only an onlooker sees."""

    BETTING = "betting"
    DEALING = "dealing"
    INSURANCE = "insurance"
    EVEN_MONEY = "even-money"
    PLAYING = "playing"
    FINISHED = "finished"


class LaidCard(NamedTuple):
    hand: int  # A box's position from the left, or DEALER.
    card: Card | None  # None while face down.
    sideways: bool = False


class Bet(NamedTuple):
    """A box's stake, or the insurance of all spots."""

    stake: int = 0
    lying: int = 0  # How much of the stake is still on the felt.
    winnings: int = 0  # Paid, and not yet collected.
    returned: int | None = None  # None until it is settled.

    @classmethod
    def of(cls, stake: int) -> "Bet":
        return cls(stake, stake)

    def settled(self, returned: int) -> "Bet":
        lying = min(self.stake, returned)
        return Bet(self.stake, lying, returned - lying, returned)

    def collected(self) -> "Bet":
        return self._replace(lying=0, winnings=0)


class LaidBox(NamedTuple):
    bet: Bet = Bet()
    number: int = 0  # Boxes are numbered as they are made. A split can change their positions.
    total: Total = NO_TOTAL
    outcome: Outcome | None = None
    doubled: bool = False
    spot: int = MIDDLE
    origin: Origin = Origin.DEALT


class Snapshot(NamedTuple):
    purse: int = 0
    stake: int = 0
    win: int = 0
    rules: Rules = RULE_BOOK
    phase: Phase = Phase.BETTING
    cards: tuple[LaidCard, ...] = ()  # In dealing order, which is each card's identity.
    boxes: tuple[LaidBox, ...] = (LaidBox(),)  # From the left.
    dealer_total: Total = NO_TOTAL
    insurance: Bet = Bet()
    active: int = NO_BOX
    swept: bool = False  # The cards are on their way to the tray.
    line: Line | None = Line.BETS  # The dealer's last words.
    is_shared: bool = False  # Each of three spots is another seat's, as in a match.
    shoe: CardsLeft | None = (
        None  # A lasting shoe, with the round's cards in it until they are swept.
    )

    @property
    def unseen(self) -> CardsLeft | None:
        """Of a lasting shoe. A card is seen once it is face up."""
        if self.shoe is None or self.swept:
            return self.shoe
        return self.shoe.unseen_after(len(self.cards), [it.card for it in self.cards if it.card])

    def hand(self, hand: int) -> list[Card]:
        return [laid.card for laid in self.cards if laid.hand == hand and laid.card]

    def is_blackjack(self, hand: int) -> bool:
        is_dealt = hand == DEALER or self.boxes[hand].origin is Origin.DEALT
        return is_dealt and is_blackjack(tuple(self.hand(hand)))

    def counted(self) -> "Snapshot":
        """Totals follow the cards by a beat, so that a total never tells a card still turning."""
        boxes = (box._replace(total=total(self.hand(n))) for n, box in enumerate(self.boxes))
        return self._replace(boxes=tuple(boxes), dealer_total=total(self.hand(DEALER)))

    def with_box(self, position: int, *boxes: LaidBox) -> "Snapshot":
        return self._replace(boxes=(*self.boxes[:position], *boxes, *self.boxes[position + 1 :]))

    def betting(self, purse: int, *stakes: int) -> "Snapshot":
        """The felt with only these stakes on it, which are given as for a round."""
        amounts = by_spot(stakes)
        staked = [spot for spot, amount in enumerate(amounts) if amount] or [MIDDLE]
        # A stack that already lies there keeps its number, and so its item in the scene.
        numbers = {box.spot: box.number for box in self.boxes if box.bet.lying}
        by_age = sorted(staked, key=lambda spot: numbers.get(spot, len(self.boxes)))
        boxes = tuple(LaidBox(Bet.of(amounts[s]), by_age.index(s), spot=s) for s in staked)
        emptied = Snapshot(purse, sum(amounts), rules=self.rules, cards=self.cards, swept=True)
        return emptied._replace(boxes=boxes, is_shared=self.is_shared, shoe=self.unseen)
